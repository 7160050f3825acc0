//! The exact optimum of warmer-colder in a small building, by minimax over sets of windows.

use super::{SearchArea, lower_bound::max_searchable};
use crate::grid::{Building, Window};

/// The minimum number of jumps that guarantees a win, and a first jump that achieves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimum {
    pub jumps: u32,
    pub first: Window,
}

impl Optimum {
    /// The largest building that is searched. The limit is on the building rather than the search
    /// area, because every window is a candidate jump.
    pub const MAX_WINDOWS: u64 = 100;

    /// The optimum after the latest hint. Returns `None` if the building is too large.
    pub fn search(area: &SearchArea, knight: Window, building: Building) -> Option<Self> {
        if building.windows() > Self::MAX_WINDOWS || area.is_empty() {
            return None;
        }
        let height = building.height() as i32;
        let index = |window: Window| (window.x * height + window.y) as usize;
        let window = |index: usize| Window::new(index as i32 / height, index as i32 % height);
        let candidate = |bomb: Window| Candidate {
            bit: 1 << index(bomb),
            distances: (0..building.windows() as usize)
                .map(|at| window(at).distance_squared(bomb))
                .collect(),
        };
        let mut minimax = Minimax::new(building, area.iter().map(candidate).collect());
        let set = minimax.candidates.iter().map(|candidate| candidate.bit).sum();
        (1..).find_map(|jumps| {
            let to = minimax.winning_jump(set, index(knight), jumps)?;
            Some(Self { jumps, first: window(to) })
        })
    }
}

/// One bit for each window of the building.
type Set = u128;

/// An upper limit on the optimum of any building that is searched.
const MAX_DEPTH: usize = 12;

/// A window that may hold the bomb.
struct Candidate {
    bit: Set,
    /// The squared distance to each window of the building.
    distances: Vec<i64>,
}

struct Minimax {
    candidates: Vec<Candidate>,
    /// Indexed by the knight's window, then the jump: the warmer, colder and same candidates. Each
    /// row is computed on first use.
    splits: Vec<Vec<[Set; 3]>>,
    /// Indexed by jumps: the maximum windows that they can search, anywhere and on one line.
    capacity: [[u32; 2]; MAX_DEPTH],
    /// A direct-mapped cache. An eviction costs time but changes no result.
    memo: Vec<CacheEntry>,
}

#[derive(Clone, Copy, Default)]
struct CacheEntry {
    set: Set,
    knight: u8,
    jumps: u8,
    wins: bool,
}

impl Minimax {
    fn new(building: Building, candidates: Vec<Candidate>) -> Self {
        let is_tower = building.width().min(building.height()) == 1;
        let line = if is_tower { 1 } else { building.rectangle().longest_side().into() };
        let capacity = |jumps, line| max_searchable(jumps as u32, line) as u32;
        Self {
            splits: vec![Vec::new(); building.windows() as usize],
            capacity: std::array::from_fn(|jumps| [capacity(jumps, line), capacity(jumps, 1)]),
            memo: vec![CacheEntry::default(); 2 * candidates.len().pow(2)],
            candidates,
        }
    }

    fn wins(&mut self, set: Set, knight: usize, jumps: u32) -> bool {
        if set.count_ones() <= jumps {
            return true;
        }
        let mixed =
            (set as u64 ^ ((set >> 64) as u64).rotate_left(17)).wrapping_mul(HASH_MULTIPLIER);
        let slot = ((mixed ^ knight as u64).wrapping_mul(HASH_MULTIPLIER) >> 40) as usize
            % self.memo.len();
        let cached = self.memo[slot];
        if (cached.set, cached.knight, cached.jumps) == (set, knight as u8, jumps as u8) {
            return cached.wins;
        }
        let wins = self.winning_jump(set, knight, jumps).is_some();
        self.memo[slot] = CacheEntry { set, knight: knight as u8, jumps: jumps as u8, wins };
        wins
    }

    /// Of the jumps that win in time, the one whose largest part is smallest.
    fn winning_jump(&mut self, set: Set, knight: usize, jumps: u32) -> Option<usize> {
        self.compute_splits(knight);
        let [capacity, line_capacity] = self.capacity[(jumps as usize - 1).min(MAX_DEPTH - 1)];
        // Each option packs its sort key into three bytes: the largest part, the windows left, and
        // the index of the jump. This is the innermost loop, so it avoids the heap.
        let mut options = [0_u32; Optimum::MAX_WINDOWS as usize];
        let mut count = 0;
        for (to, [warmer, colder, same]) in (0..).zip(&self.splits[knight]) {
            let warmer = (set & warmer).count_ones();
            if warmer > capacity {
                continue;
            }
            let colder = (set & colder).count_ones();
            let same = (set & same).count_ones();
            if colder > capacity || same > line_capacity {
                continue;
            }
            options[count] =
                warmer.max(colder).max(same) << 16 | (warmer + colder + same) << 8 | to;
            count += 1;
        }
        options[..count].sort_unstable();
        options[..count].iter().map(|option| (option & 0xff) as usize).find(|&to| {
            let [warmer, colder, same] = self.splits[knight][to];
            let mut larger = set & warmer;
            let mut smaller = set & colder;
            if larger.count_ones() < smaller.count_ones() {
                std::mem::swap(&mut larger, &mut smaller);
            }
            self.wins(larger, to, jumps - 1)
                && self.wins(smaller, to, jumps - 1)
                && self.wins(set & same, to, jumps - 1)
        })
    }

    fn compute_splits(&mut self, knight: usize) {
        if self.splits[knight].is_empty() {
            let split = |to: usize| {
                let mut parts = [0; 3];
                for Candidate { bit, distances } in &self.candidates {
                    match (distances[to], distances[knight]) {
                        (0, _) => {}
                        (now, before) if now < before => parts[0] |= bit,
                        (now, before) if now > before => parts[1] |= bit,
                        _ => parts[2] |= bit,
                    }
                }
                parts
            };
            self.splits[knight] = (0..self.splits.len()).map(split).collect();
        }
    }
}

/// 2^64 over the golden ratio, as in Fibonacci hashing.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
