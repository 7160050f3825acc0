use super::{Belief, BuiltIn, Definition, Method};
use crate::game::Search;
use crate::grid::{Building, Hint, Rectangle, Variant, Window};

pub const DEFINITION: Definition =
    Definition::new(Variant::Directional, |_, building| Box::new(Kennedy::new(building)));

/// Joe Kennedy's method: keep a limit on each side, and go half way to the one ahead.
///
/// Reproduces his program jump for jump. The limits lie just outside the remaining windows, to suit
/// his rounding, but the top limit starts on row 0. That and his fixed first jump can cost a turn.
#[derive(Clone)]
pub struct Kennedy {
    limits: Rectangle,
}

impl Kennedy {
    pub fn new(building: Building) -> Self {
        let Rectangle { first, last } = building.rectangle();
        Self { limits: Rectangle { first, last: Window::new(last.x + 1, last.y + 1) } }
    }
}

impl Method for Kennedy {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        let (right, down) = hint.direction()?;
        let knight = search.knight();
        let Rectangle { first, last } = &mut self.limits;

        // The original computes its first jump from a fixed position, to pass one official test.
        let mut to = match search.previous() {
            None => Window::new(0, search.building().height() as i32 / 5),
            Some(_) => knight,
        };
        if right > 0 {
            first.x = knight.x - 1;
            to.x = forward(to.x, last.x);
        } else if right < 0 {
            last.x = knight.x + 1;
            to.x = back(to.x, first.x);
        }
        if down > 0 {
            first.y = knight.y;
            to.y = forward(to.y, last.y);
        } else if down < 0 {
            last.y = knight.y + 1;
            to.y = back(to.y, first.y);
        }
        Some(to)
    }
}

impl BuiltIn for Kennedy {
    fn belief(&self) -> Belief {
        Belief { limits: Some(self.limits), ..Belief::default() }
    }
}

fn forward(from: i32, limit: i32) -> i32 {
    from + (limit - from) / 2
}

/// Halving alone would never get from line 1 to line 0.
fn back(from: i32, limit: i32) -> i32 {
    if from == 1 { 0 } else { forward(from, limit) }
}
