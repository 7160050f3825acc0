use super::Level;
use crate::area::{HalfPlane, SearchArea};
use crate::grid::{Building, Hint, Variant, Window};

/// What the knight knows: where he is, and which windows agree with the hints so far.
///
/// A [`Method`](crate::Method) chooses its jumps from this. It says nothing of where the bomb is.
// Hints and jumps alternate, and a hint comes first. The referee, the solver, the sweep and the
// review each keep one of these, so what a hint means is written here alone.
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

/// Why a hint cannot be true.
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
        /// The hints that some window would give. There are none if the knight is on the last.
        possible: Vec<Hint>,
    },
    /// The bomb was said to be found behind a window that the hints had ruled out.
    RuledOut(Window),
    /// The referee needs no hint, since it has one or the game is over.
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

    /// The search before the first hint of `level`, which knows nothing of its bomb.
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
    // The window that he has just jumped to stays in it until a hint shows that it was a miss.
    pub fn area(&self) -> &SearchArea {
        &self.area
    }

    /// Each hint that a jump to `to` could get, with the search that would follow it. It is `None`
    /// if `to` is outside the building.
    ///
    /// The areas have no window in common, and none is empty. A bomb at `to` would be found and give
    /// no hint, so that window is in none of them.
    pub fn split(&self, to: Window) -> Option<Vec<(Hint, Self)>> {
        let jumped = self.building.contains(to).then(|| self.jumped(to))?;
        let hints = jumped.hints_due().iter();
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

    /// Narrows the area by the hint for the last jump. After an error nothing has changed.
    #[doc(hidden)]
    pub fn hear(&mut self, hint: Hint) -> Result<(), HintError> {
        if hint.variant() != self.variant {
            return Err(HintError::OtherVariant(hint, self.variant));
        }
        if !self.hints_due().contains(&hint) {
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

    /// This search once it has heard one of the hints that are due, if any window would give it.
    #[doc(hidden)]
    pub fn after(&self, hint: Hint) -> Option<Self> {
        let area = self.area_after(hint);
        (!area.is_empty()).then_some(Self { area, ..*self })
    }

    /// This search [after](Self::after) each hint that some window would give.
    #[doc(hidden)]
    pub fn after_each_hint(&self) -> impl Iterator<Item = Self> {
        self.hints_due().iter().filter_map(|hint| self.after(*hint))
    }

    /// Narrows the area to the knight's window, where the bomb has turned out to be.
    pub(crate) fn find(&mut self) -> Result<(), HintError> {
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
        self.hints_due().iter().map(part).filter(|part| part.windows > 0).collect()
    }

    /// The hint that a bomb at this window gives now, unless the knight is on it.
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
    pub(crate) fn hints_due(&self) -> &'static [Hint] {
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
