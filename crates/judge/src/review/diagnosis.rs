//! Why a game was lost: one cause or none, and the one jump to look at.

use super::cut::Cut;
use super::{Cause, Evidence, Review, WinStatus};
use knight_core::game::{Bomb, Level, Outcome, Replay};
use knight_core::grid::Window;
use knight_core::strategy::{Strategy, play};

/// Why a game was lost, judged from its jumps and hints alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub level: Level,
    pub finding: Finding,
    /// The step that the blamed jump led to. Where no jump is to blame, it is the last step.
    pub step: usize,
    /// What `best` does in place of the blamed jump.
    pub better: Option<Window>,
    /// The one window that was left before the blamed jump, if there was only one.
    pub last_window: Option<Window>,
    /// Whether that jump stays in the very middle of the lines left, whose mirror image is itself.
    pub is_at_centre: bool,
    /// After a loss to the evasive bomb, a window where a fixed bomb gives the same hints.
    pub fixed_bomb: Option<Window>,
}

/// What a diagnosis says of its jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A cause first cost something there, and did so in this many jumps from there on.
    Cause { cause: Cause, jumps: usize },
    /// It left the building.
    Outside,
    /// It is the last jump before which the win was sure.
    LostSureWin,
    /// No more jumps came.
    Stopped,
    /// No strategy could have been sure to win, which takes `floor` jumps. If `best` wins this
    /// very game, the jump is the first at which it goes elsewhere.
    Unwinnable { floor: u32 },
    /// The turns ran out, and no jump can be shown to have lost the game.
    Unexplained,
}

impl Diagnosis {
    /// There is one for every lost game, and for no other.
    pub fn of(replay: &Replay) -> Option<Self> {
        Self::allowing(replay, |_| true)
    }

    /// A lost game's diagnosis, which names no cause that fails `is_allowed`.
    pub fn allowing(replay: &Replay, is_allowed: impl Fn(Cause) -> bool) -> Option<Self> {
        replay.outcome().filter(|outcome| *outcome != Outcome::Won)?;
        Review::of(replay).diagnosis(is_allowed)
    }

    /// For a game lost by a bot that is known, by other means, to play the other episode.
    pub fn wrong_variant(replay: &Replay) -> Self {
        let jumps = replay.jumps().len();
        Self {
            level: replay.level(),
            finding: Finding::Cause { cause: Cause::WrongVariant, jumps },
            step: jumps.min(1),
            better: None,
            last_window: None,
            is_at_centre: false,
            fixed_bomb: None,
        }
    }

    pub fn cause(&self) -> Option<Cause> {
        match self.finding {
            Finding::Cause { cause, .. } => Some(cause),
            _ => None,
        }
    }
}

impl Review {
    /// There is one for every lost game, and for no other. It names no cause that fails `is_allowed`.
    pub fn diagnosis(&self, is_allowed: impl Fn(Cause) -> bool) -> Option<Diagnosis> {
        let level = self.replay.level();
        let last_step = self.replay.jumps().len();
        let (finding, step) = match self.replay.outcome()? {
            Outcome::Won => return None,
            Outcome::Silent => (Finding::Stopped, last_step),
            Outcome::Outside => self.cause(is_allowed).unwrap_or((Finding::Outside, last_step)),
            Outcome::OutOfTurns => {
                self.cause(is_allowed).unwrap_or_else(|| self.loss_without_cause())
            }
        };
        if let Finding::Cause { cause: Cause::WrongVariant, .. } = finding {
            return Some(Diagnosis::wrong_variant(&self.replay));
        }
        let blames_a_jump =
            matches!(finding, Finding::Cause { .. } | Finding::Outside | Finding::LostSureWin);
        let before = blames_a_jump.then(|| &self.positions[step - 1]);
        let area_before = before.map(|position| position.search().area());
        let area_left = self.positions.last().map(|position| position.search().area());
        Some(Diagnosis {
            level,
            finding,
            step,
            better: match finding {
                Finding::Unwinnable { .. } => self.winning_jump().map(|(_, to)| to),
                _ => before.and_then(|position| position.best_jump()),
            },
            is_at_centre: level.variant() == knight_core::grid::Variant::WarmerColder
                && Cut::all(&self.replay)
                    .iter()
                    .any(|cut| cut.step == step && cut.stays_at_the_centre()),
            last_window: area_before
                .filter(|area| area.windows() == 1)
                .and_then(|area| area.iter().next()),
            fixed_bomb: area_left
                .filter(|_| level.bomb() == Bomb::Evasive)
                .and_then(|area| area.iter().next()),
        })
    }

    /// The cause, and the first of its jumps that luck did not make good and `best` would not make.
    fn cause(&self, is_allowed: impl Fn(Cause) -> bool) -> Option<(Finding, usize)> {
        // Where no strategy is sure to win, only a game that did worse than `best` has a fault.
        let still_needed = self.positions.last()?.search().floor().jumps;
        let is_worse = self.replay.jumps().len() as u32 + still_needed > self.bounds.guarantee;
        if self.win_status(0) == Some(WinStatus::RuledOut) && !is_worse {
            return None;
        }
        let Evidence { cause, steps } =
            Evidence::find(&self.replay).filter(|found| is_allowed(found.cause))?;
        let made_good = self.last_recovery().unwrap_or(0);
        let first =
            steps.iter().position(|step| *step > made_good && !self.is_jump_of_best(*step))?;
        Some((Finding::Cause { cause, jumps: steps.len() - first }, steps[first]))
    }

    /// Where `best` first goes elsewhere, and the step that this leads to, if it reaches this fixed
    /// bomb in time.
    fn winning_jump(&self) -> Option<(usize, Window)> {
        let level =
            Some(self.replay.level()).filter(|level| matches!(level.bomb(), Bomb::At(_)))?;
        let best =
            play(level, Strategy::Best).ok().filter(|best| best.outcome() == Some(Outcome::Won))?;
        let pairs = best.jumps().iter().zip(self.replay.jumps());
        (1..).zip(pairs).find(|(_, (best, own))| best != own).map(|(step, (best, _))| (step, *best))
    }

    /// The last step at which a lucky hint made the win sure, after that had been ruled out.
    fn last_recovery(&self) -> Option<usize> {
        let has = |status| move |step: &usize| self.win_status(*step) == Some(status);
        let last_sure = (0..self.positions.len()).rfind(has(WinStatus::Sure))?;
        let ruled_out = (0..last_sure).rfind(has(WinStatus::RuledOut))?;
        (ruled_out..=last_sure).find(has(WinStatus::Sure))
    }

    fn loss_without_cause(&self) -> (Finding, usize) {
        let last_step = self.replay.jumps().len();
        match self.main_turning_point() {
            Some(turning_point) => (Finding::LostSureWin, turning_point.last_sure + 1),
            None if self.bounds.is_unwinnable() => (
                Finding::Unwinnable { floor: self.bounds.floor.jumps },
                self.winning_jump().map_or(last_step, |(step, _)| step),
            ),
            None => (Finding::Unexplained, last_step),
        }
    }
}
