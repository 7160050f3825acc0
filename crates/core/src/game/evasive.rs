//! How the evasive bomb chooses its hints. Stored links replay by these rules, so they must never
//! change. `docs/formats.md` specifies them.

use std::cmp::Reverse;

use super::Search;
use crate::grid::{Hint, Variant};

impl Search {
    /// The hint that leaves the longest side (directional only), then the most windows. A tie goes
    /// to the first of `U UR R DR D DL L UL`, or of `COLDER WARMER SAME`.
    ///
    /// Returns `None` if the knight is on the last window.
    #[doc(hidden)]
    pub fn evasive_hint(&self) -> Option<Hint> {
        let longest_side = |hint| match self.variant() {
            Variant::Directional => self.area_after(hint).bounds().map(|all| all.longest_side()),
            Variant::WarmerColder => None,
        };
        let parts = self.parts().into_iter();
        Some(parts.min_by_key(|part| Reverse((longest_side(part.hint), part.windows)))?.hint)
    }

    /// A random one of the hints that leave the highest lower bound, so that every seed gives an
    /// equally hard game. `step` is the number of jumps made so far.
    ///
    /// Returns `None` if the knight is on the last window.
    pub(crate) fn seeded_evasive_hint(&self, seed: u32, step: usize) -> Option<Hint> {
        let with_bound = |&hint| Some((hint, self.after(hint)?.floor().jumps));
        let mut hints: Vec<(Hint, u32)> =
            self.allowed_hints().iter().filter_map(with_bound).collect();
        let highest = hints.iter().map(|&(_, bound)| bound).max()?;
        hints.retain(|&(_, bound)| bound == highest);
        let random = split_mix((u64::from(seed) << 32) + step as u64);
        Some(hints[(random % hints.len() as u64) as usize].0)
    }
}

/// One output of SplitMix64. A library's generator could change between its versions.
fn split_mix(state: u64) -> u64 {
    let z = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}
