//! The shape that horizontal, vertical and diagonal cuts leave.
//!
//! The planner uses only these cuts, because each one takes the knight to an exact window from any
//! position, and each `SAME` line is dense with windows.

use crate::grid::{Hint, Rectangle, Window};

/// The four jump directions. They cut the measures `x`, `y`, `x + y` and `x − y`.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The maximum windows that two jumps can search. Up to this many are classified individually,
/// which works for a jump at any angle.
pub const MAX_ENUMERATED_WINDOWS: i64 = 4;

pub fn measure(direction: usize, window: Window) -> i32 {
    DIRECTIONS[direction].0 * window.x + DIRECTIONS[direction].1 * window.y
}

/// The windows whose four measures lie between `low` and `high`. Every limit is tight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Octagon {
    pub low: [i32; 4],
    pub high: [i32; 4],
}

impl Octagon {
    /// The bounding octagon of `windows`, or `None` if there are none.
    pub fn around(windows: &[Window]) -> Option<Self> {
        windows.iter().fold(None, |octagon, window| Some(Self::with(octagon, *window)))
    }

    pub fn rectangle(&self) -> Rectangle {
        let corner = |[x, y, ..]: [i32; 4]| Window::new(x, y);
        Rectangle { first: corner(self.low), last: corner(self.high) }
    }

    pub fn windows(&self) -> i64 {
        self.doubled_area(0, |side| side * (side + 1)) / 2
    }

    /// Twice the area between the lines just outside the octagon.
    ///
    /// This predicts difficulty better than the window count, since a cut divides it exactly. A
    /// single window takes up a 2 × 2 square, so `k` jumps are unlikely to search more than
    /// `2^(k+2)`.
    pub fn padded_area(&self) -> i64 {
        self.doubled_area(1, |side| if side > 0 { (side + 1) * (side + 1) } else { 0 })
    }

