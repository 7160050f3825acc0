//! The search along one axis, where a jump from `x` to `y` cuts at `(x + y) / 2`.
//!
//! `k` cuts can identify one position out of `2^(k+1) − 1`, as each leaves two halves and a `SAME`
//! line. However, a cut in the middle takes the knight to his mirror image, which may be outside.
//! This is the problem Hotter Colder of IOI 2010.

/// The columns (or rows) `low..=high` that are left, out of the building's `0..=last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub low: i32,
    pub high: i32,
    pub knight: i32,
    pub last: i32,
}

/// `high − low` of the longest lane that `cuts` cuts can solve.
const fn span(cuts: u32) -> i32 {
    (2 << cuts) - 2
}

/// The knight's maximum distance from a wall, to solve a lane of [`span`] next to that wall.
///
/// This is two thirds of the lane. From there his mirror image is at one third, which is two thirds
/// of the half beside the wall, and so on. Exactly, `reach(k) = reach(k − 2) + 2^k`.
const fn reach(cuts: u32) -> i32 {
    ((2 << cuts) + 1) / 3 * 2
}

impl Lane {
    pub fn len(self) -> i32 {
        self.high - self.low + 1
    }

    /// The cuts needed if there were no walls.
    pub fn halvings(self) -> u32 {
        self.len().ilog2()
    }

    /// The position to cut at, rounded down.
    pub fn middle(self) -> i32 {
        self.low.midpoint(self.high)
    }

    /// The cuts that are guaranteed to solve the lane, or `None` if the knight must move first.
    pub fn cuts(self) -> Option<u32> {
        (self.halvings()..self.halvings() + 3).find(|cuts| self.is_solvable_in(*cuts))
    }

    /// The cuts that are guaranteed to solve the lane, given one [`Self::spare_jump`].
    pub fn cuts_with_spare(self) -> u32 {
        if !self.is_wide() {
            return self.halvings();
        }
        let doubled_cut = self.knight + self.opening();
        let before = (doubled_cut + 1) / 2 - self.low;
        let after = self.high - doubled_cut / 2;
        1 + before.max(after).ilog2()
    }

    /// Whether the lane covers over half of the building, so that both walls are in the way. No
    /// spare jump avoids both, so a wide lane is first cut by the [`Self::opening`].
    pub fn is_wide(self) -> bool {
        2 * self.len() > self.last + 2
    }

    /// The jump that cuts the building itself in the middle, or else half a window off it.
    pub fn opening(self) -> i32 {
        self.last - self.knight + i32::from(2 * self.knight == self.last)
    }

    /// A position from which [`Self::halvings`] cuts solve a lane that is not wide.
    pub fn spare_jump(self) -> i32 {
        let cuts = self.halvings();
        let depth = reach(cuts).min((self.high - self.low) & !1);
        let inward = |depth| {
            if self.low <= self.last - self.high { self.low + depth } else { self.high - depth }
        };
        // In a few tiny buildings the far wall is in the way, and stepping back avoids it.
        let mut places = (0..=depth).rev().take(3).map(inward);
        places.find(|&knight| Self { knight, ..self }.is_solvable_in(cuts)).unwrap_or(inward(depth))
    }

    /// A jump that achieves [`Self::cuts`].
    pub fn guaranteed_jump(self) -> Option<i32> {
        self.jump_within(self.cuts().filter(|cuts| *cuts > 0)?)
    }

    /// With three or more cuts, some feasible jump always works, unless the lane touches both
    /// walls.
    fn is_solvable_in(self, cuts: u32) -> bool {
        match cuts {
            _ if self.len() <= 1 => true,
            0 => false,
            3.. if self.len() <= self.last => self.feasible_jumps(cuts).is_some(),
            _ => self.jump_within(cuts).is_some(),
        }
    }

