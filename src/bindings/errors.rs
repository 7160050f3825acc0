//! What is wrong with an option or an argument from JavaScript. Each message begins with its name.

use std::fmt::Display;

pub fn not_a_string(name: &str) -> String {
    format!("{name} must be a string")
}

pub fn not_a_whole_number(name: &str) -> String {
    format!("{name} must be a whole number")
}

pub fn refused(name: &str, cause: &dyn Display) -> String {
    format!("{name}: {cause}")
}

pub const BOTH_SIDES: &str = "width and height";

pub const NOT_A_BOMB: &str = "bomb must be { x, y } or \"evasive\"";
