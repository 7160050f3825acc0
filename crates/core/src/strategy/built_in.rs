//! What a built-in strategy supplies besides its [`Method`].

use super::Method;
use crate::grid::{Building, Rectangle, Variant, Window};

/// Each strategy's module has one, named `DEFINITION`.
pub struct Definition {
    /// `None` if it plays both.
    pub only_variant: Option<Variant>,
    /// It refuses a building with more.
    pub max_windows: u64,
    pub start: Start,
}

/// Makes the method for a new game.
type Start = fn(Variant, Building) -> Box<dyn BuiltIn>;

impl Definition {
    /// A strategy for one variant, in buildings of any size.
    pub const fn new(variant: Variant, start: Start) -> Self {
        Self { only_variant: Some(variant), max_windows: u64::MAX, start }
    }
}

/// A method that the page can show. It must make the same jumps natively and in wasm.
pub trait BuiltIn: Method {
    /// What it had in mind when it chose its last jump.
    fn belief(&self) -> Belief {
        Belief::default()
    }
}

dyn_clone::clone_trait_object!(BuiltIn);

/// What a strategy itself believes, for drawing beside the true search area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Belief {
    /// The rows and columns that it will not jump past. They may lie outside the building.
    pub limits: Option<Rectangle>,
    /// The windows that it takes to be left.
    pub range: Option<Rectangle>,
    /// The point that it aims at or mirrors about, before any clamping to the building.
    pub target: Option<Window>,
    /// How many times it has marked a window in or out.
    pub marked: Option<u64>,
}
