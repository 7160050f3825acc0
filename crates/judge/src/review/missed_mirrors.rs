//! How a bot used its chances to mirror, over any number of games.

use super::cut::Cut;
use knight_core::game::Replay;

/// Fewer misses than this may be chance.
const HABIT: usize = 5;

#[derive(Default)]
pub struct Mirrors {
    /// The jumps before which the knight's mirror image was inside the building.
    possible: usize,
    /// Those of them that ruled out next to nothing.
    pub missed: usize,
}

impl Mirrors {
    pub fn in_games<'a>(games: impl Iterator<Item = &'a Replay>) -> Self {
        let mut mirrors = Self::default();
        for game in games {
            let building = game.level().building();
            for cut in Cut::all(game) {
                mirrors.possible += usize::from(cut.could_mirror(building));
                mirrors.missed += usize::from(cut.misses_the_mirror(building));
            }
        }
        mirrors
    }

    pub fn are_often_missed(&self) -> bool {
        self.missed >= HABIT && 10 * self.missed >= self.possible
    }
}
