//! What the planner knows of a position, and its guesses about it. The guesses were tuned on random
//! levels. A wrong one can lose a plan, but cannot make a false one.

use super::block::{Block, equally_far};
use super::octagon::{FEW_WINDOWS, Octagon, WAYS, measure};
use crate::grid::{Building, Window};

/// With more jumps left than this, a diagonal cut leaves more to plan than the budget covers.
const DIAGONAL_JUMPS: u32 = 13;

#[derive(Clone, Copy)]
pub struct Position {
    pub shape: Octagon,
    pub knight: Window,
    pub building: Building,
}

impl Position {
    /// The most jumps that it takes without a plan.
    pub fn bound(self) -> u32 {
        match self.shape.windows() {
            few @ ..=2 => few as u32,
            _ => self.block().bound(),
        }
    }

    /// What is left after `COLDER`, `WARMER` and `SAME`, where anything is.
    pub fn parts(self, to: Window) -> [Option<Self>; 3] {
        let parts = self.shape.parts(self.knight, to);
        parts.map(|part| Some(Self { shape: part?, knight: to, ..self }))
    }

    /// Whether a plan of so many jumps is worth looking for. The longer it is, the more room it
    /// needs to be found.
    pub fn has_hope(self, jumps: u32) -> bool {
        let percent = (100 - 4 * i64::from(jumps.saturating_sub(6))).max(33);
        match jumps {
            0 | 1 => self.shape.windows() <= i64::from(jumps),
            2 => self.shape.windows() <= FEW_WINDOWS,
            _ => {
                100 * self.shape.padded_area() <= percent * (4 << jumps)
                    || self.shape.windows() <= 2
            }
        }
    }

    /// The padded area, up to doubled where the walls are in the way of mirroring.
    pub fn difficulty(self) -> i64 {
        let Block { columns, rows } = self.block();
        let [across, down] = [columns, rows].map(|lane| {
            let mirror = lane.low + lane.high - lane.knight;
            let overshoot = (-mirror).max(mirror - lane.last);
            (50 + 100 * overshoot / (lane.len() + 1)).clamp(0, 100)
        });
        self.shape.padded_area() * i64::from(200 + across + down)
    }

    /// Cuts at and near the median in each way, the spare jump, and for the last few windows every
    /// simple jump that lands on one or cuts through one.
    pub fn jumps_to_try(self, jumps: u32) -> Vec<Window> {
        let Self { shape, knight, building } = self;
        let mut options = Vec::with_capacity(48);
        let mut offer = |to: Window| {
            if to != knight && building.contains(to) && !options.contains(&to) {
                options.push(to);
            }
        };
        for way in 0..if jumps <= DIAGONAL_JUMPS { 4 } else { 2 } {
            let length = shape.high[way] - shape.low[way];
            if length > 0 {
                let median = shape.median(way);
                let step = 1 + length / 8;
                // No jump cuts where the knight stands, but one cuts right beside him.
                let beside = i32::from(median == measure(way, knight));
                for shift in [beside, -step, step, -2 * step, 2 * step] {
                    offer(self.cut_at(way, 2 * median + shift));
                }
            }
        }
        offer(self.block().spare_jump());
        if shape.windows() <= FEW_WINDOWS {
            shape.each_window(&mut |window| {
                offer(window);
                offer(Window::new(2 * window.x - knight.x, 2 * window.y - knight.y));
                equally_far(knight, window).into_iter().for_each(&mut offer);
            });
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
    fn cut_at(self, way: usize, twice: i32) -> Window {
        let Window { x, y } = self.knight;
        let last = self.building.last();
        let (right, down) = WAYS[way];
        let mut stride =
            (twice - 2 * measure(way, self.knight)).div_euclid(right * right + down * down);
        if right > 0 {
            stride = stride.clamp(-x, last.x - x);
        }
        if down != 0 {
            stride = down * (down * stride).clamp(-y, last.y - y);
        }
        Window::new(x + right * stride, y + down * stride)
    }
}
