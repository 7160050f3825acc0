//! Jumps that were poor in themselves, however many turns there were to spare.

use super::cut::size;
use knight_core::game::Search;
use knight_core::grid::{Variant, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeakJump {
    /// Every window left gives the same hint, and the knight lands on none of them.
    TaughtNothing,
    /// Some hint leaves `most` of `all` the windows, which is over three quarters.
    KeptWindows { most: u64, all: u64 },
    /// The same for the longest side, which alone decides how long a directional game takes.
    KeptSide { most: u64, all: u64 },
}

impl WeakJump {
    /// What is weak about a jump to a window inside the building, if anything is.
    pub fn of(before: &Search, to: Window) -> Option<Self> {
        let parts: Vec<_> = before.jumped(to).after_each_hint().collect();
        if parts.iter().any(|part| part.area().windows() == before.area().windows()) {
            return Some(Self::TaughtNothing);
        }
        let most = parts.iter().map(size).max()?;
        let all = size(before);
        (4 * most > 3 * all).then_some(match before.variant() {
            Variant::Directional => Self::KeptSide { most, all },
            Variant::WarmerColder => Self::KeptWindows { most, all },
        })
    }
}
