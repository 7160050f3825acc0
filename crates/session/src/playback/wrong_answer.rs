//! Finds a wrong answer in hide mode, which may come many jumps before the contradiction.

use super::Game;
use knight_core::game::{Answer, Bomb, LevelError};
use knight_core::grid::{Hint, Window};

/// The first answer that the visitor's window would not have given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongAnswer {
    pub step: usize,
    /// The answer given. `None` if every earlier answer was correct, so the rejected one is wrong.
    pub said: Option<Answer>,
    pub truth: Answer,
}

impl Game {
    /// Explains an answer that was refused at `step`, given the window that the visitor had in
    /// mind. If every earlier answer was true, the refused one is the wrong one.
    pub fn wrong_answer(&self, step: usize, bomb: Window) -> Result<WrongAnswer, LevelError> {
        let refused = WrongAnswer { step, said: None, truth: self.true_answer(step, bomb) };
        Ok(self.first_wrong_answer(bomb)?.filter(|wrong| wrong.step < step).unwrap_or(refused))
    }

    /// Checks every answer of the game. Returns `None` if all were true for `bomb`.
    pub fn first_wrong_answer(&self, bomb: Window) -> Result<Option<WrongAnswer>, LevelError> {
        self.setup.level.with_bomb(Bomb::At(bomb))?;
        let hints = self.replay.hints().iter().enumerate();
        Ok(hints.filter(|(_, hint)| **hint != Hint::Unknown).find_map(|(step, hint)| {
            let (said, truth) = (Answer::Hint(*hint), self.true_answer(step, bomb));
            (said != truth).then_some(WrongAnswer { step, said: Some(said), truth })
        }))
    }

    fn true_answer(&self, step: usize, bomb: Window) -> Answer {
        self.step(step).search.hint_from(bomb).map_or(Answer::Found, Answer::Hint)
    }
}
