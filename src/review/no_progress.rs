//! A bot with turns to spare gives up the sure win only at the very end. It went wrong earlier,
//! where the count of windows stopped falling.

use super::Review;
use crate::game::Outcome;
use crate::grid::Window;

/// The end of a game that ran out of turns, in which no window was ruled out any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoProgress {
    /// The step that its first jump led to.
    pub step: usize,
    /// The window that was left, if there was only one.
    pub last_window: Option<Window>,
}

impl Review {
    pub fn no_progress(&self) -> Option<NoProgress> {
        let left = self.positions.last()?.search().area();
        let step = 1 + self
            .positions
            .iter()
            .position(|at| at.search().area().windows() == left.windows())?;
        let last_window = left.iter().next().filter(|_| left.windows() == 1);
        let has_no_progress =
            self.replay.outcome() == Some(Outcome::OutOfTurns) && step < self.positions.len();
        has_no_progress.then_some(NoProgress { step, last_window })
    }
}
