//! The wrong answer of a visitor who hides the bomb. It may be many jumps before the one that fails.

use super::Game;
use crate::game::{Answer, Bomb, LevelError};
use crate::grid::{Hint, Window};

/// The first answer that the visitor's window would not have given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongAnswer {
    pub step: usize,
    /// There is none if every answer before the step on show was true.
    pub said: Option<Answer>,
    pub truth: Answer,
}

impl Game {
    /// Checks the answers before `step` against the window that the visitor had in mind.
    pub fn wrong_answer(&self, step: usize, bomb: Window) -> Result<WrongAnswer, LevelError> {
        self.setup.level.with_bomb(Bomb::At(bomb))?;
        let truth =
            |at: usize| self.step(at).search.hint_from(bomb).map_or(Answer::Found, Answer::Hint);
        let said = self.replay.hints().iter().take(step).enumerate();
        let wrong = said
            .filter(|(_, hint)| **hint != Hint::Unknown)
            .map(|(at, hint)| (at, Answer::Hint(*hint)))
            .find(|&(at, said)| said != truth(at));
        let step = wrong.map_or(step, |(at, _)| at);
        Ok(WrongAnswer { step, said: wrong.map(|(_, said)| said), truth: truth(step) })
    }
}
