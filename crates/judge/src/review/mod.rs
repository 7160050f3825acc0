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

/// Where a guaranteed win stopped being one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The last step from which `best` is known to win.
    pub last_guaranteed: usize,
    /// Its jump from there.
    pub keeping_jump: Window,
    /// The step at which a guaranteed win is ruled out, unless luck or the game's end comes first. Where
    /// the lower bound is exact, it is the very next.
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
            // A referee took this hint, so some window gives it.
            let Some(heard) = search.after(hint) else { break };
            search = heard;
            let turns_left = level.turns() - step as u32;
            positions.push(Position::new(search.clone(), hint, turns_left, &positions));
        }
        Self { replay: replay.clone(), bounds: JumpBounds::of(level), positions }
    }

    /// The status after `step` jumps. There is none on the bomb, nor while a hint is awaited.
    pub fn win_status(&self, step: usize) -> Option<WinStatus> {
        let is_outside =
            self.replay.outcome() == Some(Outcome::Outside) && step == self.replay.jumps().len();
        let known = self.positions.get(step).map(Position::win_status);
        known.or(is_outside.then_some(WinStatus::RuledOut))
    }

    /// Whether `best` makes that very jump. Beside a wall, a poor cut can set up a good one.
    pub fn is_jump_of_best(&self, step: usize) -> bool {
        self.jump_into(step).is_some_and(|(before, to)| before.best_jump() == Some(to))
    }

    /// In order. There can be several, since a lucky hint can make the win guaranteed again.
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

    /// The one that the conclusion is about. It is the last, unless luck made them all good and the
    /// floor is exact: then it is the first.
    pub fn main_turning_point(&self) -> Option<TurningPoint> {
        let is_made_good = self.replay.outcome() == Some(Outcome::Won)
            || self.win_status(self.replay.jumps().len()) == Some(WinStatus::Guaranteed);
        let mut all = self.turning_points();
        if is_made_good && self.bounds.floor.is_exact { all.next() } else { all.last() }
    }

    /// The jump that led to `step` and the position before it, unless it left the building.
    fn jump_into(&self, step: usize) -> Option<(&Position, Window)> {
        let from = step.checked_sub(1)?;
        let to = *self.replay.jumps().get(from)?;
        self.replay.level().building().contains(to).then_some((self.positions.get(from)?, to))
    }
}
