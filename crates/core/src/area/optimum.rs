//! The exact optimum of warmer-colder in a small building, by minimax over sets of windows.

use super::{SearchArea, floor::most_settled};
use crate::grid::{Building, Window};

/// The fewest jumps that are sure to land on the bomb, and a first one that keeps to that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimum {
    pub jumps: u32,
    pub first: Window,
}

impl Optimum {
    /// The largest building that is searched. It is the building that counts and not the area,
    /// since every window is a jump to be tried.
    pub const MAX_WINDOWS: u64 = 100;

    /// The optimum for a knight who has heard his last hint, if the building is small enough.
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

/// The most jumps that any small building takes, with room to spare.
const DEEPEST: usize = 12;

/// A window that may hold the bomb.
struct Candidate {
    bit: Set,
    /// Squared, to each window of the building.
    distances: Vec<i64>,
}

struct Minimax {
    candidates: Vec<Candidate>,
    /// For each window of the knight and each jump, the candidates that are then warmer, colder and
    /// the same. A window's row is made when he first gets there.
    splits: Vec<Vec<[Set; 3]>>,
    /// How many windows each number of jumps can settle at most: anywhere, and on one line.
    room: [[u32; 2]; DEEPEST],
    /// Recent answers. A newer one may push out an older, which costs time and changes no result.
    memo: Vec<Known>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    set: Set,
    knight: u8,
    jumps: u8,
    wins: bool,
}

impl Minimax {
    fn new(building: Building, candidates: Vec<Candidate>) -> Self {
        let is_tower = building.width().min(building.height()) == 1;
        let line = if is_tower { 1 } else { building.rectangle().longest_side().into() };
        let room = |jumps, line| most_settled(jumps as u32, line) as u32;
        Self {
            splits: vec![Vec::new(); building.windows() as usize],
            room: std::array::from_fn(|jumps| [room(jumps, line), room(jumps, 1)]),
            memo: vec![Known::default(); 2 * candidates.len().pow(2)],
            candidates,
        }
    }

    fn wins(&mut self, set: Set, knight: usize, jumps: u32) -> bool {
        if set.count_ones() <= jumps {
            return true;
        }
        let mixed = (set as u64 ^ ((set >> 64) as u64).rotate_left(17)).wrapping_mul(MIXER);
        let slot = ((mixed ^ knight as u64).wrapping_mul(MIXER) >> 40) as usize % self.memo.len();
        let known = self.memo[slot];
        if (known.set, known.knight, known.jumps) == (set, knight as u8, jumps as u8) {
            return known.wins;
        }
        let wins = self.winning_jump(set, knight, jumps).is_some();
        self.memo[slot] = Known { set, knight: knight as u8, jumps: jumps as u8, wins };
        wins
    }

    /// Of the jumps that win in time, the one whose largest part is smallest.
    fn winning_jump(&mut self, set: Set, knight: usize, jumps: u32) -> Option<usize> {
        self.learn_splits(knight);
        let [room, room_on_a_line] = self.room[(jumps as usize - 1).min(DEEPEST - 1)];
        // An option packs three bytes, so that it sorts by them: its largest part, the windows that
        // it leaves, and the index of its window.
        let mut options = [0_u32; Optimum::MAX_WINDOWS as usize];
        let mut count = 0;
        for (to, [warmer, colder, same]) in (0..).zip(&self.splits[knight]) {
            let warmer = (set & warmer).count_ones();
            if warmer > room {
                continue;
            }
            let colder = (set & colder).count_ones();
            let same = (set & same).count_ones();
            if colder > room || same > room_on_a_line {
                continue;
            }
            let option = warmer.max(colder).max(same) << 16 | (warmer + colder + same) << 8 | to;
            // An insertion sort, since the list is short and the library's sort is heavy in wasm.
            let mut at = count;
            while at > 0 && options[at - 1] > option {
                options[at] = options[at - 1];
                at -= 1;
            }
            options[at] = option;
            count += 1;
        }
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

    fn learn_splits(&mut self, knight: usize) {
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
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
