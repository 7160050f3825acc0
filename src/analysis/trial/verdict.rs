use super::Mistake;
use super::overrun::UnwinnableLevel;
use crate::game::{Outcome, Replay};
use crate::text::narration;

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
    pub(super) overrun: Option<UnwinnableLevel>,
}

/// What a bot did in one turn, besides its jump.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub milliseconds: f64,
    /// What CodinGame allows for this turn.
    pub allowed_milliseconds: u32,
    pub debug: String,
}

impl Verdict {
    pub fn is_won(&self) -> bool {
        self.replay.outcome() == Some(Outcome::Won)
    }

    /// Why a loss is not the bot's fault: it only ran out of turns, on a level where every strategy
    /// does for some bomb, and is not known to have done worse than `best`.
    pub fn excuse(&self) -> Option<String> {
        self.overrun.filter(|overrun| overrun.is_excused()).map(UnwinnableLevel::sentence)
    }

    /// Why the game was won or lost.
    pub fn message(&self) -> String {
        if let Some(mistake) = &self.mistake {
            return format!("In turn {} the bot {mistake}.", self.turn_at_fault());
        }
        let ending = narration::ending(&self.replay, self.windows_left).unwrap_or_default();
        match self.overrun.filter(|overrun| !overrun.is_excused()) {
            Some(overrun) => format!("{ending} {}", overrun.sentence()),
            None => ending,
        }
    }

    /// What the bot wrote to standard error in the turn that the message is about.
    pub fn debug_at_fault(&self) -> &str {
        self.turns[..self.turn_at_fault()].last().map_or("", |turn| &turn.debug)
    }

    /// From 1. It is the last, except that a stuck bot went wrong when it first repeated itself.
    fn turn_at_fault(&self) -> usize {
        match self.mistake {
            Some(Mistake::Stuck { times, .. }) => self.replay.jumps().len() - times + 2,
            _ => self.turns.len(),
        }
    }

    /// The turn that took the largest share of its time.
    pub fn slowest_turn(&self) -> Option<&Turn> {
        let share = |turn: &Turn| turn.milliseconds / f64::from(turn.allowed_milliseconds);
        self.turns.iter().max_by(|one, other| share(one).total_cmp(&share(other)))
    }
}

impl Turn {
    /// Whether CodinGame would have stopped the bot.
    pub fn is_slow(&self) -> bool {
        self.milliseconds > f64::from(self.allowed_milliseconds)
    }
}
