//! Formats numbers, lists and untrusted text for the errors of the public API.

use std::fmt::{self, Write};

use crate::grid::Building;

/// A number with thousands separators: `63,999,999`.
pub struct Grouped(pub u64);

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(f, "{small}"),
            large => write!(f, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// The valid coordinates, for a message about a window outside.
pub fn ranges(building: Building) -> String {
    let last = building.last();
    format!("x runs from 0 to {} and y from 0 to {}", last.x, last.y)
}

/// A character that would control a terminal, break the line or reverse its direction shows as
/// U+FFFD.
pub fn printable(c: char) -> char {
    match c {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Someone's text in quotes, [`printable`] and cut to a readable length.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MAX_LENGTH: usize = 60;
        let mut chars = self.0.chars();
        f.write_char('"')?;
        for c in chars.by_ref().take(MAX_LENGTH) {
            f.write_char(printable(c))?;
        }
        f.write_str(if chars.next().is_some() { "…\"" } else { "\"" })
    }
}

/// `a`, `a or b`, `a, b or c`.
pub fn either(names: &[&str]) -> String {
    match names {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}
