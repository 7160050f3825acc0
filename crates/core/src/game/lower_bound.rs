use super::{Level, Search};
use crate::area::Optimum;
use crate::grid::Variant;

/// A proven lower bound on the jumps that a search still needs in the worst case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Floor {
    /// No strategy can guarantee a win in fewer jumps.
    pub jumps: u32,
    /// Whether some strategy is known to achieve this bound, which makes it the optimum.
    pub is_exact: bool,
}

impl Level {
    /// A lower bound on the worst-case jumps of any strategy. The bound is exact in directional
    /// games, and in warmer-colder buildings of up to 100 windows.
    ///
    /// The level's bomb and turns are ignored. A later release may prove a higher bound.
    pub fn floor(self) -> Floor {
        Search::opening(self).floor()
    }
}

impl Search {
    /// The lower bound after the hint for the latest jump. The bound is exact in directional games,
    /// and in warmer-colder buildings of up to [`Optimum::MAX_WINDOWS`].
    ///
    /// Before the first directional hint, assumes the worst hint.
    #[doc(hidden)]
    pub fn floor(&self) -> Floor {
        let area = self.area();
        let exactly = |jumps| Floor { jumps, is_exact: true };
        match self.variant() {
            // If the hint was already applied, it is the only one possible and changes nothing.
            Variant::Directional => exactly(
                self.after_each_hint()
                    .map(|part| part.area().directional_lower_bound())
                    .max()
                    .unwrap_or(0),
            ),
            Variant::WarmerColder => match Optimum::search(area, self.knight(), self.building()) {
                Some(optimum) => exactly(optimum.jumps),
                None => Floor { jumps: area.warmer_colder_lower_bound(), is_exact: false },
            },
        }
    }
}
