//! A search for a plan that beats the block's bound, which it often finds for a modest area.
//!
//! That bound rounds each side up to a power of two and sets a jump aside for the walls. Uneven and
//! diagonal cuts can win back both. The search guesses freely at which cuts to try, but a plan that
//! it returns is a proof: every branch ends in a position whose bound is low enough.

use std::sync::Arc;

use super::position::Position;
use crate::grid::{Hint, Variant, Window};

/// How many positions the search may open. It counts these and not time, so that it is repeatable.
const BUDGET: u32 = 3000;

/// How many of a position's jumps it tries before it gives that position up.
const TRIES: usize = 5;

/// A number of jumps that is enough, and the steps that keep to it.
pub struct Plan {
    pub jumps: u32,
    pub first: Rest,
}

/// The next step, or none where the position's own bound is low enough.
pub type Rest = Option<Arc<Step>>;

pub struct Step {
    pub jump: Window,
    /// After `COLDER`, `WARMER` and `SAME`.
    then: [Rest; 3],
}

impl Step {
    pub fn after(&self, hint: Hint) -> Rest {
        let mut branches = Variant::WarmerColder.hints().iter().zip(&self.then);
        branches.find(|(branch, _)| **branch == hint)?.1.clone()
    }
}

impl Plan {
    /// The shortest plan that the search finds.
    pub fn new(position: Position) -> Self {
        let mut plan = Self { jumps: position.bound(), first: None };
        let mut planner = Planner { budget: BUDGET, failures: Vec::new() };
        while let Some(first) = planner.solve(position, plan.jumps - 1) {
            plan = Self { jumps: plan.jumps - 1, first };
        }
        plan
    }
}

struct Planner {
    budget: u32,
    /// Hashes of what was given up. A collision can lose a plan, but cannot make a false one.
    failures: Vec<u64>,
}

impl Planner {
    fn solve(&mut self, position: Position, jumps: u32) -> Option<Rest> {
        if position.bound() <= jumps {
            return Some(None);
        }
        if !position.has_hope(jumps) {
            return None;
        }
        self.failures.resize(BUDGET as usize, 0);
        let hash = position.hash(jumps);
        let slot = ((hash >> 32) as u32 % BUDGET) as usize;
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
        for _ in 0..TRIES {
            let Some(easiest) = (0..options.len()).min_by_key(|at| options[*at].0) else { break };
            let (_, jump) = options.remove(easiest);
            if let Some(then) = self.solve_each(position.parts(jump), jumps - 1) {
                return Some(Some(Arc::new(Step { jump, then })));
            }
        }
        self.failures[slot] = hash;
        None
    }

    /// Takes the harder side first, since that is the one to fail.
    fn solve_each(&mut self, parts: [Option<Position>; 3], jumps: u32) -> Option<[Rest; 3]> {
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

/// The difficulty of the hardest part that a jump leaves, unless one is hopeless. Parts whose bound
/// is low enough count as zero.
fn difficulty_after(position: Position, to: Window, jumps: u32) -> Option<i64> {
    let parts = position.parts(to);
    let parts = parts.iter().flatten();
    if !parts.clone().all(|part| part.has_hope(jumps)) {
        return None;
    }
    Some(parts.filter(|part| part.bound() > jumps).map(|part| part.difficulty()).max().unwrap_or(0))
}