    /// The most even cut after which each side can be solved with one cut fewer.
    fn jump_within(self, cuts: u32) -> Option<i32> {
        let (min, max) = self.feasible_jumps(cuts)?;
        let mirror = (2 * self.middle() - self.knight).clamp(min, max);
        let works = |to: i32| {
            let doubled_cut = self.knight + to;
            let moved = Self { knight: to, ..self };
            let before = Self { high: self.high.min((doubled_cut - 1) >> 1), ..moved };
            let after = Self { low: self.low.max(doubled_cut / 2 + 1), ..moved };
            before.is_solvable_in(cuts - 1) && after.is_solvable_in(cuts - 1)
        };
        let mut jumps = NUDGES.iter().map(|nudge| mirror + nudge);
        jumps.find(|to| (0..=self.last).contains(to) && *to != self.knight && works(*to))
    }

    /// The first and last of the jumps that leave neither side longer than the [`span`] of the cuts
    /// left, and keep the knight within [`reach`] of each wall.
    ///
    /// A gap between lane and wall counts double, as a mirror image moves twice as far as its mirror.
    fn feasible_jumps(self, cuts: u32) -> Option<(i32, i32)> {
        let Self { mut low, mut high, knight, last } = self;
        let mut min = 0;
        let mut max = last;
        if cuts > 2 {
            // No jump cuts where the knight stands. With the lane and the walls rounded to his
            // parity, every middle that must be hit exactly has the other parity.
            let odd = |place: i32| (place - knight) & 1;
            low = low - odd(low);
            high = high + odd(high);
            let near_wall = odd(0);
            let far_wall = last - odd(last);
            let allowed_places =
                |cuts| (2 * high - far_wall - reach(cuts), 2 * low - near_wall + reach(cuts));
            let now = allowed_places(cuts);
            let next = allowed_places(cuts - 1);
            if knight < now.0 || knight > now.1 {
                return None;
            }
            min = near_wall.max(next.0);
            max = far_wall.min(next.1);
        }
        min = min.max(2 * high - span(cuts) - knight);
        max = max.min(2 * low + span(cuts) - knight);
        (min <= max && (min, max) != (knight, knight)).then_some((min, max))
    }
}

/// Offsets from the most even cut. Even offsets come first, since they keep a `SAME` line.
const NUDGES: [i32; 9] = [0, 2, -2, 1, -1, 4, -4, 3, -3];

#[cfg(test)]
mod tests {
    use super::Lane;

    fn lanes() -> impl Iterator<Item = Lane> {
        let ends = |last| (0..=last).flat_map(move |low| (low..=last).map(move |high| (low, high)));
        (0..90).flat_map(move |last| {
            ends(last).flat_map(move |(low, high)| {
                (0..=last).map(move |knight| Lane { low, high, knight, last })
            })
        })
    }

    /// The induction step: `guaranteed_jump` returns only a jump that it has checked on both sides.
    #[test]
    fn the_closed_form_predicts_whether_a_guaranteed_jump_exists() {
        for lane in lanes().filter(|lane| lane.len() > 1) {
            assert_eq!(lane.guaranteed_jump().is_some(), lane.cuts().is_some(), "{lane:?}");
        }
    }

    #[test]
    fn the_spare_jump_lets_a_narrow_lane_be_halved_as_if_there_were_no_walls() {
        for lane in lanes().filter(|lane| lane.knight == 0 && !lane.is_wide()) {
            let moved = Lane { knight: lane.spare_jump(), ..lane };
            assert_eq!(moved.cuts(), Some(lane.halvings()), "{lane:?}");
        }
    }

    /// A plan may overestimate the windows left, so its bound must hold for any subset.
    #[test]
    fn a_shorter_lane_never_takes_more_cuts() {
        for lane in lanes().filter(|lane| lane.len() > 1) {
            for part in [Lane { low: lane.low + 1, ..lane }, Lane { high: lane.high - 1, ..lane }] {
                assert!(lane.cuts().is_none_or(|cuts| part.is_solvable_in(cuts)), "{lane:?}");
                assert!(part.cuts_with_spare() <= lane.cuts_with_spare(), "{lane:?}");
            }
        }
    }
}
