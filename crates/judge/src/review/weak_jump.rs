//! Jumps that were poor in themselves, however many turns there were to spare.

use knight_core::game::Search;
use knight_core::grid::{Variant, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeakJump {
    /// Every window left gives the same hint, and the knight lands on none of them.
    TaughtNothing,
    /// Some hint leaves `kept` of `all` the windows, which is over three quarters.
    KeptWindows { kept: u64, all: u64 },
    /// The same for the longest side, which alone decides how long a directional game takes.
    KeptSide { kept: u64, all: u64 },
}

impl WeakJump {
    /// What is weak about a jump to a window inside the building, if anything is.
    pub fn of(before: &Search, to: Window) -> Option<Self> {
        let parts: Vec<_> = before.jumped(to).after_each_hint().collect();
        if parts.iter().any(|part| part.area().windows() == before.area().windows()) {
            return Some(Self::TaughtNothing);
        }
        let kept = parts.iter().map(size_to_halve).max()?;
        let all = size_to_halve(before);
        (4 * kept > 3 * all).then_some(match before.variant() {
            Variant::Directional => Self::KeptSide { kept, all },
            Variant::WarmerColder => Self::KeptWindows { kept, all },
        })
    }
}

/// What a jump should halve: the windows left, or their longest side in a directional game.
pub fn size_to_halve(search: &Search) -> u64 {
    match search.variant() {
        Variant::Directional => search.area().bounds().map_or(0, |all| all.longest_side().into()),
        Variant::WarmerColder => search.area().windows(),
    }
}
