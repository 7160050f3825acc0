//! How numbers, lists and other people's text stand in a message.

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

/// A number and its noun, which takes an `s` unless there is one: `1 jump`, `2,499 windows`.
pub struct Counted(pub u64, pub &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}{}", Grouped(self.0), self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// So many out of so many, as a percentage. It is rounded down, so that only all reads `100%`, and
/// only none reads `0%`.
pub struct Percent(pub u64, pub u64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(some, all) = *self;
        match 1000 * some / all.max(1) {
            0 if some > 0 => f.write_str("<0.1%"),
            tenths @ (0 | 1000) => write!(f, "{}%", tenths / 10),
            tenths => write!(f, "{}.{}%", tenths / 10, tenths % 10),
        }
    }
}

pub fn jumps(count: u32) -> Counted {
    Counted(count.into(), "jump")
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
        const LONGEST: usize = 60;
        let mut chars = self.0.chars();
        f.write_char('"')?;
        for c in chars.by_ref().take(LONGEST) {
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
