//! The levels of guess the number.

use super::{Bomb, Level};
use crate::grid::{Building, Variant, Window};

/// Each level with its slug.
pub const NUMBER_LEVELS: [(&str, Level); 3] =
    [("up-to-15", level(15, 11)), ("up-to-100", level(100, 37)), ("up-to-1000", level(1000, 613))];

/// The numbers from 1 to `max`, with just enough guesses for a binary search. The game starts on 0.
const fn level(max: u32, secret: i32) -> Level {
    let level = Level::from_corner(Variant::Directional, Building::known(max + 1, 1));
    Level { bomb: Bomb::At(Window::new(secret, 0)), turns: max.ilog2() + 1, ..level }
}
