//! What the `knight` command tells a person.

pub mod bot;
pub mod help;
pub mod judge;
pub mod serve;
pub mod sweep;

use std::fmt::Display;

use knight_core::format::Grouped;
use knight_judge::protocol::MAX_LINE_BYTES;
use knight_session::text::Param;

pub const HOW_TO_OPEN_LINKS: &str = if cfg!(feature = "site") {
    "The links open while this runs: knight serve"
} else {
    "The links open while this runs in the project's folder: npm run build && knight serve --site dist/site"
};
pub const NO_LEVEL: &str = "name a level with --size or --level";
pub const BLANK_VALUE: &str = "the value is blank";
pub const NOT_UTF_8: &str = "the input is not UTF-8. If it comes from a file, save that as UTF-8";
pub const BOMB_IS_UNKNOWN: &str = "use a window or evasive";

/// The addresses that a report points to.
pub trait Links {
    /// The one that opens a game.
    fn link(&self, fragment: &str) -> String;

    /// The one of a section of the tutorial.
    fn tutorial(&self, section: &str) -> String;
}

pub fn bad_flag(param: Param, cause: impl Display) -> String {
    format!("--{}: {cause}", param.name())
}

pub fn bad_count(most: u32) -> String {
    format!("use a whole number from 1 to {}", Grouped(most.into()))
}

pub fn bad_line(number: u64, cause: &dyn Display) -> String {
    format!("line {number}: {cause}")
}

pub fn line_too_long() -> String {
    format!("longer than {} bytes", Grouped(MAX_LINE_BYTES as u64))
}
