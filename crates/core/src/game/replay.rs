use super::{Bomb, Level};
use crate::grid::{Hint, Window};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Outcome {
    /// The knight landed on the bomb.
    Won,
    /// The knight jumped outside the building.
    Outside,
    /// The knight ran out of turns.
    OutOfTurns,
    /// The player gave up or stopped answering.
    Silent,
}

impl Outcome {
    /// `won`, `outside`, `out-of-turns` or `silent`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Outside => "outside",
            Self::OutOfTurns => "out-of-turns",
            Self::Silent => "silent",
        }
    }
}

/// The reply to a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Hint(Hint),
    Found,
}

impl Answer {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hint(hint) => hint.name(),
            Self::Found => "FOUND",
        }
    }
}

/// The record of a game: its level, hints, jumps and outcome.
///
/// Only a [`Referee`](super::Referee) creates one, so a replay always follows the rules.
///
/// ```
/// # use knight_core::*;
/// let mut referee = Referee::new(Level::official("ep2-tower")?);
/// referee.jump(Window::new(0, 0))?;
/// referee.jump(Window::new(0, 100))?;
///
/// let replay = referee.replay();
/// assert_eq!(replay.hints(), [Hint::Unknown, Hint::Colder]);
/// assert_eq!(replay.outcome(), Some(Outcome::Outside));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(super) level: Level,
    pub(super) hints: Vec<Hint>,
    pub(super) jumps: Vec<Window>,
    pub(super) outcome: Option<Outcome>,
}

impl Replay {
    /// The level that was played.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The hints, where `hints()[n]` is the one given after `n` jumps.
    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    /// The jumps, without the start. The last one may be outside the building.
    pub fn jumps(&self) -> &[Window] {
        &self.jumps
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The bomb's window, if the level fixes it or the knight has found it.
    pub fn bomb(&self) -> Option<Window> {
        match (self.level.bomb, self.outcome) {
            (Bomb::At(window), _) => Some(window),
            (_, Some(Outcome::Won)) => self.jumps.last().copied(),
            _ => None,
        }
    }
}

impl Replay {
    /// Where the knight is after `step` jumps, or after the last if there are fewer.
    #[doc(hidden)]
    pub fn knight_at(&self, step: usize) -> Window {
        self.jumps[..step.min(self.jumps.len())].last().copied().unwrap_or(self.level.start)
    }

    /// A referee for the game after `step` jumps and the following hint, to continue from there.
    #[doc(hidden)]
    pub fn referee_at(&self, step: usize) -> super::Referee {
        let mut referee = super::Referee::new(self.level);
        let mut answers = self.answers().into_iter();
        let mut jumps = self.jumps.iter().take(step);
        // These moves were accepted when the replay was recorded, so none can fail.
        loop {
            if referee.awaits_answer()
                && let Some(answer) = answers.next()
            {
                let _ = referee.answer(answer);
            }
            if jumps.next().is_none_or(|to| referee.jump(*to).is_err()) {
                return referee;
            }
        }
    }

    /// The answers that reproduce this game with an unknown bomb.
    #[doc(hidden)]
    pub fn answers(&self) -> Vec<Answer> {
        let hints = self.hints.iter().filter(|hint| **hint != Hint::Unknown);
        let found = (self.outcome == Some(Outcome::Won)).then_some(Answer::Found);
        hints.map(|hint| Answer::Hint(*hint)).chain(found).collect()
    }

    /// What the knight knew after each hint.
    #[doc(hidden)]
    pub fn searches(&self) -> Vec<super::Search> {
        let mut searches: Vec<super::Search> = Vec::new();
        for (step, &hint) in self.hints.iter().enumerate() {
            let search = match searches.last() {
                Some(before) => before.jumped(self.knight_at(step)),
                None => super::Search::opening(self.level),
            };
            searches.extend(search.after(hint));
        }
        searches
    }
}
