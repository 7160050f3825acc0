use super::{HalfPlane, edge::Edge};
use crate::grid::Window;

/// The windows of column `x` from row `top` to row `bottom`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub x: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Run {
    pub fn windows(self) -> impl Iterator<Item = Window> {
        (self.top..=self.bottom).map(move |y| Window::new(self.x, y))
    }

    pub fn nearest_to(self, target: Window) -> Window {
        Window::new(self.x, target.y.min(self.bottom).max(self.top))
    }
}

/// The windows of the columns `left..=right` that lie between two lines or on them.
///
/// In these columns `top` is never below `bottom`. A column of a sliver may still hold no window,
/// but the first and the last always do.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    left: i64,
    right: i64,
    top: Edge,
    bottom: Edge,
}

impl Strip {
    pub fn rectangle(first: Window, last: Window) -> Self {
        let (left, top) = first.wide();
        let (right, bottom) = last.wide();
        Self { left, right, top: Edge::horizontal(top), bottom: Edge::horizontal(bottom) }
    }

    pub fn windows(&self) -> u64 {
        let Self { left, right, top, bottom } = *self;
        let between = bottom.floor_sum(left, right) + top.flipped().floor_sum(left, right);
        (between + right - left + 1) as u64
    }

    pub fn contains(&self, window: Window) -> bool {
        let x = window.x.into();
        (self.left..=self.right).contains(&x)
            && self.run(x).is_some_and(|run| (run.top..=run.bottom).contains(&window.y))
    }

    /// The part inside `plane`: two strips, left and right, if the new edge crosses an old one.
    pub fn cut(self, plane: HalfPlane) -> [Option<Self>; 2] {
        if plane.b == 0 {
            return [self.columns(plane).trimmed(), None];
        }
        let edge = Edge::of(plane);
        let (untouched, reshaped) = if plane.b > 0 {
            (self.bottom.above(edge), Self { bottom: edge, ..self })
        } else {
            (edge.above(self.top), Self { top: edge, ..self })
        };
        let reshaped =
            reshaped.columns(untouched.complement()).columns(reshaped.top.above(reshaped.bottom));
        let kept = self.columns(untouched).trimmed();
        let reshaped = reshaped.trimmed();
        if untouched.a > 0 { [kept, reshaped] } else { [reshaped, kept] }
    }

    /// Merges `next` into this strip if it continues between the same two lines. Returns whether it
    /// was merged.
    pub fn try_merge(&mut self, next: &Self) -> bool {
        let is_continuation =
            next.left == self.right + 1 && next.top == self.top && next.bottom == self.bottom;
        if is_continuation {
            self.right = next.right;
        }
        is_continuation
    }

    /// Splits the strip around `window`, which must be inside: the columns on each side, and the
    /// windows above and below.
    pub fn without(self, window: Window) -> [Option<Self>; 4] {
        let Window { x, y } = window;
        let run = self.run(x.into()).unwrap_or(Run { x, top: y, bottom: y });
        let column = Self { left: x.into(), right: x.into(), ..self };
        [
            self.columns(HalfPlane::x_at_most(x - 1)).trimmed(),
            (run.top < y).then_some(Self { bottom: Edge::horizontal((y - 1).into()), ..column }),
            (y < run.bottom).then_some(Self { top: Edge::horizontal((y + 1).into()), ..column }),
            self.columns(HalfPlane::x_at_least(x + 1)).trimmed(),
        ]
    }

    /// Calls `visit` with a subset of the windows that includes every corner of their convex hull.
    pub fn corners(&self, mut visit: impl FnMut(Window)) {
        let Self { left, right, top, bottom } = *self;
        let mut visit = |x: i64, y: i64| visit(Window::new(x as i32, y as i32));
        top.flipped().corner_columns(left, right, |x| visit(x, top.ceiling(x)));
        bottom.corner_columns(left, right, |x| visit(x, bottom.floor(x)));
    }

    /// The columns that hold windows, from left to right.
    pub fn runs(self) -> impl Iterator<Item = Run> {
        std::iter::successors(Some(self), |rest| Self { left: rest.left + 1, ..*rest }.trimmed())
            .filter_map(|rest| rest.run(rest.left))
    }

    /// The nearest column that holds windows on each side of column `x`, or that column itself.
    pub fn runs_beside(self, x: i32) -> impl Iterator<Item = Run> {
        let before = self.columns(HalfPlane::x_at_most(x)).trimmed();
        let after = self.columns(HalfPlane::x_at_least(x)).trimmed();
        let before = before.and_then(|part| part.run(part.right));
        before.into_iter().chain(after.and_then(|part| part.run(part.left)))
    }

    fn run(&self, x: i64) -> Option<Run> {
        let top = self.top.ceiling(x);
        let bottom = self.bottom.floor(x);
        (top <= bottom).then_some(Run { x: x as i32, top: top as i32, bottom: bottom as i32 })
    }

    /// The columns inside a half-plane whose `b` is zero. The caller must trim the result.
    fn columns(self, HalfPlane { a, c, .. }: HalfPlane) -> Self {
        match a {
            1.. => Self { right: self.right.min(c.div_euclid(a)), ..self },
            ..0 => Self { left: self.left.max(-c.div_euclid(-a)), ..self },
            0 if c < 0 => Self { right: -1, ..self },
            0 => self,
        }
    }

    /// Removes empty columns from both ends. Returns `None` if no window is left.
    fn trimmed(mut self) -> Option<Self> {
        if self.left > self.right {
            return None;
        }
        if self.run(self.left).is_none() {
            let is_empty_up_to = |right| Self { right, ..self }.windows() == 0;
            if is_empty_up_to(self.right) {
                return None;
            }
            self.left = first_to_fail(self.left, self.right, is_empty_up_to);
        }
        if self.run(self.right).is_none() {
            let is_empty_from = |left| Self { left, ..self }.windows() == 0;
            self.right = first_to_fail(self.right, self.left, is_empty_from);
        }
        Some(self)
    }
}

/// Bisects between a column that passes a test and one that fails it, in either order.
fn first_to_fail(mut passing: i64, mut failing: i64, passes: impl Fn(i64) -> bool) -> i64 {
    while passing.abs_diff(failing) > 1 {
        let middle = passing.midpoint(failing);
        if passes(middle) {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    failing
}
