//! The planner's positions and heuristics. The constants were tuned on random levels. A wrong
//! estimate can miss a plan, but cannot produce an invalid one.

use super::block::{Block, equidistant_windows};
use super::octagon::{DIRECTIONS, MAX_ENUMERATED_WINDOWS, Octagon, measure};
use crate::grid::{Building, Window};

/// With more jumps left than this, a diagonal cut leaves more to plan than the budget covers.
const MAX_DIAGONAL_JUMPS: u32 = 13;

/// A plan of up to this many jumps is searched for even if the area uses its full capacity.
const MAX_TIGHT_PLAN_JUMPS: u32 = 6;

/// Each further jump requires this much more slack, or the budget runs out before a plan is found.
const SLACK_PERCENT_PER_JUMP: i64 = 4;

/// An area that uses at most this share of the capacity is always worth a search.
const MIN_FILL_PERCENT: i64 = 33;

#[derive(Clone, Copy)]
pub struct Position {
    pub shape: Octagon,
    pub knight: Window,
    pub building: Building,
}

impl Position {
    /// The maximum jumps without a plan.
    pub fn bound(self) -> u32 {
        match self.shape.windows() {
            few @ ..=2 => few as u32,
            _ => self.block().bound(),
        }
    }

    /// What `COLDER`, `WARMER` and `SAME` leave, or `None` for an empty part.
    pub fn parts(self, to: Window) -> [Option<Self>; 3] {
        let parts = self.shape.parts(self.knight, to);
        parts.map(|part| Some(Self { shape: part?, knight: to, ..self }))
    }

    /// Whether a plan of `jumps` jumps is worth searching for. Longer plans need more slack.
    pub fn is_promising(self, jumps: u32) -> bool {
        let slack = SLACK_PERCENT_PER_JUMP * i64::from(jumps.saturating_sub(MAX_TIGHT_PLAN_JUMPS));
        let percent = (100 - slack).max(MIN_FILL_PERCENT);
        match jumps {
            0 | 1 => self.shape.windows() <= i64::from(jumps),
            2 => self.shape.windows() <= MAX_ENUMERATED_WINDOWS,
            _ => {
                100 * self.shape.padded_area() <= percent * (4 << jumps)
                    || self.shape.windows() <= 2
            }
        }
    }

    /// The padded area, weighted by up to a factor of two where the walls prevent mirroring.
    pub fn difficulty(self) -> i64 {
        let Block { columns, rows } = self.block();
        let [across, down] = [columns, rows].map(|lane| {
            let mirror = lane.low + lane.high - lane.knight;
            let overshoot = (-mirror).max(mirror - lane.last);
            (50 + 100 * overshoot / (lane.len() + 1)).clamp(0, 100)
        });
        self.shape.padded_area() * i64::from(200 + across + down)
    }

    /// Candidate jumps: cuts at and near the median in each direction, the spare jump, and, for the
    /// last few windows, every simple jump that lands on one or cuts through one.
    pub fn jumps_to_try(self, jumps: u32) -> Vec<Window> {
        let Self { shape, knight, building } = self;
        let mut options = Vec::with_capacity(48);
        let mut offer = |to: Window| {
            if to != knight && building.contains(to) && !options.contains(&to) {
                options.push(to);
            }
        };
        for direction in 0..if jumps <= MAX_DIAGONAL_JUMPS { 4 } else { 2 } {
            let length = shape.high[direction] - shape.low[direction];
            if length > 0 {
                let median = shape.median(direction);
                let step = 1 + length / 8;
                // No jump cuts where the knight stands, but one cuts right beside him.
                let beside = i32::from(median == measure(direction, knight));
                for shift in [beside, -step, step, -2 * step, 2 * step] {
                    offer(self.cut_at(direction, 2 * median + shift));
                }
            }
        }
        offer(self.block().spare_jump());
        if shape.windows() <= MAX_ENUMERATED_WINDOWS {
            for window in shape.iter() {
                offer(window);
                offer(Window::new(2 * window.x - knight.x, 2 * window.y - knight.y));
                equidistant_windows(knight, window).into_iter().for_each(&mut offer);
            }
        }
        options
    }

    pub fn hash(self, jumps: u32) -> u64 {
        let Self { shape: Octagon { low, high }, knight, .. } = self;
        let knight = [knight.x, knight.y];
        low.iter().chain(&high).chain(&knight).fold(jumps.into(), |hash: u64, number| {
            (hash.rotate_left(23) ^ *number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }

    fn block(self) -> Block {
        Block::new(self.shape.rectangle(), self.knight, self.building)
    }

    /// The jump whose cut is at half of `twice`, or as near to that as the walls allow.
    fn cut_at(self, direction: usize, twice: i32) -> Window {
        let Window { x, y } = self.knight;
        let last = self.building.last();
        let (right, down) = DIRECTIONS[direction];
        let mut stride =
            (twice - 2 * measure(direction, self.knight)).div_euclid(right * right + down * down);
        if right > 0 {
            stride = stride.clamp(-x, last.x - x);
        }
        if down != 0 {
            stride = down * (down * stride).clamp(-y, last.y - y);
        }
        Window::new(x + right * stride, y + down * stride)
    }
}
