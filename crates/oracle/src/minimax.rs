use std::collections::HashMap;

use crate::{every_window, hint};
use knight_core::{Building, Variant, Window};

/// Minimax without pruning, over lists of windows.
pub struct PlainMinimax {
    variant: Variant,
    building: Building,
    cache: HashMap<(Vec<Window>, Window, u32), bool>,
}

impl PlainMinimax {
    pub fn new(variant: Variant, building: Building) -> Self {
        Self { variant, building, cache: HashMap::new() }
    }

    pub fn wins(&mut self, bombs: &[Window], knight: Window, jumps: u32) -> bool {
        if bombs.is_empty() || jumps == 0 {
            return bombs.is_empty();
        }
        let key = (bombs.to_vec(), knight, jumps);
        if let Some(&wins) = self.cache.get(&key) {
            return wins;
        }
        let wins = every_window(self.building).any(|to| self.wins_by(bombs, knight, to, jumps));
        self.cache.insert(key, wins);
        wins
    }

    pub fn wins_by(&mut self, bombs: &[Window], from: Window, to: Window, jumps: u32) -> bool {
        let mut parts = HashMap::<_, Vec<_>>::new();
        for &bomb in bombs.iter().filter(|bomb| **bomb != to) {
            parts.entry(hint(self.variant, from, to, bomb)).or_default().push(bomb);
        }
        parts.values().all(|part| self.wins(part, to, jumps - 1))
    }
}
