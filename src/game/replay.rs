use super::{Bomb, Level};
use crate::grid::{Hint, Window};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The knight landed on the bomb.
    Won,
    /// He jumped outside the building.
    Outside,
    /// He used every turn.
    OutOfTurns,
    /// Whoever chose his jumps gave no more.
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

/// What someone who knows the bomb says to the knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Hint(Hint),
    Found,
}

/// The record of a game, whoever jumped and whoever gave the hints.
///
/// Only a [`Referee`](super::Referee) writes one, so it always keeps to the rules.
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

    /// The hints, where `hints()[n]` is the one heard after `n` jumps.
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

    /// What a referee who doesn't know the bomb must be told, to repeat this game.
    pub(crate) fn answers(&self) -> Vec<Answer> {
        let hints = self.hints.iter().filter(|hint| **hint != Hint::Unknown);
        let found = (self.outcome == Some(Outcome::Won)).then_some(Answer::Found);
        hints.map(|hint| Answer::Hint(*hint)).chain(found).collect()
    }
}
