//! What became of the sure win, in the whole game and at each jump.

use super::{Review, TurningPoint, WinStatus};
use crate::game::Outcome;
use crate::grid::Window;

/// The review's finding on a whole game. Each number is a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// A sure win stopped being one.
    Turned {
        at: TurningPoint,
        /// Where it had been ruled out once before, until a lucky hint brought it back.
        ruled_out_before: Option<usize>,
        sure_again: Option<usize>,
    },
    /// This jump left a sure win to luck, and luck held.
    Gambled(usize),
    /// The game was won, and that was sure from this step on.
    SureFrom(usize),
    /// The game has not been won, but could be for sure.
    StillSure {
        is_over: bool,
    },
    /// A sure win was ruled out from the start.
    NeverSure {
        is_won: bool,
    },
    /// No step is known to have had a sure win, and from this one the floor rules it out.
    RuledOutFrom(usize),
    /// A sure win is neither shown nor ruled out.
    Unknown,
    NoHint,
}

/// What one jump did to the sure win. Each window is the jump that would have kept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatusChange {
    Gambled(Window),
    Lost(Window),
    PutInDoubt(Window),
    RuledOut,
    BecameSure,
}

impl Review {
    /// The one that the conclusion is about. It is the last, unless luck made them all good and the
    /// floor is exact: then it is the first.
    pub fn main_turning_point(&self) -> Option<TurningPoint> {
        let is_made_good = self.replay.outcome() == Some(Outcome::Won)
            || self.win_status(self.replay.jumps().len()) == Some(WinStatus::Sure);
        let mut all = self.turning_points();
        if is_made_good && self.bounds.floor.is_exact { all.next() } else { all.last() }
    }

    pub fn conclusion(&self) -> Conclusion {
        let statuses = || (0..).map_while(|step| self.win_status(step));
        let first = |wanted| statuses().position(|status| status == wanted);
        let first_ruled_out = first(WinStatus::RuledOut);
        if let Some(at) = self.main_turning_point() {
            let is_sure = |step: &usize| self.win_status(*step) == Some(WinStatus::Sure);
            return Conclusion::Turned {
                at,
                ruled_out_before: first_ruled_out.filter(|step| (1..at.last_sure).contains(step)),
                sure_again: (at.last_sure + 1..self.positions.len()).find(is_sure),
            };
        }
        if let Some(step) = (1..=self.replay.jumps().len()).find(|step| self.was_gamble(*step)) {
            return Conclusion::Gambled(step);
        }
        let is_won = self.replay.outcome() == Some(Outcome::Won);
        match (first(WinStatus::Sure), first_ruled_out) {
            (Some(step), _) if is_won => Conclusion::SureFrom(step),
            (Some(_), _) => Conclusion::StillSure { is_over: self.replay.outcome().is_some() },
            (None, Some(0)) => Conclusion::NeverSure { is_won },
            (None, Some(step)) => Conclusion::RuledOutFrom(step),
            (None, None) if self.positions.is_empty() => Conclusion::NoHint,
            (None, None) => Conclusion::Unknown,
        }
    }

    /// What the jump that led to `step` changed, if anything.
    pub fn status_change(&self, step: usize) -> Option<StatusChange> {
        use WinStatus::{RuledOut, Sure, Unknown};
        let before = self.positions.get(step.checked_sub(1)?)?;
        let better = before.best_jump()?;
        if self.was_gamble(step) {
            return Some(StatusChange::Gambled(better));
        }
        match (before.win_status(), self.win_status(step)?) {
            (Sure, RuledOut) => Some(StatusChange::Lost(better)),
            (Sure, Unknown) => Some(StatusChange::PutInDoubt(better)),
            (Unknown, RuledOut) => Some(StatusChange::RuledOut),
            (Unknown | RuledOut, Sure) => Some(StatusChange::BecameSure),
            _ => None,
        }
    }
}
