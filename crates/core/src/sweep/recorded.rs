//! A sweep whose games are played elsewhere, one by one, as a bot's must be.

use super::{Summary, sample};
use crate::game::{Level, Search};
use crate::grid::Window;

/// A bot is far slower per game than a built-in strategy, so its sweeps are much smaller.
const MAX_EXACT_WINDOWS: u64 = 2_501;
pub(super) const SAMPLE_SIZE: u32 = 22 * 22;

pub struct RecordedSweep {
    bombs: Vec<Window>,
    is_sampled: bool,
    /// The jumps for each bomb played so far, or `None` if the bomb was not reached.
    jumps: Vec<Option<u32>>,
    /// Covers the games that have been reported.
    summary: Summary,
}

impl RecordedSweep {
    /// Any `jumps` past the last of the [bombs](Self::bombs) are ignored.
    pub fn new(level: Level, jumps: Vec<Option<u32>>) -> Self {
        let is_large = level.building().windows() > MAX_EXACT_WINDOWS;
        let sampled = is_large.then(|| sample(level, SAMPLE_SIZE)).flatten();
        let is_sampled = sampled.is_some();
        let bombs = sampled.unwrap_or_else(|| Search::opening(level).area().iter().collect());
        Self { bombs, is_sampled, jumps, summary: Summary::default() }
    }

    /// The bombs to play, in order.
    pub fn bombs(&self) -> &[Window] {
        &self.bombs
    }

    pub fn is_sampled(&self) -> bool {
        self.is_sampled
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Reports each game that has not been reported yet.
    pub fn advance(&mut self, mut report: impl FnMut(Window, Option<u32>)) {
        let games = self.bombs.iter().zip(&self.jumps).skip(self.summary.bombs() as usize);
        for (&bomb, &jumps) in games {
            self.summary.record(bomb, jumps);
            report(bomb, jumps);
        }
    }
}
