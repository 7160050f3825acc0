use super::{Level, Search};
use crate::area::Optimum;
use crate::grid::Variant;

/// A proven lower bound on the jumps that a search still needs against its worst bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Floor {
    /// No strategy is sure to land on the bomb in fewer.
    pub jumps: u32,
    /// Whether some strategy is known to need no more, which makes this the optimum.
    pub is_exact: bool,
}

impl Level {
    /// The fewest jumps that any strategy could need against its worst bomb. It is exact in
    /// directional games, and in warmer-colder buildings of up to 100 windows.
    ///
    /// The level's own bomb and turns make no difference. A later release may prove a higher floor.
    pub fn floor(self) -> Floor {
        Search::opening(self).floor()
    }
}

impl Search {
    /// The floor for a knight who has heard the hint for his last jump. It is exact in directional
    /// games, and in warmer-colder buildings of up to [`Optimum::MAX_WINDOWS`].
    ///
    /// Before the first directional hint, it is that of the worst hint.
    #[doc(hidden)]
    pub fn floor(&self) -> Floor {
        let area = self.area();
        let exactly = |jumps| Floor { jumps, is_exact: true };
        match self.variant() {
            // A hint that has been heard already is the only one left, and changes nothing.
            Variant::Directional => exactly(
                self.after_each_hint()
                    .map(|part| part.area().directional_lower_bound())
                    .max()
                    .unwrap_or(0),
            ),
            Variant::WarmerColder => match Optimum::search(area, self.knight(), self.building()) {
                Some(optimum) => exactly(optimum.jumps),
                None => Floor { jumps: area.warmer_colder_floor(), is_exact: false },
            },
        }
    }
}
