//! The teaching levels, one idea each, in order of difficulty.
//!
//! Their bombs are evasive, so luck plays no part and every pupil gets the same game.

use super::Level;
use crate::grid::Variant::{self, Directional, WarmerColder};
use crate::grid::{Building, Window};

/// What one level of the ladder teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    Halving,
    TwoAxes,
    WarmerColder,
    Mirror,
    Wall,
    SameDistance,
    ColumnsAndRows,
    SlantedCut,
    CityBlock,
    Skyline,
}

#[rustfmt::skip]
pub const LADDER: [(Idea, Level); 10] = [
    // variant, size, start, turns
    (Idea::Halving, level(Directional, (16, 1), (0, 0), 5)),
    (Idea::TwoAxes, level(Directional, (16, 16), (0, 0), 5)),
    (Idea::WarmerColder, level(WarmerColder, (17, 1), (8, 0), 5)),
    (Idea::Mirror, level(WarmerColder, (25, 1), (12, 0), 6)),
    (Idea::Wall, level(WarmerColder, (21, 1), (0, 0), 5)),
    (Idea::SameDistance, level(WarmerColder, (19, 1), (9, 0), 4)),
    (Idea::ColumnsAndRows, level(WarmerColder, (9, 9), (2, 4), 8)),
    (Idea::SlantedCut, level(WarmerColder, (12, 12), (3, 3), 8)),
    (Idea::CityBlock, level(WarmerColder, (44, 26), (33, 17), 14)),
    (Idea::Skyline, level(WarmerColder, (500, 500), (180, 180), 23)),
];

impl Idea {
    /// The key in browser storage, so it must never change.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    /// The idea that `level` teaches, if it is a ladder level. A level with a fixed bomb never
    /// matches, since luck could win it.
    pub fn of(level: Level) -> Option<Self> {
        LADDER.iter().find(|(_, each)| *each == level).map(|(idea, _)| *idea)
    }
}

const fn level(variant: Variant, size: (u32, u32), start: (i32, i32), turns: u32) -> Level {
    let building = Building::known(size.0, size.1);
    Level { start: Window::new(start.0, start.1), turns, ..Level::from_corner(variant, building) }
}
