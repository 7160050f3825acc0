use super::{Belief, Method};
use crate::game::Search;
use crate::grid::{Hint, Rectangle, Window};

/// Kameleono's method, rebuilt from his account: mark each window in or out after every hint, and
/// jump to the middle of the rectangle round those still in.
///
/// The marking is the lesson. It takes time for each window, where the exact area takes time only
/// for each hint, so this strategy does its own marking and counts it.
#[derive(Clone, Default)]
pub struct Kameleono {
    still_in: Vec<Window>,
    marked: u64,
    range: Option<Rectangle>,
}

impl Kameleono {
    pub const MAX_WINDOWS: u64 = 1_000_000;
}

impl Method for Kameleono {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        if hint == Hint::Unknown {
            let (building, last) = (search.building(), search.building().last());
            self.still_in.reserve_exact(building.windows() as usize);
            for x in 0..=last.x {
                self.still_in.extend((0..=last.y).map(|y| Window::new(x, y)));
            }
        }
        self.marked += self.still_in.len() as u64;
        self.still_in.retain(|window| search.hint_from(*window) == Some(hint));
        self.range = Rectangle::around(self.still_in.iter().copied());

        // The middle may be out, and jumping there again and again would never end.
        let middle = self.range?.middle();
        self.still_in.iter().copied().min_by_key(|window| window.distance_squared(middle))
    }

    fn belief(&self) -> Belief {
        Belief { range: self.range, marked: Some(self.marked), ..Belief::default() }
    }
}
