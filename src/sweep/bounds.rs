use super::Claim;
use crate::game::{Floor, Level, Search};
use crate::strategy::guarantee;

/// The jumps that a level's worst bomb takes: at least the floor, and at most what `best` needs.
#[derive(Clone, Copy, Debug)]
pub struct JumpBounds {
    pub floor: Floor,
    pub guarantee: u32,
    pub turns: u32,
}

impl JumpBounds {
    pub fn of(level: Level) -> Self {
        let opening = Search::opening(level);
        Self { floor: opening.floor(), guarantee: guarantee(&opening), turns: level.turns() }
    }

    /// Whether every strategy loses to some bomb.
    pub fn is_unwinnable(self) -> bool {
        self.floor.jumps > self.turns
    }

    /// What can be said of a strategy that is known never to need more than `jumps`.
    pub fn claim(self, jumps: u32) -> Claim {
        match jumps.saturating_sub(self.floor.jumps) {
            0 => Claim::Optimal,
            above if self.floor.is_exact => Claim::AboveOptimum(above),
            above => Claim::AtMostAboveFloor(above),
        }
    }
}
