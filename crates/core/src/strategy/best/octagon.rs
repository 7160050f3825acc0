//! The shape that horizontal, vertical and diagonal cuts leave.
//!
//! These are the cuts worth planning with. Each takes the knight to a window wherever he stands,
//! and each `SAME` line is dense with windows.

use crate::grid::{Hint, Rectangle, Window};

/// The four ways to jump, each with the measure that it cuts: `x`, `y`, `x + y` and `x − y`.
pub const WAYS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The most that two jumps can settle. So few are sorted one by one, for a jump at any slant.
pub const FEW_WINDOWS: i64 = 4;

pub fn measure(way: usize, window: Window) -> i32 {
    WAYS[way].0 * window.x + WAYS[way].1 * window.y
}

/// The windows whose four measures lie between `low` and `high`. Some window meets each limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Octagon {
    pub low: [i32; 4],
    pub high: [i32; 4],
}

impl Octagon {
    /// The smallest octagon that holds all of `windows`, if there are any.
    pub fn around(windows: &[Window]) -> Option<Self> {
        windows.iter().fold(None, |octagon, window| Some(Self::with(octagon, *window)))
    }

    pub fn rectangle(&self) -> Rectangle {
        let corner = |[x, y, ..]: [i32; 4]| Window::new(x, y);
        Rectangle { first: corner(self.low), last: corner(self.high) }
    }

    pub fn windows(&self) -> i64 {
        self.twice_the_area(0, |side| side * (side + 1)) / 2
    }

    /// Twice the area between the lines just outside it.
    ///
    /// This is a better guide than the count, since a cut divides it exactly. A lone window takes
    /// up a square of 2 × 2, so `k` jumps cannot be expected to settle more than `2^(k+2)`.
    pub fn padded_area(&self) -> i64 {
        self.twice_the_area(1, |side| if side > 0 { (side + 1) * (side + 1) } else { 0 })
    }

    /// The measure with at most half of the windows on each side.
    pub fn median(&self, way: usize) -> i32 {
        let mut low = self.low[way];
        let mut high = self.high[way];
        let windows = self.windows();
        while low < high {
            let middle = (low + high) >> 1;
            let before = self.between(way, self.low[way], middle);
            if 2 * before.map_or(0, |part| part.windows()) < windows {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    /// An octagon round what is left after `COLDER`, `WARMER` and `SAME`, where anything is.
    ///
    /// A jump at another slant is taken to tell nothing, unless there are only a few windows.
    pub fn parts(&self, from: Window, to: Window) -> [Option<Self>; 3] {
        if self.windows() <= FEW_WINDOWS {
            return self.sorted(from, to);
        }
        let right = to.x - from.x;
        let down = to.y - from.y;
        let way = WAYS.iter().position(|(x, y)| right * y == down * x);
        let Some(way) = way.filter(|_| from != to) else { return [Some(*self); 3] };
        let twice = measure(way, from) + measure(way, to);
        let before = self.between(way, self.low[way], (twice - 1) >> 1);
        let after = self.between(way, (twice >> 1) + 1, self.high[way]);
        let same = self.between(way, (twice + 1) >> 1, twice >> 1);
        if measure(way, to) > measure(way, from) {
            [before, after, same]
        } else {
            [after, before, same]
        }
    }

    pub fn each_window(&self, found: &mut dyn FnMut(Window)) {
        let Self { low, high } = self;
        for x in low[0]..high[0] + 1 {
            let top = low[1].max(low[2] - x).max(x - high[3]);
            let bottom = high[1].min(high[2] - x).min(x - low[3]);
            (top..bottom + 1).for_each(|y| found(Window::new(x, y)));
        }
    }

    fn sorted(&self, from: Window, to: Window) -> [Option<Self>; 3] {
        let mut parts = [None; 3];
        self.each_window(&mut |window| {
            let part = match Hint::after_jump(from, to, window) {
                _ if window == to => return,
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
        for way in 0..4 {
            low[way] = low[way].min(measures[way]);
            high[way] = high[way].max(measures[way]);
        }
        Self { low, high }
    }

    /// Twice its rectangle with a `margin`, less a `triangle` for the side that each corner lacks.
    fn twice_the_area(&self, margin: i32, triangle: impl Fn(i64) -> i64) -> i64 {
        let Self { low: [left, top, low_sum, low_gap], high: [right, bottom, high_sum, high_gap] } =
            *self;
        2 * i64::from(right - left + 1 + margin) * i64::from(bottom - top + 1 + margin)
            - triangle((low_sum - (left + top)).into())
            - triangle((right + bottom - high_sum).into())
            - triangle((low_gap - (left - bottom)).into())
            - triangle((right - top - high_gap).into())
    }

    /// The part whose measure is in `least..=most`, with the other limits drawn in to touch it.
    fn between(mut self, way: usize, least: i32, most: i32) -> Option<Self> {
        self.low[way] = self.low[way].max(least);
        self.high[way] = self.high[way].min(most);
        if self.low[way] > self.high[way] {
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
        (0..4).all(|way| low[way] <= high[way]).then_some(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Hint, Octagon, WAYS, Window};

    #[test]
    fn counts_and_parts_agree_with_checking_every_window() {
        let mut random = Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut any_window = || Window::new(random.i32(0..14), random.i32(0..14));
            let corners = [(); 3].map(|()| any_window());
            let from = any_window();
            let octagon = Octagon::around(&corners).unwrap();
            let mut windows = Vec::new();
            octagon.each_window(&mut |window| windows.push(window));
            assert_eq!(octagon.windows(), windows.len() as i64);
            assert_eq!(Octagon::around(&windows), Some(octagon));

            let (right, down) = WAYS[random.usize(0..4)];
            let stride = random.i32(-14..14) | 1 << random.u32(0..2);
            let to = Window::new(from.x + right * stride, from.y + down * stride);
            if !windows.contains(&to) {
                let part = |hint| {
                    let gives_it = |at: &Window| Hint::after_jump(from, to, *at) == hint;
                    Octagon::around(&windows.iter().copied().filter(gives_it).collect::<Vec<_>>())
                };
                assert_eq!(
                    octagon.parts(from, to),
                    [Hint::Colder, Hint::Warmer, Hint::Same].map(part)
                );
            }
        }
    }
}
