use super::{Belief, BuiltIn, Definition, Method};
use crate::game::Search;
use crate::grid::{Hint, Rectangle, Variant, Window};

pub const DEFINITION: Definition =
    Definition::new(Variant::WarmerColder, |_, _| Box::new(Mirror::default()));

/// Gangrene's first idea: find the column and then the row, each by jumping to the knight's mirror
/// image about the middle of what is left.
///
/// Near a wall the image is outside, so the jump stops at the wall and its bisector misses the
/// middle, or often the whole area. This is the edge trap, which costs two jumps per halving.
#[derive(Clone, Default)]
pub struct Mirror {
    belief: Belief,
}

impl Method for Mirror {
    fn next_jump(&mut self, _: Hint, search: &Search) -> Option<Window> {
        let range @ Rectangle { first, last } = search.area().bounds()?;
        let knight = search.knight();
        let target = if range.width() > 1 {
            Window::new(image(knight.x, first.x, last.x), knight.y)
        } else if range.height() > 1 {
            Window::new(knight.x, image(knight.y, first.y, last.y))
        } else {
            first
        };
        self.belief = Belief { range: Some(range), target: Some(target), ..Belief::default() };
        Some(search.building().clamp(target))
    }
}

impl BuiltIn for Mirror {
    fn belief(&self) -> Belief {
        self.belief
    }
}

/// The mirror image of `at` about the middle of `first..=last`. From the middle itself, returns the
/// next line so that the knight still moves.
pub fn image(at: i32, first: i32, last: i32) -> i32 {
    let image = first + last - at;
    if image == at { at + 1 } else { image }
}
