use super::{Belief, BuiltIn, Definition, Method, mirror::image};
use crate::game::Search;
use crate::grid::{Building, Hint, Rectangle, Variant, Window};

pub const DEFINITION: Definition =
    Definition::new(Variant::WarmerColder, |_, building| Box::new(Gangrene::new(building)));

/// The program with which Gangrene won the contest, jump for jump.
///
/// This is [`Mirror`](super::mirror::Mirror) with a fix for the edge trap: a jump from a wall goes
/// only half as far. The original's bugs are preserved, and noted where they occur.
#[derive(Clone)]
pub struct Gangrene {
    columns: Lines,
    rows: Lines,
    /// The program's record of where the previous jump began.
    from: Option<Window>,
    target: Option<Window>,
}

/// The columns or rows that the program considers possible. Empty once `first` passes `last`.
#[derive(Clone, Copy)]
struct Lines {
    first: i32,
    last: i32,
}

impl Gangrene {
    pub fn new(building: Building) -> Self {
        let last = building.last();
        let columns = Lines { first: 0, last: last.x };
        let rows = Lines { first: 0, last: last.y };
        Self { columns, rows, from: None, target: None }
    }

    /// The move onto a solved column or row. The original ignores the hint here and does not update
    /// `from`, so it compares the next hint with a stale window and wastes a turn.
    fn settled(&self, knight: Window) -> Option<Window> {
        let column = self.columns.only().map(|x| Window::new(x, knight.y));
        let row = self.rows.only().map(|y| Window::new(knight.x, y));
        column.into_iter().chain(row).find(|to| *to != knight)
    }
}

impl Method for Gangrene {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        let knight = search.knight();
        let wall = search.building().last();
        let from = *self.from.get_or_insert(knight);
        self.target = None;
        if let Some(to) = self.settled(knight) {
            return Some(to);
        }
        if from.x != knight.x {
            self.columns.narrow(hint, from.x, knight.x);
        } else {
            self.rows.narrow(hint, from.y, knight.y);
        }
        self.from = Some(knight);

        let mut target = knight;
        let mut to = knight;
        if self.columns.first < self.columns.last {
            target.x = self.columns.image(knight.x)?;
            to.x = damped(knight.x, target.x, wall.x, wall.x);
        } else {
            target.y = self.rows.image(knight.y)?;
            to.y = damped(knight.y, target.y, wall.y, wall.x);
        }
        self.target = Some(target);
        Some(to)
    }
}

impl BuiltIn for Gangrene {
    fn belief(&self) -> Belief {
        let first = Window::new(self.columns.first, self.rows.first);
        let last = Window::new(self.columns.last, self.rows.last);
        let range = (first.x <= last.x && first.y <= last.y).then_some(Rectangle { first, last });
        Belief { range, target: self.target, ..Belief::default() }
    }
}

impl Lines {
    fn only(self) -> Option<i32> {
        (self.first == self.last).then_some(self.first)
    }

    /// Returns `None` if no lines are left, where the original crashes.
    fn image(self, at: i32) -> Option<i32> {
        (self.first <= self.last).then(|| image(at, self.first, self.last))
    }

    fn narrow(&mut self, hint: Hint, from: i32, to: i32) {
        let (near, far) = match hint {
            Hint::Warmer => (to, from),
            Hint::Colder => (from, to),
            Hint::Same => {
                return *self = Self { first: from.midpoint(to), last: from.midpoint(to) };
            }
            _ => return,
        };
        if near <= far {
            self.last = if near == far { -1 } else { self.last.min((near + far - 1) / 2) };
        } else {
            self.first = self.first.max((near + far) / 2 + 1);
        }
    }
}

/// The landing position on one axis. The original has two bugs: it compares with `last_column` on
/// both axes, and it steps from line 0 to line 1 even if there is no line 1.
fn damped(at: i32, target: i32, wall: i32, last_column: i32) -> i32 {
    let clamped = target.min(wall).max(0);
    if at != 0 && at != wall {
        return clamped;
    }
    match clamped.midpoint(at) {
        0 => 1,
        half if half == last_column => half - 1,
        half => half,
    }
}
