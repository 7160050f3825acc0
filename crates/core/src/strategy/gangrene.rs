use super::{Belief, BuiltIn, Definition, Method, mirror::image};
use crate::game::Search;
use crate::grid::{Building, Hint, Rectangle, Variant, Window};

pub const DEFINITION: Definition =
    Definition::new(Variant::WarmerColder, |_, building| Box::new(Gangrene::new(building)));

/// The program with which Gangrene won the contest, jump for jump.
///
/// It is [`Mirror`](super::mirror::Mirror) with a way out of the edge trap: a jump that leaves a
/// wall goes only half as far. Its faults stay, and are noted where they arise.
#[derive(Clone)]
pub struct Gangrene {
    columns: Lines,
    rows: Lines,
    /// Where he believes that the last jump began.
    from: Option<Window>,
    target: Option<Window>,
}

/// The columns or rows that he takes to be left. There are none once `first` passes `last`.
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

    /// The move onto a column or row that he has settled. It skips the hint and forgets to note
    /// where it began, so the next hint is read against an older window: his lost turn.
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

    /// With no lines left, his program crashes here.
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

/// Where he lands on one axis. To keep off the far wall he compares with `last_column` on both
/// axes, and he steps from line 0 to line 1 even where there is none.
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
