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
        let set = area.iter().fold(0, |set: Set, window| set | 1 << index(window));
        let mut minimax = Minimax::new(building, set);
        (1..).find_map(|jumps| {
            let to = minimax.winning_jump(set, index(knight), jumps)?;
            Some(Self { jumps, first: minimax.windows[to] })
        })
    }
}

/// One bit for each window of the building.
type Set = u128;

/// The most jumps that any small building takes, with room to spare.
const DEEPEST: usize = 12;

struct Minimax {
    windows: Vec<Window>,
    /// The windows that were left when the search began. No other matters.
    left: Vec<usize>,
    /// For a knight's window, what a jump to each window makes warmer and colder. Made on demand.
    sides: Vec<Vec<[Set; 2]>>,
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
    fn new(building: Building, set: Set) -> Self {
        let (count, height) = (building.windows() as i32, building.height() as i32);
        let is_tower = building.width().min(building.height()) == 1;
        let line = if is_tower { 1 } else { building.rectangle().longest_side().into() };
        Self {
            windows: (0..count).map(|at| Window::new(at / height, at % height)).collect(),
            left: (0..count as usize).filter(|at| set >> at & 1 == 1).collect(),
            sides: vec![Vec::new(); count as usize],
            room: std::array::from_fn(|jumps| {
                [line, 1].map(|line| most_settled(jumps as u32, line) as u32)
            }),
            memo: vec![Known::default(); (set.count_ones() as usize).pow(2).next_power_of_two()],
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

    /// Of the jumps that win in time, the one whose larger side is smallest.
    fn winning_jump(&mut self, set: Set, knight: usize, jumps: u32) -> Option<usize> {
        self.learn_sides(knight);
        let [room, room_on_a_line] = self.room[(jumps as usize - 1).min(DEEPEST - 1)];
        let size = set.count_ones();
        let mut options = [0_u32; Optimum::MAX_WINDOWS as usize];
        let mut count = 0;
        for (to, [warmer, colder]) in self.sides[knight].iter().enumerate() {
            let (warmer, colder) = ((set & warmer).count_ones(), (set & colder).count_ones());
            let lands = (set >> to) as u32 & 1;
            let same = size - warmer - colder - lands;
            if to != knight && warmer.max(colder) <= room && same <= room_on_a_line {
                options[count] =
                    warmer.max(colder).max(same) << 16 | (warmer + colder + same) << 8 | to as u32;
                count += 1;
            }
        }
        // Few options are ever tried, so picking each beats sorting them all.
        while let Some(best) = options[..count].iter_mut().min() {
            let to = (*best & 0xff) as usize;
            *best = u32::MAX;
            if to == 0xff {
                break;
            }
            let [warmer, colder] = self.sides[knight][to].map(|side| set & side);
            let same = set & !(warmer | colder | 1 << to);
            let is_warmer_larger = warmer.count_ones() > colder.count_ones();
            let parts =
                if is_warmer_larger { [warmer, colder, same] } else { [colder, warmer, same] };
            if parts.into_iter().all(|part| self.wins(part, to, jumps - 1)) {
                return Some(to);
            }
        }
        None
    }

    fn learn_sides(&mut self, knight: usize) {
        if !self.sides[knight].is_empty() {
            return;
        }
        let from = self.windows[knight];
        let sides = |to: &Window| {
            let [mut warmer, mut colder] = [0; 2];
            for &at in &self.left {
                let window = self.windows[at];
                let gain = from.distance_squared(window) - to.distance_squared(window);
                warmer |= Set::from(gain > 0 && window != *to) << at;
                colder |= Set::from(gain < 0) << at;
            }
            [warmer, colder]
        };
        self.sides[knight] = self.windows.iter().map(sides).collect();
    }
}

/// 2^64 over the golden ratio, as in Fibonacci hashing.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
