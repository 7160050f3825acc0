//! What one lost game is blamed on.

use super::Verdict;
use crate::review::{Cause, Diagnosis};
use crate::values::{Fault, FaultKind, Limits, Recording, Side};
use knight_core::game::{Replay, Search};
use knight_core::grid::{Building, Hint, Window};
use knight_core::strategy::Solver;

#[derive(Clone, Debug, PartialEq)]
pub struct Blame {
    /// There is none where the evidence is weak.
    pub cause: Option<Cause>,
    /// The turn to look at, from 1.
    pub turn: usize,
    /// What `best` does in that turn, if the bot does otherwise.
    pub better: Option<Window>,
    pub grounds: Grounds,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Grounds {
    /// The verdict's own message says it all.
    Mistake,
    /// Its jumps, and any loose limit that led to the one that is blamed.
    Jumps(Diagnosis, Option<Fault>),
    Values(Fault),
    /// Two games had the same jumps throughout, though in this turn their hints differed.
    SameJumps([Hint; 2]),
    /// This limit started with this value, which is that of the other axis's wall.
    HeightFirst {
        name: String,
        side: Side,
        value: f64,
    },
    /// It left the building, and every jump of every game would fit with its numbers swapped.
    FitsSwapped,
    /// So many jumps were wasted in all its games, with the mirror image inside the building.
    MissedMirrors(usize),
    /// It was overworked here, and never in a building up to this one.
    Overwork {
        coped_with: Building,
        failed_on: Building,
    },
}

impl Blame {
    pub fn new(cause: Option<Cause>, replay: &Replay, turn: usize, grounds: Grounds) -> Self {
        let best = |search: &Search| {
            Solver::take_over(search.clone()).next_move(replay.hints()[turn - 1]).ok()
        };
        let better = replay.searches().get(turn - 1).and_then(best);
        Self {
            cause,
            turn,
            better: better.filter(|to| replay.jumps().get(turn - 1).is_some_and(|own| own != to)),
            grounds,
        }
    }

    pub fn of_mistake(loss: &Verdict) -> Self {
        Self { cause: None, turn: loss.failing_turn(), better: None, grounds: Grounds::Mistake }
    }

    pub fn of_values(replay: &Replay, fault: Fault) -> Self {
        Self::new(Some(cause_of(&fault)), replay, fault.turn, Grounds::Values(fault))
    }

    /// Loose limits are named only where they cost the turn that is blamed.
    pub fn of_jumps(diagnosis: Diagnosis, limits: &Limits, game: &Recording) -> Self {
        let Diagnosis { step: turn, better, .. } = diagnosis;
        let cause = diagnosis.cause();
        let is_from_limits = matches!(cause, Some(Cause::OffCentre | Cause::ForgetsLimits));
        let loose =
            better.filter(|_| is_from_limits).and_then(|to| limits.looseness(game, turn - 1, to));
        Self { cause, turn, better, grounds: Grounds::Jumps(diagnosis, loose) }
    }

    /// The step at which the board shows it best: a wrong limit before its jump, and a jump after.
    pub fn step(&self) -> usize {
        self.turn - usize::from(matches!(self.grounds, Grounds::Values(_)))
    }
}

pub fn cause_of(fault: &Fault) -> Cause {
    match fault.kind {
        FaultKind::WrongSide if fault.hint.direction().is_some() => Cause::WrongWay,
        FaultKind::WrongSide | FaultKind::MisreadSame => Cause::MisreadsHint,
        FaultKind::AtLanding => Cause::CutsAtLanding,
        FaultKind::TooFar => Cause::DropsWindows,
        FaultKind::Forgotten => Cause::ForgetsLimits,
        FaultKind::Loose => Cause::OffCentre,
    }
}
