use super::{Belief, BuiltIn, Definition, Method};
use crate::area::Run;
use crate::game::Search;
use crate::grid::{Hint, Rectangle, Variant, Window};

pub const DEFINITION: Definition = Definition {
    max_windows: 1_000_000,
    ..Definition::new(Variant::WarmerColder, |_, _| Box::new(Kameleono::default()))
};

/// Kameleono's method, rebuilt from his account: mark each window in or out after every hint, and
/// jump to the middle of the rectangle round those still in.
///
/// Marking takes time per window, whereas the exact area takes time per hint. To show that cost,
/// this strategy does its own marking and counts the marks.
#[derive(Clone, Default)]
pub struct Kameleono {
    /// Column by column, from the top left.
    candidates: Vec<Run>,
    marked: u64,
    range: Option<Rectangle>,
}

impl Kameleono {
    /// Keeps the windows of `run` from which a bomb would give `hint`.
    fn mark(&mut self, Run { x, top, bottom }: Run, hint: Hint, search: &Search) {
        let gives_hint = |y| search.hint_from(Window::new(x, y)) == Some(hint);
        let mut y = top;
        while y <= bottom {
            let top = y;
            while y <= bottom && gives_hint(y) {
                y += 1;
            }
            if y > top {
                self.candidates.push(Run { x, top, bottom: y - 1 });
            }
            y += 1;
        }
        self.marked += u64::from(bottom.abs_diff(top)) + 1;
    }
}

impl Method for Kameleono {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        if hint == Hint::Unknown {
            let last = search.building().last();
            self.candidates.extend((0..=last.x).map(|x| Run { x, top: 0, bottom: last.y }));
        }
        for run in std::mem::take(&mut self.candidates) {
            self.mark(run, hint, search);
        }
        let ends = |run: &Run| [Window::new(run.x, run.top), Window::new(run.x, run.bottom)];
        self.range = Rectangle::around(self.candidates.iter().flat_map(ends));

        // The middle may be ruled out, and jumping there repeatedly would never end.
        let middle = self.range?.middle();
        let nearest = self.candidates.iter().map(|run| run.nearest_to(middle));
        nearest.min_by_key(|window| window.distance_squared(middle))
    }
}

impl BuiltIn for Kameleono {
    fn belief(&self) -> Belief {
        Belief { range: self.range, marked: Some(self.marked), ..Belief::default() }
    }
}
