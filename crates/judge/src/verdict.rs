use super::{DebugText, Mistake, UnwinnableLevel, Variable, Warning, parse_variables};
use knight_core::game::{Outcome, Replay};
use knight_core::grid::Variant;

/// A bot's game, and what went wrong in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub replay: Replay,
    /// `None` if the bot won, or only ran out of turns.
    pub mistake: Option<Mistake>,
    /// The bot's uncaught exception, unless the game was won.
    pub crash: Option<crate::Crash>,
    /// At most one of each kind.
    pub warnings: Vec<Warning>,
    /// Whether the game ended on the time limit, whichever mistake led to that, or broke the interpreter.
    pub has_hung: bool,
    /// Every turn that began, so the last may have no jump.
    pub turns: Vec<Turn>,
    pub windows_left: u64,
    /// Set if the bot ran out of turns, without a mistake, on a level with no guaranteed win.
    pub unwinnable: Option<UnwinnableLevel>,
    /// The variant that the bot plays, if a [probe](super::VariantProbe) has found out.
    pub bot_variant: Option<Variant>,
}

/// What a bot did in one turn, besides its jump.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub milliseconds: f64,
    /// What CodinGame allows for this turn.
    pub allowed_milliseconds: u32,
    pub debug: DebugText,
    /// The bot's variables at the jump, if recording was on. Python and JavaScript only.
    pub recorded: Vec<Variable>,
    /// How many lines of input the bot had read in all when it jumped, if the runner can tell.
    pub lines_read: Option<usize>,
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

    pub fn is_of_other_variant(&self) -> bool {
        self.bot_variant.is_some_and(|variant| variant != self.replay.level().variant())
    }

    /// Whether the game was lost, and the bot is to blame.
    pub fn is_own_loss(&self) -> bool {
        !self.is_won() && self.excuse().is_none()
    }

    /// The turn in which the bot went wrong, from 1. It is the last, except that a stuck bot went
    /// wrong when it first repeated itself, and one with extra lines when it printed the first.
    pub fn failing_turn(&self) -> usize {
        match self.mistake {
            Some(Mistake::Stuck { times, .. }) => self.replay.jumps().len() - times + 2,
            Some(Mistake::TwoLines { turn, .. }) => turn,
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
    /// The recorded variables, and then any others that the debug text has.
    pub fn variables(&self) -> Vec<Variable> {
        let (start, dropped, end) = self.debug.kept();
        let text = [start, end].join(if dropped > 0 { "\n" } else { "" });
        // A frame of a stack trace, such as `bot.js:3`, would parse as a variable.
        let has_frames =
            text.lines().any(|line| line.starts_with("    at ") || line.starts_with("\tat "));
        let mut written = if has_frames { Vec::new() } else { parse_variables(&text) };
        written.retain(|variable| self.recorded.iter().all(|known| known.name != variable.name));
        [self.recorded.clone(), written].concat()
    }

    /// Whether CodinGame would have stopped the bot.
    pub fn is_slow(&self) -> bool {
        self.milliseconds > f64::from(self.allowed_milliseconds)
    }
}
