//! The puzzle's published tests, as its players recorded them.

use super::{Bomb, Bomb::Evasive, Level};
use crate::grid::{Building, UnknownName, Variant, Window, find_by_name};

/// One of the puzzle's tests.
#[derive(Clone, Copy, Debug)]
pub struct OfficialLevel {
    /// The name in links and on the command line.
    pub slug: &'static str,
    /// The name on CodinGame.
    pub name: &'static str,
    pub level: Level,
}

/// On CodinGame a warmer-colder bomb differs between runs. Each one here is one recorded position.
#[rustfmt::skip]
pub static OFFICIAL_LEVELS: [OfficialLevel; 15] = [
    // slug, name, size, turns, start, bomb
    episode_1("ep1-a-lot-of-jumps", "A lot of jumps", (4, 8), 40, (2, 3), at(3, 7)),
    episode_1("ep1-less-jumps", "Less jumps", (25, 33), 49, (2, 29), at(24, 2)),
    episode_1("ep1-lesser-jumps", "Lesser jumps", (40, 60), 32, (6, 6), at(38, 38)),
    episode_1("ep1-tower", "Tower", (1, 80), 6, (0, 1), at(0, 36)),
    episode_1("ep1-correct-cutting", "Correct cutting", (50, 50), 6, (0, 0), at(22, 22)),
    episode_1("ep1-evasive", "Evasive", (100, 100), 7, (5, 98), Evasive),
    episode_1("ep1-not-there", "Not there?", (9999, 9999), 14, (54, 77), Evasive),
    episode_2("ep2-a-lot-of-jumps", "A lot of jumps", (5, 16), 80, (1, 5), at(4, 10)),
    episode_2("ep2-less-jumps", "Less jumps", (18, 32), 45, (17, 31), at(2, 1)),
    episode_2("ep2-tower", "Tower", (1, 100), 12, (0, 98), at(0, 97)),
    episode_2("ep2-lesser-jumps", "Lesser jumps", (15, 15), 12, (3, 6), at(0, 1)),
    episode_2("ep2-exact-nb-of-jumps", "Exact nb of jumps", (24, 24), 15, (22, 13), at(23, 22)),
    episode_2("ep2-more-windows", "More windows", (50, 50), 16, (17, 29), at(48, 41)),
    episode_2("ep2-a-lot-of-windows", "A lot of windows", (1000, 1000), 27, (501, 501), at(707, 990)),
    episode_2("ep2-so-many-windows", "So many windows", (8000, 8000), 31, (3200, 2100), at(0, 1)),
];

impl OfficialLevel {
    /// The official level that equals `level`, ignoring the bomb.
    pub fn matching(level: Level) -> Option<&'static Self> {
        OFFICIAL_LEVELS
            .iter()
            .find(|official| Level { bomb: level.bomb, ..official.level } == level)
    }
}

impl Level {
    /// An official level by its slug, such as `ep2-tower`. The error lists the valid slugs.
    pub fn official(slug: &str) -> Result<Self, UnknownName> {
        find_by_name("level", slug, &OFFICIAL_LEVELS, |official| official.slug)
            .map(|official| official.level)
    }

    /// The slug of the official level that equals this one, including the bomb.
    #[doc(hidden)]
    pub fn slug(self) -> Option<&'static str> {
        OFFICIAL_LEVELS.iter().find(|official| official.level == self).map(|official| official.slug)
    }
}

const fn at(x: i32, y: i32) -> Bomb {
    Bomb::At(Window::new(x, y))
}

const fn episode_1(
    slug: &'static str,
    name: &'static str,
    size: (u32, u32),
    turns: u32,
    start: (i32, i32),
    bomb: Bomb,
) -> OfficialLevel {
    let building = Building::known(size.0, size.1);
    let start = Window::new(start.0, start.1);
    let level = Level { variant: Variant::Directional, building, start, bomb, turns, seed: None };
    OfficialLevel { slug, name, level }
}

const fn episode_2(
    slug: &'static str,
    name: &'static str,
    size: (u32, u32),
    turns: u32,
    start: (i32, i32),
    bomb: Bomb,
) -> OfficialLevel {
    let mut official = episode_1(slug, name, size, turns, start, bomb);
    official.level.variant = Variant::WarmerColder;
    official
}
