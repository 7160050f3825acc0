//! The measurements of one jump, from which a cause is told.

use knight_core::game::{Replay, Search};
use knight_core::grid::{Building, Rectangle, Variant, Window};

/// A jump, and how it cut the windows that were left.
pub struct Cut {
    /// The step that it led to.
    pub step: usize,
    pub from: Window,
    pub to: Window,
    /// Whether a directional game needed as many jumps after it as before.
    pub cost_a_turn: bool,
    bounds: Rectangle,
    windows_before: u64,
    windows_after: u64,
    /// The share that its worst hint keeps: of the windows, or of a directional game's longest side.
    kept: f64,
}

/// A jump along one axis, with the first and the last line that were left.
#[derive(Clone, Copy)]
struct Along {
    from: i64,
    to: i64,
    first: i64,
    last: i64,
}

impl Cut {
    /// Each jump that missed, a last one outside the building included.
    pub fn all(replay: &Replay) -> Vec<Self> {
        let searches = replay.searches();
        let cut = |(index, (before, to))| Self::new(index + 1, before, to, searches.get(index + 1));
        searches.iter().zip(replay.jumps().iter().copied()).enumerate().filter_map(cut).collect()
    }

    fn new(step: usize, before: &Search, to: Window, after: Option<&Search>) -> Option<Self> {
        let after = after.unwrap_or(before);
        let most = match before.split(to) {
            Some(parts) => parts.iter().map(|(_, part)| size(part)).max()?,
            None => size(before),
        };
        Some(Self {
            step,
            from: before.knight(),
            to,
            cost_a_turn: before.variant() == Variant::Directional
                && after.area().directional_lower_bound()
                    >= before.area().directional_lower_bound(),
            bounds: before.area().bounds()?,
            windows_before: before.area().windows(),
            windows_after: after.area().windows(),
            kept: most as f64 / size(before) as f64,
        })
    }

    pub fn taught_nothing(&self) -> bool {
        self.windows_after == self.windows_before
    }

    /// Whether it could keep well over half.
    pub fn is_uneven(&self) -> bool {
        self.kept > 0.6
    }

    /// The part of a turn that it wasted: 0 for an even cut, and 1 for no cut at all.
    pub fn waste(&self) -> f64 {
        (2.0 * self.kept - 1.0).max(0.0)
    }

    /// In lines, along the axis on which it goes further.
    pub fn length(&self) -> i64 {
        let [x, y] = self.axes();
        x.length().max(y.length())
    }

    /// Whether it goes at most an eighth of the way across the lines left, on an axis that it moves on.
    pub fn is_tiny(&self) -> bool {
        let is_wide = |axis: &Along| 8 * self.length() <= axis.last - axis.first + 1;
        self.axes().iter().any(|axis| axis.length() > 0 && is_wide(axis))
    }

    /// Whether, on some axis, it moves away from every line that is left.
    pub fn goes_the_wrong_way(&self) -> bool {
        let retreats = |&Along { from, to, first, last }: &Along| {
            (to < from && from < first) || (to > from && from > last)
        };
        self.axes().iter().any(retreats)
    }

    /// Whether, on some axis, it goes towards the lines left and well past the last of them.
    pub fn overshoots(&self) -> bool {
        let passes = |&Along { from, to, first, last }: &Along| {
            (from < first && to > last + 1) || (from > last && to < first - 1)
        };
        self.axes().iter().any(passes)
    }

    /// Whether it moves on one axis, where a mirror jump inside the building would have cut.
    pub fn could_mirror(&self, building: Building) -> bool {
        let [x, y] = self.axes();
        let (right, bottom) = building.last().wide();
        let could = |axis: Along, other: Along, wall| {
            let would_cut = axis.last > axis.first && axis.image() != axis.from;
            axis.length() > 0
                && other.length() == 0
                && would_cut
                && (0..=wall).contains(&axis.image())
        };
        could(x, y, right) || could(y, x, bottom)
    }

    /// Whether it rules out next to nothing, where a mirror jump would have halved the windows.
    pub fn misses_the_mirror(&self, building: Building) -> bool {
        self.waste() > 0.75 && self.could_mirror(building)
    }

    /// Whether it stays put, in the very middle of the lines left on an axis that is still open.
    pub fn stays_at_the_centre(&self) -> bool {
        self.length() == 0
            && self.axes().iter().any(|axis| axis.last > axis.first && axis.image() == axis.to)
    }

    pub fn lands_among_the_windows_left(&self) -> bool {
        self.axes().iter().all(|axis| (axis.first..=axis.last).contains(&axis.to))
    }

    /// Whether it goes to the middle on one axis, and stays put on the other, which is still open.
    pub fn halves_one_axis_only(&self) -> bool {
        let [x, y] = self.axes();
        let halves =
            |axis: Along| axis.length() > 0 && (2 * axis.to - axis.first - axis.last).abs() <= 2;
        let waits = |axis: Along| axis.length() == 0 && axis.last > axis.first;
        (halves(x) && waits(y)) || (halves(y) && waits(x))
    }

    /// Whether it ends on a wall, with the knight's mirror image beyond that wall.
    pub fn stops_at_a_wall(&self, building: Building) -> bool {
        let stops = |axis: Along, wall: i64| {
            let is_beyond = match axis.image() {
                ..0 => axis.to == 0,
                image => image > wall && axis.to == wall,
            };
            is_beyond && axis.length() > 0
        };
        let [x, y] = self.axes();
        let (right, bottom) = building.last().wide();
        stops(x, right) || stops(y, bottom)
    }

    /// Whether it goes to the knight's mirror image, give or take a line, on each axis that it moves on.
    pub fn is_mirror_jump(&self) -> bool {
        let mirrors = |axis: &Along| axis.length() == 0 || (axis.to - axis.image()).abs() <= 1;
        self.axes().iter().all(mirrors) && self.length() > 0
    }

    /// Whether it goes to the knight's mirror image, or near one that is outside the building. Some
    /// bots mirror about a point beside the middle, to keep off a wall.
    pub fn mirrors_out_of(&self, building: Building) -> bool {
        let is_near = |axis: Along| {
            axis.length() == 0 || 2 * (axis.to - axis.image()).abs() <= axis.last - axis.first
        };
        let is_beyond =
            |axis: Along, wall| axis.length() > 0 && !(0..=wall).contains(&axis.image());
        let [x, y] = self.axes();
        let (right, bottom) = building.last().wide();
        let is_outside = is_beyond(x, right) || is_beyond(y, bottom);
        self.is_mirror_jump() || (is_near(x) && is_near(y) && is_outside)
    }

    fn axes(&self) -> [Along; 2] {
        let along = |of: fn(Window) -> i32| Along {
            from: of(self.from).into(),
            to: of(self.to).into(),
            first: of(self.bounds.first).into(),
            last: of(self.bounds.last).into(),
        };
        [along(|window| window.x), along(|window| window.y)]
    }
}

impl Along {
    fn length(self) -> i64 {
        (self.to - self.from).abs()
    }

    /// The knight's mirror image about the middle of the lines left.
    fn image(self) -> i64 {
        self.first + self.last - self.from
    }
}

/// What a jump should halve: the windows left, or their longest side in a directional game.
pub fn size(search: &Search) -> u64 {
    match search.variant() {
        Variant::Directional => search.area().bounds().map_or(0, |all| all.longest_side().into()),
        Variant::WarmerColder => search.area().windows(),
    }
}
