//! A bot with turns to spare gives up the sure win only at the very end. Its mistake is earlier,
//! where the count of windows stopped falling.

use super::{Remark, Review, Tone};
use crate::game::Outcome;

/// The end of a game that ran out of turns, in which no window was ruled out any more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoProgress {
    /// The step that its first jump led to.
    pub step: usize,
    pub remark: Remark,
}

impl Review {
    pub fn stall(&self) -> Option<NoProgress> {
        let left = self.positions.last()?.search().area();
        let step = 1 + self
            .positions
            .iter()
            .position(|at| at.search().area().windows() == left.windows())?;
        let text = match left.outline()[..] {
            [only] => format!("Before jump {step} only {only} was left, and no jump went there."),
            _ => format!("From jump {step} on, no window was ruled out."),
        };
        let has_stalled =
            self.replay.outcome() == Some(Outcome::OutOfTurns) && step < self.positions.len();
        has_stalled.then_some(NoProgress { step, remark: Remark { tone: Tone::Bad, text } })
    }
}
