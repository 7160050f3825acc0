//! What went wrong in a game, whoever played it.
//!
//! It is judged from the hints alone, as the knight saw it, so no judgement gives the bomb away.

mod conclusion;
mod position;
mod weak_jump;

pub use self::conclusion::{Conclusion, StatusChange};
use self::position::Position;
pub use self::position::WinStatus;
pub use self::weak_jump::{WeakJump, size_to_halve};
use knight_core::game::{Outcome, Replay, Search};
use knight_core::grid::Window;
use knight_core::sweep::JumpBounds;

pub struct Review {
    replay: Replay,
    bounds: JumpBounds,
    /// One for each hint, so `positions[n]` is the game after `n` jumps.
    positions: Vec<Position>,
}

/// The point at which a guaranteed win was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The last step from which `best` is known to win.
    pub last_guaranteed: usize,
    /// The jump that `best` makes from that step.
    pub keeping_jump: Window,
    /// The step at which a guaranteed win is ruled out, unless a lucky hint or the game's end comes
    /// first. If the lower bound is exact, this is the next step.
    pub ruled_out: Option<usize>,
}

impl Review {
    pub fn of(replay: &Replay) -> Self {
        let level = replay.level();
        let mut search = Search::opening(level);
        let mut positions: Vec<Position> = Vec::new();
        for (step, &hint) in replay.hints().iter().enumerate() {
            if step > 0 {
                search.jump(replay.knight_at(step));
            }
            // The referee accepted this hint, so some window is consistent with it.
            let Some(narrowed) = search.after(hint) else { break };
            search = narrowed;
            let turns_left = level.turns() - step as u32;
            positions.push(Position::new(search.clone(), hint, turns_left, &positions));
        }
        Self { replay: replay.clone(), bounds: JumpBounds::of(level), positions }
    }

    /// The status after `step` jumps. `None` once the bomb is found, or while a hint is awaited.
    pub fn win_status(&self, step: usize) -> Option<WinStatus> {
        let is_outside =
            self.replay.outcome() == Some(Outcome::Outside) && step == self.replay.jumps().len();
        let known = self.positions.get(step).map(Position::win_status);
        known.or(is_outside.then_some(WinStatus::RuledOut))
    }

    /// Whether `best` makes the same jump. Beside a wall, a poor cut can set up a good one.
    pub fn matches_best(&self, step: usize) -> bool {
        self.jump_into(step).is_some_and(|(before, to)| before.best_jump() == Some(to))
    }

    /// The turning points in order. There can be several, since a lucky hint can restore the win.
    pub fn turning_points(&self) -> impl Iterator<Item = TurningPoint> {
        self.positions.iter().enumerate().filter_map(|(step, position)| {
            let turns = position.win_status() == WinStatus::Guaranteed
                && self.win_status(step + 1)? != WinStatus::Guaranteed;
            let settled =
                (step + 1..).find(|at| self.win_status(*at) != Some(WinStatus::Unknown))?;
            turns.then_some(TurningPoint {
                last_guaranteed: step,
                keeping_jump: position.best_jump()?,
                ruled_out: (self.win_status(settled) == Some(WinStatus::RuledOut))
                    .then_some(settled),
            })
        })
    }

    /// The turning point that the conclusion reports: the first if the game recovered and the lower
    /// bound is exact, and otherwise the last.
    pub fn main_turning_point(&self) -> Option<TurningPoint> {
        let has_recovered = self.replay.outcome() == Some(Outcome::Won)
            || self.win_status(self.replay.jumps().len()) == Some(WinStatus::Guaranteed);
        let mut all = self.turning_points();
        if has_recovered && self.bounds.floor.is_exact { all.next() } else { all.last() }
    }

    /// The jump that led to `step` and the position before it, unless it left the building.
    fn jump_into(&self, step: usize) -> Option<(&Position, Window)> {
        let from = step.checked_sub(1)?;
        let to = *self.replay.jumps().get(from)?;
        self.replay.level().building().contains(to).then_some((self.positions.get(from)?, to))
    }
}
