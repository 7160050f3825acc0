use super::Level;
use crate::area::{HalfPlane, SearchArea};
use crate::grid::{Building, Hint, Variant, Window};

/// The knight's state: his position, and the windows that are consistent with the hints so far.
///
/// A [`Method`](crate::Method) chooses its jumps from this state, which does not include the bomb.
// Hints and jumps alternate, starting with a hint. The referee, the solver, the sweep and the
// review all use this type, so the meaning of a hint is defined only here.
#[derive(Clone, Debug)]
pub struct Search {
    variant: Variant,
    building: Building,
    knight: Window,
    previous: Option<Window>,
    area: SearchArea,
}

/// How many windows one hint would leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub hint: Hint,
    pub windows: u64,
}

/// Why a hint was rejected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintError {
    /// The hint belongs to the other variant.
    OtherVariant(Hint, Variant),
    /// A warmer-colder game must open with `UNKNOWN`.
    TooEarly(Hint),
    /// Only the first hint can be `UNKNOWN`.
    TooLate,
    /// No window agrees with this hint and all earlier ones.
    #[non_exhaustive]
    Contradiction {
        /// The hint that was refused.
        hint: Hint,
        /// The hints that some window would give. Empty if the knight is on the last window.
        possible: Vec<Hint>,
    },
    /// The bomb was said to be found behind a window that the hints had ruled out.
    RuledOut(Window),
    /// The referee already has a hint, or the game is over.
    NotDue,
}

impl std::error::Error for HintError {}

impl Search {
    /// The search before the first hint. `start` must be inside `building`.
    #[doc(hidden)]
    pub fn new(variant: Variant, building: Building, start: Window) -> Self {
        let mut area = SearchArea::whole(building);
        area.remove(start);
        Self { variant, building, knight: start, previous: None, area }
    }

    /// The search before the first hint of `level`. The level's bomb is ignored.
    #[doc(hidden)]
    pub fn opening(level: Level) -> Self {
        Self::new(level.variant, level.building, level.start)
    }

    #[doc(hidden)]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The building to search.
    pub fn building(&self) -> Building {
        self.building
    }

    /// The window that the knight is on.
    pub fn knight(&self) -> Window {
        self.knight
    }

    /// Where the knight was before his last jump.
    #[doc(hidden)]
    pub fn previous(&self) -> Option<Window> {
        self.previous
    }

    /// The windows that agree with every hint so far.
    // The knight's new window stays in the area until a hint shows that the jump missed.
    pub fn area(&self) -> &SearchArea {
        &self.area
    }

    /// Each hint that a jump to `to` could get, with the resulting search. Returns `None` if `to`
    /// is outside the building.
    ///
    /// The areas are disjoint and non-empty. None contains `to`, because a bomb there would be
    /// found and give no hint.
    pub fn split(&self, to: Window) -> Option<Vec<(Hint, Self)>> {
        let jumped = self.building.contains(to).then(|| self.jumped(to))?;
        let hints = jumped.allowed_hints().iter();
        Some(hints.filter_map(|&hint| Some((hint, jumped.after(hint)?))).collect())
    }

    /// Moves the knight to a window inside the building.
    #[doc(hidden)]
    pub fn jump(&mut self, to: Window) {
        debug_assert!(self.building.contains(to));
        self.previous = Some(self.knight);
        self.knight = to;
    }

    /// This search after a [jump](Self::jump), with the hint still to come.
    #[doc(hidden)]
    pub fn jumped(&self, to: Window) -> Self {
        let mut search = self.clone();
        search.jump(to);
        search
    }

    /// Narrows the area by the hint for the last jump. An error leaves the search unchanged.
    #[doc(hidden)]
    pub fn apply_hint(&mut self, hint: Hint) -> Result<(), HintError> {
        if hint.variant() != self.variant {
            return Err(HintError::OtherVariant(hint, self.variant));
        }
        if !self.allowed_hints().contains(&hint) {
            let late = hint == Hint::Unknown;
            return Err(if late { HintError::TooLate } else { HintError::TooEarly(hint) });
        }
        let area = self.area_after(hint);
        if area.is_empty() {
            let possible = self.parts().iter().map(|part| part.hint).collect();
            return Err(HintError::Contradiction { hint, possible });
        }
        self.area = area;
        Ok(())
    }

    /// This search after `hint`, or `None` if no window would give that hint. The hint must be one
    /// that the rules allow now.
    #[doc(hidden)]
    pub fn after(&self, hint: Hint) -> Option<Self> {
        let area = self.area_after(hint);
        (!area.is_empty()).then_some(Self { area, ..*self })
    }

    /// This search [after](Self::after) each hint that some window would give.
    #[doc(hidden)]
    pub fn after_each_hint(&self) -> impl Iterator<Item = Self> {
        self.allowed_hints().iter().filter_map(|hint| self.after(*hint))
    }

    /// Narrows the area to the knight's window, where the bomb has turned out to be.
    pub(crate) fn mark_found(&mut self) -> Result<(), HintError> {
        if !self.area.contains(self.knight) {
            return Err(HintError::RuledOut(self.knight));
        }
        self.area = SearchArea::only(self.knight);
        Ok(())
    }

    /// What each possible hint for the last jump would leave. The knight's window is in no part.
    #[doc(hidden)]
    pub fn parts(&self) -> Vec<Part> {
        let part = |&hint| Part { hint, windows: self.area_after(hint).windows() };
        self.allowed_hints().iter().map(part).filter(|part| part.windows > 0).collect()
    }

    /// The hint that a bomb at this window gives now, or `None` if the knight is on it.
    #[doc(hidden)]
    pub fn hint_from(&self, bomb: Window) -> Option<Hint> {
        match (self.variant, self.previous) {
            _ if self.knight == bomb => None,
            (Variant::Directional, _) => Hint::toward(self.knight, bomb),
            (Variant::WarmerColder, None) => Some(Hint::Unknown),
            (Variant::WarmerColder, Some(from)) => Some(Hint::after_jump(from, self.knight, bomb)),
        }
    }

    /// The hints that the rules allow now, whether or not a window would give them.
    pub(crate) fn allowed_hints(&self) -> &'static [Hint] {
        match (self.variant, self.previous) {
            (Variant::WarmerColder, None) => &[Hint::Unknown],
            (variant, _) => variant.hints(),
        }
    }

    pub(super) fn area_after(&self, hint: Hint) -> SearchArea {
        let from = self.previous.unwrap_or(self.knight);
        let to = self.knight;
        let warmer = HalfPlane::nearer(to, from);
        let colder = HalfPlane::nearer(from, to);
        let mut area = match (hint, hint.direction()) {
            (_, Some((right, down))) => {
                let columns = side(&self.area, to.x, right, HalfPlane::x_at_most);
                side(&columns, to.y, down, HalfPlane::y_at_most)
            }
            (Hint::Warmer, _) => self.area.cut(warmer),
            (Hint::Colder, _) => self.area.cut(colder),
            _ => self.area.cut(warmer.complement()).cut(colder.complement()),
        };
        area.remove(to);
        area
    }
}

/// The windows before, on or after one row or column, by the `sign` of the bomb's offset.
fn side(area: &SearchArea, line: i32, sign: i32, at_most: fn(i32) -> HalfPlane) -> SearchArea {
    match sign {
        ..0 => area.cut(at_most(line - 1)),
        0 => area.cut(at_most(line)).cut(at_most(line - 1).complement()),
        1.. => area.cut(at_most(line).complement()),
    }
}
