//! What became of the guaranteed win, in the whole game and at each jump.

use super::{Review, TurningPoint, WeakJump, WinStatus};
use knight_core::game::Outcome;
use knight_core::game::Replay;
use knight_core::grid::Window;
use knight_core::sweep::JumpBounds;

/// The review's finding on a whole game. Each number is a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// A guaranteed win was lost.
    Turned {
        at: TurningPoint,
        /// The step at which the win was first ruled out, if a lucky hint then restored it.
        ruled_out_before: Option<usize>,
        guaranteed_again: Option<usize>,
    },
    /// This jump risked a guaranteed win, and got a lucky hint.
    Gambled(usize),
    /// The game was won, and that was guaranteed from this step on.
    GuaranteedFrom(usize),
    /// The game has not been won, but a win is still guaranteed from its last position.
    StillGuaranteed {
        is_over: bool,
    },
    /// A guaranteed win was ruled out from the start.
    NeverGuaranteed {
        is_won: bool,
    },
    /// No step is known to have had a guaranteed win, and from this one the lower bound rules it out.
    RuledOutFrom(usize),
    /// A guaranteed win is neither shown nor ruled out.
    Unknown,
    NoHint,
}

/// What one jump did to the guaranteed win. Each window is the jump that would have kept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatusChange {
    Gambled(Window),
    Lost(Window),
    PutInDoubt(Window),
    RuledOut,
    BecameGuaranteed,
}

impl Review {
    pub fn bounds(&self) -> JumpBounds {
        self.bounds
    }

    /// What was wrong with the jump that led to `step`, regardless of the hint that it got.
    pub fn weak_jump(&self, step: usize) -> Option<WeakJump> {
        let (before, to) = self.jump_into(step)?;
        WeakJump::of(before.search(), to)
    }

    /// The game's weak jumps, or `None` if the game has no jump to judge.
    pub fn weak_jumps(&self) -> Option<Vec<WeakJump>> {
        self.jump_into(1)?;
        Some((1..=self.replay.jumps().len()).filter_map(|step| self.weak_jump(step)).collect())
    }

    /// Whether the jump that led to `step` risked a guaranteed win, and got a lucky hint.
    pub fn was_gamble(&self, step: usize) -> bool {
        let has_won =
            self.replay.outcome() == Some(Outcome::Won) && step == self.replay.jumps().len();
        (has_won || self.win_status(step) == Some(WinStatus::Guaranteed))
            && self.jump_into(step).is_some_and(|(before, to)| before.is_risked_by(to))
    }

    /// The game in which `best` takes over after `step` jumps. With an unknown bomb, `best` makes
    /// only one jump, since no hint can be computed.
    pub fn taken_over_at(&self, step: usize) -> Option<Replay> {
        let mut referee = self.replay.referee_at(step);
        self.positions.get(step)?.solver().play_out(&mut referee);
        Some(referee.replay().clone())
    }

    pub fn conclusion(&self) -> Conclusion {
        let statuses = || (0..).map_while(|step| self.win_status(step));
        let first = |wanted| statuses().position(|status| status == wanted);
        let first_ruled_out = first(WinStatus::RuledOut);
        if let Some(at) = self.main_turning_point() {
            let is_guaranteed =
                |step: &usize| self.win_status(*step) == Some(WinStatus::Guaranteed);
            return Conclusion::Turned {
                at,
                ruled_out_before: first_ruled_out
                    .filter(|step| (1..at.last_guaranteed).contains(step)),
                guaranteed_again: (at.last_guaranteed + 1..self.positions.len())
                    .find(is_guaranteed),
            };
        }
        if let Some(step) = (1..=self.replay.jumps().len()).find(|step| self.was_gamble(*step)) {
            return Conclusion::Gambled(step);
        }
        let is_won = self.replay.outcome() == Some(Outcome::Won);
        match (first(WinStatus::Guaranteed), first_ruled_out) {
            (Some(step), _) if is_won => Conclusion::GuaranteedFrom(step),
            (Some(_), _) => {
                Conclusion::StillGuaranteed { is_over: self.replay.outcome().is_some() }
            }
            (None, Some(0)) => Conclusion::NeverGuaranteed { is_won },
            (None, Some(step)) => Conclusion::RuledOutFrom(step),
            (None, None) if self.positions.is_empty() => Conclusion::NoHint,
            (None, None) => Conclusion::Unknown,
        }
    }

    /// What the jump that led to `step` changed, if anything.
    pub fn status_change(&self, step: usize) -> Option<StatusChange> {
        use WinStatus::{Guaranteed, RuledOut, Unknown};
        let before = self.positions.get(step.checked_sub(1)?)?;
        let better = before.best_jump()?;
        if self.was_gamble(step) {
            return Some(StatusChange::Gambled(better));
        }
        match (before.win_status(), self.win_status(step)?) {
            (Guaranteed, RuledOut) => Some(StatusChange::Lost(better)),
            (Guaranteed, Unknown) => Some(StatusChange::PutInDoubt(better)),
            (Unknown, RuledOut) => Some(StatusChange::RuledOut),
            (Unknown | RuledOut, Guaranteed) => Some(StatusChange::BecameGuaranteed),
            _ => None,
        }
    }
}
