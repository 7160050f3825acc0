//! Binary search on a rectangle, with one spare jump for the walls.

use super::lane::Lane;
use crate::grid::{Building, Rectangle, Window};

/// A rectangle that holds the search area, with the knight and the walls.
///
/// A horizontal jump cuts only the columns and a vertical jump only the rows, so the two axes are
/// searched independently. They share one spare jump and the final landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub columns: Lane,
    pub rows: Lane,
}

impl Block {
    pub fn new(Rectangle { first, last }: Rectangle, knight: Window, building: Building) -> Self {
        let wall = building.last();
        Self {
            columns: Lane { low: first.x, high: last.x, knight: knight.x, last: wall.x },
            rows: Lane { low: first.y, high: last.y, knight: knight.y, last: wall.y },
        }
    }

    pub fn knight(self) -> Window {
        Window::new(self.columns.knight, self.rows.knight)
    }

    pub fn windows(self) -> i64 {
        i64::from(self.columns.len()) * i64::from(self.rows.len())
    }

    fn can_reach(self, Window { x, y }: Window) -> bool {
        (0..=self.columns.last).contains(&x) && (0..=self.rows.last).contains(&y)
    }

    /// The maximum jumps to reach the bomb by repeating [`Self::safe_jump`].
    pub fn bound(self) -> u32 {
        let Self { columns, rows } = self;
        if self.windows() <= 2 {
            return self.windows() as u32;
        }
        let with_spare = columns.cuts_with_spare() + rows.cuts_with_spare() + 1;
        let without = columns.cuts().and_then(|cuts| Some(cuts + rows.cuts()?));
        without.map_or(with_spare, |cuts| cuts.min(with_spare)) + 1
    }

    /// A jump that lowers the [`Self::bound`], whatever the hint.
    ///
    /// Even cuts are preferred to the spare jump, so most games never need the spare.
    pub fn safe_jump(self) -> Window {
        let Self { columns, rows } = self;
        if self.windows() <= 2 {
            return Window::new(columns.low, rows.low);
        }
        let bound = self.bound();
        let is_safe = |to: &Window| {
            self.can_reach(*to) && self.parts(*to).iter().flatten().all(|part| part.bound() < bound)
        };
        let along_each = |pick: fn(Lane) -> Option<i32>| {
            let pick = |lane: Lane| if lane.len() > 1 { pick(lane) } else { None };
            let horizontal = pick(columns).map(|x| Window::new(x, rows.knight)).filter(is_safe);
            horizontal
                .or_else(|| pick(rows).map(|y| Window::new(columns.knight, y)).filter(is_safe))
        };
        let middle = Window::new(columns.middle(), rows.middle());
        along_each(|lane| Some(2 * lane.middle() - lane.knight))
            .or_else(|| equidistant_windows(self.knight(), middle).into_iter().find(is_safe))
            .or_else(|| along_each(Lane::guaranteed_jump))
            .or_else(|| along_each(|lane| lane.is_wide().then(|| lane.opening())))
            .unwrap_or_else(|| self.spare_jump())
    }

    /// The target of the spare jump, from which no wall prevents halving either lane.
    pub fn spare_jump(self) -> Window {
        Window::new(self.columns.spare_jump(), self.rows.spare_jump())
    }

    /// The bounding blocks of what `COLDER`, `WARMER` and `SAME` leave, or `None` for an empty
    /// part.
    ///
    /// A slanted jump cuts a one-window-wide block at one point, and leaves any other block whole.
    pub fn parts(self, to: Window) -> [Option<Self>; 3] {
        let Self { columns, rows } = self;
        let moved =
            Self { columns: Lane { knight: to.x, ..columns }, rows: Lane { knight: to.y, ..rows } };
        if let Some(parts) = cut(columns, rows, to.x, to.y) {
            parts.map(|part| part.map(|columns| Self { columns, ..moved }))
        } else if let Some(parts) = cut(rows, columns, to.y, to.x) {
            parts.map(|part| part.map(|rows| Self { rows, ..moved }))
        } else {
            [Some(moved); 3]
        }
    }
}

/// The knight's offset from `pivot` with its two coordinates swapped, under every choice of signs.
///
/// These windows are as far from `pivot` as the knight is, so a jump to one cuts through `pivot`.
/// One of them is often inside the building when his mirror image is not.
pub fn equidistant_windows(knight: Window, pivot: Window) -> [Window; 4] {
    let right = knight.x - pivot.x;
    let down = knight.y - pivot.y;
    [(down, right), (-down, -right), (down, -right), (-down, right)]
        .map(|(right, down)| Window::new(pivot.x + right, pivot.y + down))
}

/// The colder, warmer and same parts of `lane`, if the jump cuts it at the same place on every line
/// of `across`.
fn cut(lane: Lane, across: Lane, to: i32, to_across: i32) -> Option<[Option<Lane>; 3]> {
    let is_line = across.len() == 1;
    if to == lane.knight || !(is_line || to_across == across.knight) {
        return None;
    }
    // The bisector crosses the lane at `crossing / stride`.
    let square = |offset: i32| i64::from(offset).pow(2);
    let crossing = square(to) - square(lane.knight) + square(to_across - across.low)
        - square(across.knight - across.low);
    let stride = 2 * i64::from(to - lane.knight);
    let crossing = crossing * stride.signum();
    let stride = stride.abs();
    let floor = crossing.div_euclid(stride).clamp(-1, i64::from(lane.high) + 1) as i32;
    let ceiling = floor + i32::from(i64::from(floor) * stride != crossing);

    let lands_in_line = is_line && to_across == across.low;
    let part = |low: i32, high: i32| {
        let low = low.max(lane.low);
        let high = high.min(lane.high);
        let missed = |end: i32| i32::from(lands_in_line && end == to);
        let low = low + missed(low);
        let high = high - missed(high);
        (low <= high).then_some(Lane { low, high, knight: to, ..lane })
    };
    let before = part(lane.low, ceiling - 1);
    let after = part(floor + 1, lane.high);
    let same = part(ceiling, floor);
    Some(if to > lane.knight { [before, after, same] } else { [after, before, same] })
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Block, Lane};

    /// Biased toward lengths near a power of two, the walls and the exact middle.
    fn any_lane(random: &mut Rng) -> Lane {
        let power = 1 << random.u32(0..17);
        let extra = if random.bool() { random.i32(-2..=2) } else { random.i32(0..power) };
        let last = (power + extra).clamp(0, 99_999);
        let mut place = || match random.u32(0..6) {
            half @ 0..3 => last * half as i32 / 2,
            _ => random.i32(0..=last),
        };
        let one = place();
        let other = place();
        Lane { low: one.min(other), high: one.max(other), knight: place(), last }
    }

    #[test]
    fn the_safe_jump_lowers_the_bound_for_every_hint() {
        let mut random = Rng::with_seed(1);
        for _ in 0..1_000_000 {
            let block = Block { columns: any_lane(&mut random), rows: any_lane(&mut random) };
            let to = block.safe_jump();
            let is_lower = |part: &Block| part.bound() < block.bound();
            let lowers = block.windows() <= 2 || block.parts(to).iter().flatten().all(is_lower);
            assert!(block.can_reach(to) && lowers, "{block:?}");
        }
    }
}
