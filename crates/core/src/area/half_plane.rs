use crate::grid::Window;

/// The windows with `a·x + b·y ≤ c`. Those on the boundary are inside.
///
/// Every hint is an intersection of half-planes. Within a building, `a` and `b` stay under 2^18 and
/// `c` under 2^35, so the products that compare two half-planes fit in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HalfPlane {
    pub a: i64,
    pub b: i64,
    pub c: i64,
}

impl HalfPlane {
    pub fn x_at_most(x: i32) -> Self {
        Self { a: 1, b: 0, c: x.into() }
    }

    pub fn x_at_least(x: i32) -> Self {
        Self::x_at_most(x - 1).complement()
    }

    pub fn y_at_most(y: i32) -> Self {
        Self { a: 0, b: 1, c: y.into() }
    }

    /// The windows strictly nearer to `near` than to `far`. Empty if the two are equal.
    pub fn nearer(near: Window, far: Window) -> Self {
        // In |w − near|² < |w − far|² the squares of w cancel: 2·w·(far − near) < |far|² − |near|².
        let (near_x, near_y) = near.wide();
        let (far_x, far_y) = far.wide();
        let gap = far_x * far_x + far_y * far_y - near_x * near_x - near_y * near_y;
        Self { a: far_x - near_x, b: far_y - near_y, c: (gap - 1).div_euclid(2) }
    }

    /// Every window outside this half-plane.
    pub fn complement(self) -> Self {
        Self { a: -self.a, b: -self.b, c: -self.c - 1 }
    }
}
