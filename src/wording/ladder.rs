//! The names of the ladder's levels, and what each teaches.

use crate::game::Idea;

/// A name, and one sentence.
pub const fn idea(idea: Idea) -> (&'static str, &'static str) {
    match idea {
        Idea::Halving => (
            "Halving a line",
            "Jump to the middle of the lit windows, and any hint puts half of them out.",
        ),
        Idea::TwoAxes => (
            "Two axes at once",
            "A hint tells you of columns and rows together, so one jump can halve both.",
        ),
        Idea::WarmerColder => (
            "Warmer and colder",
            "A hint now says only if you came nearer, so it cuts half way along your jump.",
        ),
        Idea::Mirror => (
            "The mirror jump",
            "To cut the lit windows in the middle, land as far beyond it as you are before it.",
        ),
        Idea::Wall => (
            "The wall",
            "You cannot jump through a wall, so land where your next mirror jump has room.",
        ),
        Idea::SameDistance => (
            "Same distance",
            "A cut through a window gives it an answer of its own, and here you need that.",
        ),
        Idea::ColumnsAndRows => (
            "Columns, then rows",
            "A level jump cuts between columns, and an upright one between rows.",
        ),
        Idea::SlantedCut => (
            "A slanted cut",
            "A cut is square to its jump, so where a wall is in the way, halve at a slant.",
        ),
        Idea::CityBlock => {
            ("A city block", "Any jump will do that leaves about as many windows warmer as colder.")
        }
        Idea::Skyline => {
            ("The skyline", "A quarter of a million windows are only eighteen halvings.")
        }
    }
}
