//! Jumps that were poor in themselves, however many turns there were to spare.

use crate::game::Search;
use crate::grid::{Variant, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeakJump {
    /// Every window left gives the same hint, and the knight lands on none of them.
    TaughtNothing,
    /// Some hint leaves `most`, which is over three quarters of `all`. Those count windows, or in a
    /// directional game the longest side, since that alone decides how long it takes.
    SplitBadly { most: u64, all: u64 },
}

impl WeakJump {
    /// The flaw of a jump to a window inside the building.
    pub fn of(before: &Search, to: Window) -> Option<Self> {
        let parts: Vec<_> = before.jumped(to).after_each_hint().collect();
        if parts.iter().any(|part| part.area().windows() == before.area().windows()) {
            return Some(Self::TaughtNothing);
        }
        let most = parts.iter().map(size).max()?;
        let all = size(before);
        (4 * most > 3 * all).then_some(Self::SplitBadly { most, all })
    }
}

fn size(search: &Search) -> u64 {
    match search.variant() {
        Variant::Directional => search.area().bounds().map_or(0, |all| all.longest_side().into()),
        Variant::WarmerColder => search.area().windows(),
    }
}