    /// The measure with at most half of the windows on each side.
    pub fn median(&self, direction: usize) -> i32 {
        let mut low = self.low[direction];
        let mut high = self.high[direction];
        let windows = self.windows();
        while low < high {
            let middle = (low + high) >> 1;
            let before = self.between(direction, self.low[direction], middle);
            if 2 * before.map_or(0, |part| part.windows()) < windows {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    /// The bounding octagons of what `COLDER`, `WARMER` and `SAME` leave, or `None` for an empty
    /// part.
    ///
    /// A jump at any other angle is assumed to give no information, unless only a few windows
    /// remain.
    pub fn parts(&self, from: Window, to: Window) -> [Option<Self>; 3] {
        if self.windows() <= MAX_ENUMERATED_WINDOWS {
            return self.partition(from, to);
        }
        let right = to.x - from.x;
        let down = to.y - from.y;
        let direction = DIRECTIONS.iter().position(|(x, y)| right * y == down * x);
        let Some(direction) = direction.filter(|_| from != to) else { return [Some(*self); 3] };
        let twice = measure(direction, from) + measure(direction, to);
        let before = self.between(direction, self.low[direction], (twice - 1) >> 1);
        let after = self.between(direction, (twice >> 1) + 1, self.high[direction]);
        let same = self.between(direction, (twice + 1) >> 1, twice >> 1);
        if measure(direction, to) > measure(direction, from) {
            [before, after, same]
        } else {
            [after, before, same]
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Window> {
        let Self { low, high } = *self;
        (low[0]..=high[0]).flat_map(move |x| {
            let top = low[1].max(low[2] - x).max(x - high[3]);
            let bottom = high[1].min(high[2] - x).min(x - low[3]);
            (top..=bottom).map(move |y| Window::new(x, y))
        })
    }

    fn partition(&self, from: Window, to: Window) -> [Option<Self>; 3] {
        let mut parts = [None; 3];
        self.iter().filter(|window| *window != to).for_each(|window| {
            let part = match Hint::after_jump(from, to, window) {
                Hint::Colder => &mut parts[0],
                Hint::Warmer => &mut parts[1],
                _ => &mut parts[2],
            };
            *part = Some(Self::with(*part, window));
        });
        parts
    }

    fn with(octagon: Option<Self>, Window { x, y }: Window) -> Self {
        let measures = [x, y, x + y, x - y];
        let Some(Self { mut low, mut high }) = octagon else {
            return Self { low: measures, high: measures };
        };
        for direction in 0..4 {
            low[direction] = low[direction].min(measures[direction]);
            high[direction] = high[direction].max(measures[direction]);
        }
        Self { low, high }
    }

    /// Twice the area of the bounding rectangle plus `margin`, minus a `triangle` at each cut
    /// corner.
    fn doubled_area(&self, margin: i32, triangle: impl Fn(i64) -> i64) -> i64 {
        let Self { low: [left, top, low_sum, low_gap], high: [right, bottom, high_sum, high_gap] } =
            *self;
        2 * i64::from(right - left + 1 + margin) * i64::from(bottom - top + 1 + margin)
            - triangle((low_sum - (left + top)).into())
            - triangle((right + bottom - high_sum).into())
            - triangle((low_gap - (left - bottom)).into())
            - triangle((right - top - high_gap).into())
    }

    /// The part whose measure is in `min..=max`, with the other limits tightened to fit.
    fn between(mut self, direction: usize, min: i32, max: i32) -> Option<Self> {
        self.low[direction] = self.low[direction].max(min);
        self.high[direction] = self.high[direction].min(max);
        if self.low[direction] > self.high[direction] {
            return None;
        }
        let [x_low, y_low, low_sum, low_gap] = self.low;
        let [x_high, y_high, high_sum, high_gap] = self.high;
        let left =
            x_low.max(low_sum - y_high).max(low_gap + y_low).max((low_sum + low_gap + 1) >> 1);
        let right =
            x_high.min(high_sum - y_low).min(high_gap + y_high).min((high_sum + high_gap) >> 1);
        let top =
            y_low.max(low_sum - x_high).max(x_low - high_gap).max((low_sum - high_gap + 1) >> 1);
        let bottom =
            y_high.min(high_sum - x_low).min(x_high - low_gap).min((high_sum - low_gap) >> 1);
        let low = [
            left,
            top,
            low_sum.max(left + top).max(2 * left - high_gap).max(2 * top + low_gap),
            low_gap.max(left - bottom).max(2 * left - high_sum).max(low_sum - 2 * bottom),
        ];
        let high = [
            right,
            bottom,
            high_sum.min(right + bottom).min(2 * right - low_gap).min(2 * bottom + high_gap),
            high_gap.min(right - top).min(2 * right - low_sum).min(high_sum - 2 * top),
        ];
        (0..4).all(|direction| low[direction] <= high[direction]).then_some(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{DIRECTIONS, Hint, Octagon, Window};

    #[test]
    fn counts_and_parts_agree_with_checking_every_window() {
        let mut random = Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut any_window = || Window::new(random.i32(0..14), random.i32(0..14));
            let corners = [(); 3].map(|()| any_window());
            let from = any_window();
            let octagon = Octagon::around(&corners).unwrap();
            let windows: Vec<_> = octagon.iter().collect();
            assert_eq!(octagon.windows(), windows.len() as i64);
            assert_eq!(Octagon::around(&windows), Some(octagon));

            let (right, down) = DIRECTIONS[random.usize(0..4)];
            let stride = random.i32(-14..14) | 1 << random.u32(0..2);
            let to = Window::new(from.x + right * stride, from.y + down * stride);
            if !windows.contains(&to) {
                let part = |hint| {
                    let gives_hint = |at: &Window| Hint::after_jump(from, to, *at) == hint;
                    Octagon::around(&windows.iter().copied().filter(gives_hint).collect::<Vec<_>>())
                };
                assert_eq!(
                    octagon.parts(from, to),
                    [Hint::Colder, Hint::Warmer, Hint::Same].map(part)
                );
            }
        }
    }
}
