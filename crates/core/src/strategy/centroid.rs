use super::{Belief, BuiltIn, Definition, Method};
use crate::game::Search;
use crate::grid::{Hint, Variant, Window};

pub const DEFINITION: Definition =
    Definition::new(Variant::WarmerColder, |_, _| Box::new(Centroid::default()));

/// What Kameleono wished he had written: keep the polygon, and jump to its centre.
///
/// A hint cuts half way along the jump, not where it lands. So from centre to centre the cuts are
/// uneven, and a jump from far outside the polygon may not cut it at all.
#[derive(Clone, Default)]
pub struct Centroid {
    centre: Option<Window>,
}

impl Method for Centroid {
    fn next_jump(&mut self, _: Hint, search: &Search) -> Option<Window> {
        self.centre = search.area().centre();
        search.area().near(self.centre?)
    }
}

impl BuiltIn for Centroid {
    fn belief(&self) -> Belief {
        Belief { target: self.centre, ..Belief::default() }
    }
}
