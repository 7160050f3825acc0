//! What a built-in strategy supplies besides its [`Method`].

use super::Method;
use crate::grid::{Building, Rectangle, Variant, Window};

/// Each strategy's module exports one as `DEFINITION`.
pub struct Definition {
    /// `None` if the strategy plays both variants.
    pub only_variant: Option<Variant>,
    /// Larger buildings are rejected.
    pub max_windows: u64,
    pub start: Start,
}

/// Creates the method for a new game.
type Start = fn(Variant, Building) -> Box<dyn BuiltIn>;

impl Definition {
    /// A strategy for one variant, in buildings of any size.
    pub const fn new(variant: Variant, start: Start) -> Self {
        Self { only_variant: Some(variant), max_windows: u64::MAX, start }
    }
}

/// A method that the page can visualise. Its jumps must be identical natively and in wasm.
pub trait BuiltIn: Method {
    /// The internal state behind the latest jump.
    fn belief(&self) -> Belief {
        Belief::default()
    }
}

dyn_clone::clone_trait_object!(BuiltIn);

/// A strategy's internal state, for drawing beside the true search area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Belief {
    /// The rows and columns that the strategy will not jump past, possibly outside the building.
    pub limits: Option<Rectangle>,
    /// The windows that the strategy considers possible.
    pub range: Option<Rectangle>,
    /// The point that the strategy aims at or mirrors about, before clamping to the building.
    pub target: Option<Window>,
    /// How many times the strategy has marked a window in or out.
    pub marked: Option<u64>,
}
