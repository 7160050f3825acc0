//! What a game calls its windows and hints. "Guess the number" has words of its own.

use crate::playback::Setup;
use knight_core::format::Counted;
use knight_core::game::Answer;
use knight_core::grid::{Hint, Window};

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub has_numbers: bool,
}

impl Terms {
    pub fn of(setup: &Setup) -> Self {
        Self { has_numbers: setup.has_numbers }
    }

    pub fn window(self, window: Window) -> String {
        // On a line, one of the two is zero.
        let number = window.x.saturating_add(window.y);
        if self.has_numbers { number.to_string() } else { window.to_string() }
    }

    pub fn windows(self, count: u64) -> Counted {
        Counted(count, if self.has_numbers { "number" } else { "window" })
    }

    pub fn hint(self, hint: Hint) -> &'static str {
        match hint {
            Hint::Up | Hint::Left if self.has_numbers => "Lower",
            Hint::Down | Hint::Right if self.has_numbers => "Higher",
            Hint::Up => "Up",
            Hint::UpRight => "Up and right",
            Hint::Right => "Right",
            Hint::DownRight => "Down and right",
            Hint::Down => "Down",
            Hint::DownLeft => "Down and left",
            Hint::Left => "Left",
            Hint::UpLeft => "Up and left",
            Hint::Unknown => "Start",
            Hint::Warmer => "Warmer",
            Hint::Colder => "Colder",
            Hint::Same => "Same distance",
        }
    }

    /// The words on its button.
    pub fn answer(self, answer: Answer) -> &'static str {
        match answer {
            Answer::Hint(hint) => self.hint(hint),
            Answer::Found => "Found it",
        }
    }
}
