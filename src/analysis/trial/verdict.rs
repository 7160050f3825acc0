use super::Mistake;
use crate::game::{Outcome, Replay, Search};
use crate::grid::Counted;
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
    /// does for some bomb.
    pub fn excuse(&self) -> Option<String> {
        if self.replay.outcome() != Some(Outcome::OutOfTurns) || self.mistake.is_some() {
            return None;
        }
        let level = self.replay.level();
        let floor = Search::new(level.variant(), level.building(), level.start()).floor().jumps;
        (floor > level.turns()).then(|| {
            format!(
                "The bot is not to blame for losing some games here: no strategy wins for every bomb. That takes at least {}, and the level allows {}.",
                Counted(floor.into(), "jump"),
                level.turns()
            )
        })
    }

    /// Why the game was won or lost.
    pub fn message(&self) -> String {
        match &self.mistake {
            Some(mistake) => format!("In turn {} the bot {mistake}.", self.turns.len()),
            None => narration::ending(&self.replay, self.windows_left).unwrap_or_default(),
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
