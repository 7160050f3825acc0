//! A look ahead over the first cuts, which often beats the block's own bound by a jump or two.
//!
//! That bound rounds each side up to a power of two and sets a jump aside for the walls. Uneven
//! cuts that go back and forth between the axes can win back both.

use std::sync::Arc;

use super::block::{Block, swivels};
use super::lane::{Lane, reach, span};
use crate::grid::{Hint, Variant, Window};

/// A jump, and what to do after `COLDER`, `WARMER` and `SAME`. Where there is no further step, the
/// block's own bound is good enough.
pub struct Step {
    pub jump: Window,
    pub then: [Option<Arc<Step>>; 3],
}

impl Step {
    pub fn after(&self, hint: Hint) -> Option<Arc<Self>> {
        let mut branches = Variant::WarmerColder.hints().iter().zip(&self.then);
        branches.find(|(branch, _)| **branch == hint)?.1.clone()
    }
}

/// A proof that some number of jumps is enough.
pub struct Plan {
    pub jumps: u32,
    pub first: Option<Arc<Step>>,
}

impl Plan {
    /// The shortest plan that a bounded search finds.
    pub fn new(block: Block) -> Self {
        let mut plan = Self { jumps: block.bound(), first: None };
        let mut planner = Planner { budget: BUDGET, failures: vec![0; 1 << 12] };
        while let Some(first) = planner.solve(block, plan.jumps - 1) {
            plan = Self { jumps: plan.jumps - 1, first };
        }
        plan
    }
}

/// How many blocks the search may open. It counts blocks and not time, so that it is repeatable.
const BUDGET: u32 = 500;

struct Planner {
    budget: u32,
    /// Hashes of what could not be solved. A collision can lose a plan, but not make a false one.
    failures: Vec<u64>,
}

impl Planner {
    fn solve(&mut self, block: Block, jumps: u32) -> Option<Option<Arc<Step>>> {
        if block.bound() <= jumps {
            return Some(None);
        }
        let key = fingerprint(block, jumps);
        let slot = (key >> 40) as usize % self.failures.len();
        if !has_room(block, jumps) || self.failures[slot] == key || self.budget == 0 {
            return None;
        }
        self.budget -= 1;
        let mut options = options(block, jumps);
        options.sort_by_key(|o| o.0);
        for (_, jump) in options {
            let parts = block.parts(jump);
            let mut order = [0, 1, 2];
            order.sort_by_key(|i| -parts[*i].map_or(0, weight));
            let mut then = [None, None, None];
            if order.into_iter().all(|i| {
                parts[i]
                    .is_none_or(|part| self.solve(part, jumps - 1).map(|s| then[i] = s).is_some())
            }) {
                return Some(Some(Arc::new(Step { jump, then })));
            }
        }
        self.failures[slot] = key;
        None
    }
}

fn has_room(block: Block, jumps: u32) -> bool {
    jumps > 1 && i64::from(block.columns.len() + 1) * i64::from(block.rows.len() + 1) <= 2 << jumps
}

fn weight(block: Block) -> i64 {
    let lane = |l: Lane| {
        let n = 4 * (l.len() + 1);
        if l.len() == 1 {
            return (n as i64, n as i64);
        }
        let side = |gap: i32, x: i32| (6 * (x - 2 * gap)).max(3 * n / 2 - 3 * x - 6);
        (
            n as i64,
            n.max(side(l.low, l.knight)).max(side(l.last - l.high, l.last - l.knight)).min(2 * n)
                as i64,
        )
    };
    let ((a, b), (c, d)) = (lane(block.columns), lane(block.rows));
    (b * d).min(2 * a * c)
}

fn options(block: Block, jumps: u32) -> Vec<(i64, Window)> {
    let Block { columns, rows } = block;
    let mut options: Vec<(i64, Window)> = Vec::new();
    let mut offer = |to: Window| {
        if !block.can_reach(to) || to == block.knight() || options.iter().any(|o| o.1 == to) {
            return;
        }
        let parts = block.parts(to);
        let mut worst = 0;
        for part in parts.into_iter().flatten() {
            if part.bound() >= jumps {
                if !has_room(part, jumps - 1) {
                    return;
                }
                worst = worst.max(weight(part));
            }
        }
        options.push((worst, to));
    };
    for (lane, upright) in [(columns, false), (rows, true)] {
        if lane.len() == 1 {
            continue;
        }
        let at = |to: i32| {
            if upright { Window::new(columns.knight, to) } else { Window::new(to, rows.knight) }
        };
        let mut cut_at = |twice: i32| {
            offer(at((twice - lane.knight).clamp(0, lane.last)));
            if block.is_line() && twice % 2 == 0 {
                let pivot = if upright {
                    Window::new(columns.low, twice / 2)
                } else {
                    Window::new(twice / 2, rows.low)
                };
                swivels(block.knight(), pivot).into_iter().for_each(&mut offer);
            }
        };
        let h = lane.halvings();
        for d in -2..=2 {
            cut_at(lane.low + lane.high + d);
        }
        for k in h.saturating_sub(2)..=h {
            cut_at(2 * lane.low + span(k));
            cut_at(2 * lane.high - span(k));
            cut_at(lane.knight + 2 * lane.low + reach(k));
            cut_at(lane.knight + 2 * lane.high - lane.last - reach(k));
        }
    }
    offer(block.perch());
    options
}

fn fingerprint(Block { columns, rows }: Block, jumps: u32) -> u64 {
    [columns.low, columns.high, columns.knight, rows.low, rows.high, rows.knight]
        .into_iter()
        .fold(u64::from(jumps), |hash, number| {
            (hash.rotate_left(23) ^ number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
}
