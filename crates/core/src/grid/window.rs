use std::fmt;

/// A place that the knight can jump to. `(0, 0)` is the top left, and `y` grows downward.
///
/// The coordinates are signed because a bad jump can land outside the building.
///
/// ```
/// # use knight_core::Window;
/// assert_eq!(Window::new(17, 29).to_string(), "17,29");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Window {
    /// The column, from the left.
    pub x: i32,
    /// The row, from the top.
    pub y: i32,
}

impl Window {
    /// The window in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The coordinates as `i64`, so that their products cannot overflow.
    #[doc(hidden)]
    pub fn wide(self) -> (i64, i64) {
        (self.x.into(), self.y.into())
    }

    /// The squared distance, which is an exact integer. Both windows must be in or near a building.
    #[inline(always)] // Even when optimising for size: `kameleono` calls this for every window.
    pub(crate) fn distance_squared(self, other: Self) -> i64 {
        let (x, y) = self.wide();
        let (other_x, other_y) = other.wide();
        (x - other_x).pow(2) + (y - other_y).pow(2)
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
