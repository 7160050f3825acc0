//! Searches for a plan that beats the block's bound. One often exists for a medium-sized area.
//!
//! The block's bound rounds each side up to a power of two and reserves a jump for the walls.
//! Uneven and diagonal cuts can recover both losses. The choice of cuts is heuristic, but a
//! returned plan is a proof: every branch ends in a position whose bound is low enough.

use std::sync::Arc;

use super::position::Position;
use crate::grid::{Hint, Variant, Window};

/// The maximum positions to expand. A count rather than a timeout keeps the search deterministic.
const MAX_EXPANSIONS: u32 = 3000;

/// The maximum jumps to try from one position. More would spend the budget on a single branch.
const MAX_TRIES: usize = 5;

/// A guaranteed number of jumps, and the steps that achieve it.
pub struct Plan {
    pub jumps: u32,
    pub first: NextStep,
}

/// The next step, or none where the position's own bound is low enough.
pub type NextStep = Option<Arc<Step>>;

pub struct Step {
    pub jump: Window,
    /// After `COLDER`, `WARMER` and `SAME`.
    then: [NextStep; 3],
}

impl Step {
    pub fn after(&self, hint: Hint) -> NextStep {
        let mut branches = Variant::WarmerColder.hints().iter().zip(&self.then);
        branches.find(|(branch, _)| **branch == hint)?.1.clone()
    }
}

impl Plan {
    /// The shortest plan that the search finds.
    pub fn new(position: Position) -> Self {
        let mut plan = Self { jumps: position.bound(), first: None };
        let mut planner = Planner { budget: MAX_EXPANSIONS, failures: Vec::new() };
        while let Some(first) = planner.solve(position, plan.jumps - 1) {
            plan = Self { jumps: plan.jumps - 1, first };
        }
        plan
    }
}

struct Planner {
    budget: u32,
    /// Hashes of unsolved positions. A collision can miss a plan, but cannot produce an invalid
    /// one.
    failures: Vec<u64>,
}

impl Planner {
    fn solve(&mut self, position: Position, jumps: u32) -> Option<NextStep> {
        if position.bound() <= jumps {
            return Some(None);
        }
        if !position.is_promising(jumps) {
            return None;
        }
        self.failures.resize(MAX_EXPANSIONS as usize, 0);
        let hash = position.hash(jumps);
        let slot = ((hash >> 32) as u32 % MAX_EXPANSIONS) as usize;
        if self.failures[slot] == hash {
            return None;
        }
        self.budget = self.budget.checked_sub(1)?;

        let mut options = Vec::new();
        for jump in position.jumps_to_try(jumps) {
            match difficulty_after(position, jump, jumps - 1) {
                Some(0) => return Some(Some(Arc::new(Step { jump, then: [None, None, None] }))),
                Some(difficulty) => options.push((difficulty, jump)),
                None => {}
            }
        }
        options.sort_by_key(|(difficulty, _)| *difficulty);
        for &(_, jump) in options.iter().take(MAX_TRIES) {
            if let Some(then) = self.solve_each(position.parts(jump), jumps - 1) {
                return Some(Some(Arc::new(Step { jump, then })));
            }
        }
        self.failures[slot] = hash;
        None
    }

    /// Solves the harder side first, since that side is more likely to fail.
    fn solve_each(&mut self, parts: [Option<Position>; 3], jumps: u32) -> Option<[NextStep; 3]> {
        let difficulty = |at: usize| parts[at].map(Position::difficulty);
        let mut then = [None, None, None];
        for at in if difficulty(0) >= difficulty(1) { [0, 1, 2] } else { [1, 0, 2] } {
            if let Some(part) = parts[at] {
                then[at] = self.solve(part, jumps)?;
            }
        }
        Some(then)
    }
}

/// The difficulty of the hardest part that a jump leaves, or `None` if any part looks unsolvable.
/// Parts whose bound is already low enough count as zero.
fn difficulty_after(position: Position, to: Window, jumps: u32) -> Option<i64> {
    let parts = position.parts(to);
    let parts = parts.iter().flatten();
    if !parts.clone().all(|part| part.is_promising(jumps)) {
        return None;
    }
    Some(parts.filter(|part| part.bound() > jumps).map(|part| part.difficulty()).max().unwrap_or(0))
}
