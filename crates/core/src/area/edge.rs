//! The top or bottom edge of a strip. Two Euclid-like algorithms count the windows under a slanted
//! edge and find its corners, both in logarithmic time.

use super::HalfPlane;

/// A line that is not vertical: `y = (slope·x + offset) / scale`, with a positive `scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    slope: i64,
    offset: i64,
    scale: i64,
}

impl Edge {
    /// The line through the windows of row `y`.
    pub fn horizontal(y: i64) -> Self {
        Self { slope: 0, offset: y, scale: 1 }
    }

    /// The boundary of a half-plane whose `b` is not zero.
    pub fn of(HalfPlane { a, b, c }: HalfPlane) -> Self {
        Self { slope: -a * b.signum(), offset: c * b.signum(), scale: b.abs() }
    }

    /// The same line with `y` negated, which turns rounding up into rounding down.
    pub fn flipped(self) -> Self {
        Self { slope: -self.slope, offset: -self.offset, ..self }
    }

    /// The last row at or above the line in column `x`.
    pub fn floor(self, x: i64) -> i64 {
        (self.slope * x + self.offset).div_euclid(self.scale)
    }

    /// The first row at or below the line in column `x`.
    pub fn ceiling(self, x: i64) -> i64 {
        -self.flipped().floor(x)
    }

    /// The columns in which this line is at or above `other`.
    pub fn above(self, other: Self) -> HalfPlane {
        HalfPlane {
            a: self.slope * other.scale - other.slope * self.scale,
            b: 0,
            c: other.offset * self.scale - self.offset * other.scale,
        }
    }

    /// The sum of [`Self::floor`] over the columns `left..=right`, in logarithmic time.
    ///
    /// The sum counts the lattice points under a line. The integer part of the slope gives an
    /// arithmetic series. The remainder is counted by rows instead of columns, which swaps slope
    /// and scale as Euclid's algorithm does.
    pub fn floor_sum(self, left: i64, right: i64) -> i64 {
        if self.slope == 0 {
            return self.floor(left) * (right - left + 1);
        }
        let Self { mut slope, mut scale, .. } = self;
        let mut offset = self.slope * left + self.offset;
        let mut columns = right - left + 1;
        let mut sum = 0;
        loop {
            sum += slope.div_euclid(scale) * (columns * (columns - 1) / 2);
            sum += offset.div_euclid(scale) * columns;
            slope = slope.rem_euclid(scale);
            let max_numerator = slope * columns + offset.rem_euclid(scale);
            if max_numerator < scale {
                return sum;
            }
            columns = max_numerator / scale;
            offset = max_numerator % scale;
            std::mem::swap(&mut slope, &mut scale);
        }
    }

    /// Calls `visit` with each column of `left..=right` in which the hull of the points `(x,
    /// floor(x))` can have a corner. There are logarithmically many.
    pub fn corner_columns(self, left: i64, right: i64, mut visit: impl FnMut(i64)) {
        if self.slope == 0 {
            visit(left);
            visit(right);
        } else {
            self.approach(left, right, &mut visit);
            self.approach(right, left, &mut visit);
        }
    }

    /// Walks from column `from` toward `to`, through points that lie ever closer to the line.
    ///
    /// The gap between the line and the point under it is a remainder modulo `scale`. The shortest
    /// strides that change the gap by a small amount come from the slope's continued fraction.
    fn approach(self, from: i64, to: i64, mut visit: impl FnMut(i64)) {
        let sign = if from <= to { 1 } else { -1 };
        let mut x = from;
        let mut gap = (self.slope * x + self.offset).rem_euclid(self.scale);
        let mut narrow = Stride { columns: 1, gap: (-sign * self.slope).rem_euclid(self.scale) };
        let mut widen = Stride { columns: 0, gap: self.scale };
        visit(x);
        while gap > 0 && narrow.gap > 0 && narrow.columns <= (to - x).abs() {
            if narrow.gap <= gap {
                let strides = (gap / narrow.gap).min((to - x).abs() / narrow.columns);
                x += sign * strides * narrow.columns;
                gap -= strides * narrow.gap;
                visit(x);
            } else if widen.gap > narrow.gap {
                widen.refine(narrow, (widen.gap - 1) / narrow.gap);
            } else {
                let enough = (narrow.gap - gap + widen.gap - 1) / widen.gap;
                narrow.refine(widen, enough.min(narrow.gap / widen.gap));
            }
        }
    }
}

/// A move along an edge by some `columns`, and by how much it changes the `gap` to the line.
#[derive(Clone, Copy)]
struct Stride {
    columns: i64,
    gap: i64,
}

impl Stride {
    /// Adds strides that change the gap the other way, so that the total change is finer.
    fn refine(&mut self, opposite: Self, times: i64) {
        self.columns += times * opposite.columns;
        self.gap -= times * opposite.gap;
    }
}
