use super::Search;
use crate::area::Optimum;
use crate::grid::{Variant, Window};

/// A proven lower bound on the jumps that a search still needs against its worst bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    /// No strategy is sure to land on the bomb in fewer.
    pub jumps: u32,
    /// Whether some strategy is known to need no more, which makes this the optimum.
    pub is_exact: bool,
    /// A jump that keeps to the optimum, if that is known and no hint is due first.
    pub optimal_jump: Option<Window>,
}

impl Search {
    /// The floor for a knight who has heard the hint for his last jump. It is exact in directional
    /// games, and in warmer-colder buildings of up to [`Optimum::MAX_WINDOWS`].
    ///
    /// Before the first directional hint, it is that of the worst hint.
    pub fn floor(&self) -> Floor {
        let area = self.area();
        match self.variant() {
            Variant::Directional if self.parts().len() > 1 => {
                let parts = self.hints_due().iter().filter_map(|hint| self.after(*hint));
                let jumps = parts.map(|part| part.area().directional_floor()).max();
                Floor { jumps: jumps.unwrap_or(0), is_exact: true, optimal_jump: None }
            }
            Variant::Directional => Floor {
                jumps: area.directional_floor(),
                is_exact: true,
                optimal_jump: area.bounds().map(|all| all.middle()),
            },
            Variant::WarmerColder => match Optimum::search(area, self.knight(), self.building()) {
                Some(Optimum { jumps, first }) => {
                    Floor { jumps, is_exact: true, optimal_jump: Some(first) }
                }
                None => {
                    Floor { jumps: area.warmer_colder_floor(), is_exact: false, optimal_jump: None }
                }
            },
        }
    }
}
