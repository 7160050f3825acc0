//! The wrong answer of a visitor who hides the bomb. It may be many jumps before the one that fails.

use super::Playback;
use crate::game::{Answer, Bomb, LevelError};
use crate::grid::{Hint, Window};

/// The first answer that the visitor's window would not have given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub step: usize,
    /// There is none if every answer before the step on show was true.
    pub said: Option<Answer>,
    pub truth: Answer,
}

impl Playback {
    /// Checks the answers before `step` against the window that the visitor had in mind.
    pub fn slip(&self, step: usize, bomb: Window) -> Result<Slip, LevelError> {
        self.setup.level.with_bomb(Bomb::At(bomb))?;
        let truth =
            |at: usize| self.step(at).search.hint_from(bomb).map_or(Answer::Found, Answer::Hint);
        let said = self.replay.hints().iter().take(step).enumerate();
        let wrong = said
            .filter(|(_, hint)| **hint != Hint::Unknown)
            .map(|(at, hint)| (at, Answer::Hint(*hint)))
            .find(|&(at, said)| said != truth(at));
        let step = wrong.map_or(step, |(at, _)| at);
        Ok(Slip { step, said: wrong.map(|(_, said)| said), truth: truth(step) })
    }
}
