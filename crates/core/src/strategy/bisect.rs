use super::{BuiltIn, Definition, Method};
use crate::game::Search;
use crate::grid::{Hint, Variant, Window};

pub const DEFINITION: Definition = Definition::new(Variant::Directional, |_, _| Box::new(Bisect));

/// Binary search on both axes at once: Gangrene's and Kameleono's method for the first episode.
///
/// A directional hint always leaves a rectangle, and its middle halves both sides. No jump does
/// better in the worst case.
#[derive(Clone)]
pub struct Bisect;

impl Method for Bisect {
    fn next_jump(&mut self, _: Hint, search: &Search) -> Option<Window> {
        Some(search.area().bounds()?.middle())
    }
}

impl BuiltIn for Bisect {}
