use super::{BuiltIn, Definition, Method};
use crate::game::Search;
use crate::grid::{Hint, Window};

pub const DEFINITION: Definition =
    Definition { only_variant: None, max_windows: u64::MAX, start: |_, _| Box::new(Linear) };

/// Linear search, for comparison with binary search. Scans each column downward, from the left.
#[derive(Clone)]
pub struct Linear;

impl Method for Linear {
    fn next_jump(&mut self, _: Hint, search: &Search) -> Option<Window> {
        search.area().runs().next().map(|run| Window::new(run.x, run.top))
    }
}

impl BuiltIn for Linear {}
