//! Levels and bombs drawn from a seed. The core has no source of randomness of its own.

use fastrand::Rng;

use super::{Bomb, Level};
use crate::grid::{Building, Variant, Window};

/// A medium-sized level, with enough turns for a good strategy but not for a poor one.
pub fn random_level(variant: Variant, seed: u64) -> Level {
    let mut random = Rng::with_seed(seed);
    // Each order of magnitude is as likely as the next, and neither side is twice the other.
    let min_side = 8 << random.u32(0..6);
    let mut side = || random.u32(min_side..2 * min_side);
    let building = Building::new(side(), side()).expect("sides from 8 to 511 are valid");
    let turns = match variant {
        Variant::Directional => building.rectangle().longest_side().ilog2() + 2,
        Variant::WarmerColder => building.windows().ilog2() + 6,
    };
    let start = random_window(building, &mut random);
    let level = Level { start, turns, ..Level::from_corner(variant, building) };
    random_bomb(level, random.u64(..))
}

/// The same level with the bomb moved to a random window, if the building has another.
pub fn random_bomb(level: Level, seed: u64) -> Level {
    let mut random = Rng::with_seed(seed);
    loop {
        if let Ok(moved) = level.with_bomb(Bomb::At(random_window(level.building, &mut random)))
            && (moved != level || level.building.windows() == 2)
        {
            return moved;
        }
    }
}

fn random_window(building: Building, random: &mut Rng) -> Window {
    let last = building.last();
    Window::new(random.i32(0..=last.x), random.i32(0..=last.y))
}
