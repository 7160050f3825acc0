use super::{DebugText, Mistake, UnwinnableLevel};
use crate::game::{Outcome, Replay};

/// A bot's game, and what went wrong in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub replay: Replay,
    /// A bot that only runs out of turns has made none.
    pub mistake: Option<Mistake>,
    /// Every turn that began, so the last may have no jump.
    pub turns: Vec<Turn>,
    pub windows_left: u64,
    /// There is none after a mistake.
    pub unwinnable: Option<UnwinnableLevel>,
}

/// What a bot did in one turn, besides its jump.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub milliseconds: f64,
    /// What CodinGame allows for this turn.
    pub allowed_milliseconds: u32,
    pub debug: DebugText,
}

impl Verdict {
    pub fn is_won(&self) -> bool {
        self.replay.outcome() == Some(Outcome::Won)
    }

    /// Why a loss is not the bot's fault: it only ran out of turns, on a level where every strategy
    /// does for some bomb, and is not known to have done worse than `best`.
    pub fn excuse(&self) -> Option<UnwinnableLevel> {
        self.unwinnable.filter(|level| level.is_excused())
    }

    /// The turn in which the bot went wrong, from 1. It is the last, except that a stuck bot went
    /// wrong when it first repeated itself.
    pub fn failing_turn(&self) -> usize {
        match self.mistake {
            Some(Mistake::Stuck { times, .. }) => self.replay.jumps().len() - times + 2,
            _ => self.turns.len(),
        }
    }

    /// The turn that took the largest fraction of its time.
    pub fn slowest_turn(&self) -> Option<&Turn> {
        let used = |turn: &Turn| turn.milliseconds / f64::from(turn.allowed_milliseconds);
        self.turns.iter().max_by(|one, other| used(one).total_cmp(&used(other)))
    }
}

impl Turn {
    /// Whether CodinGame would have stopped the bot.
    pub fn is_slow(&self) -> bool {
        self.milliseconds > f64::from(self.allowed_milliseconds)
    }
}
