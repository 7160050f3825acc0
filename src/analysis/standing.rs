//! How a worst case stands to the floor, in words that claim no more than is proven.

use crate::game::{Floor, Level, Search};
use crate::grid::Counted;
use crate::strategy::guarantee;

/// The jumps that a level's worst bomb takes: at least the floor, and at most what `best` needs.
#[derive(Clone, Copy, Debug)]
pub struct JumpBounds {
    pub floor: Floor,
    pub guarantee: u32,
    turns: u32,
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

    /// For a strategy that is known never to need more than `jumps`.
    pub fn claim(self, jumps: u32) -> String {
        match jumps.saturating_sub(self.floor.jumps) {
            0 => "optimal".to_owned(),
            above if self.floor.is_exact => format!("{above} above the optimum"),
            above => format!("at most {above} above the floor"),
        }
    }

    pub fn sentence(self) -> String {
        let jumps = |jumps: u32| Counted(jumps.into(), "jump");
        if self.is_unwinnable() {
            let at_least = if self.floor.is_exact { "" } else { "at least " };
            format!(
                "No strategy can win this level for every bomb: that takes {at_least}{}, and it allows {}.",
                jumps(self.floor.jumps),
                self.turns
            )
        } else {
            format!(
                "The best strategy reaches any bomb here within {}, which is {}.",
                jumps(self.guarantee),
                self.claim(self.guarantee)
            )
        }
    }
}
