use super::{
    HalfPlane, Run,
    hull::{centre, convex_hull},
    strip::Strip,
};
use crate::grid::{Building, Rectangle, Window};

/// The windows that may still hold the bomb.
///
/// The area is exact, even for slivers, lines and single windows. Counting never visits each
/// window: the cost grows with the number of hints and the logarithm of the building's side.
///
/// ```
/// # use knight_core::*;
/// let building = Building::new(10, 10)?;
/// let mut solver = Solver::new(Variant::Directional, building, Window::new(2, 5), Strategy::Best)?;
/// solver.next_move(Hint::UpRight)?;
///
/// let area = solver.search_area();
/// assert_eq!(area.windows(), 7 * 5);
/// assert_eq!(area.outline(), [(3, 0), (9, 0), (9, 4), (3, 4)].map(|(x, y)| Window::new(x, y)));
/// assert!(!area.contains(Window::new(2, 4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SearchArea {
    /// Disjoint, non-empty and ordered from left to right, so that a cut can merge neighbours that
    /// lie between the same two lines.
    strips: Vec<Strip>,
}

impl SearchArea {
    /// The number of windows.
    pub fn windows(&self) -> u64 {
        self.strips.iter().map(Strip::windows).sum()
    }

    /// Whether `window` may still hold the bomb.
    pub fn contains(&self, window: Window) -> bool {
        self.strips.iter().any(|strip| strip.contains(window))
    }

    /// The corners of the convex hull of the windows, clockwise on screen from the top of the
    /// leftmost column.
    ///
    /// Each corner is a window of the area. A line has two, and a single window one. Windows that
    /// the knight has visited may lie inside the polygon, though they are not in the area.
    pub fn outline(&self) -> Vec<Window> {
        convex_hull(&self.corners())
    }

    /// The smallest convex polygon that encloses every window whole, clockwise on screen.
    ///
    /// It is for drawing, where the window `x,y` is the square from `x,y` to `x + 1,y + 1`. So it
    /// has at least four corners, even for a single window.
    pub fn polygon(&self) -> Vec<(i32, i32)> {
        let square = |Window { x, y }| [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        let corners = self.outline().into_iter().flat_map(square);
        let corners: Vec<Window> = corners.map(|(x, y)| Window::new(x, y)).collect();
        convex_hull(&corners).into_iter().map(|Window { x, y }| (x, y)).collect()
    }

    /// Iterates over the windows in no particular order. Unlike the other methods, this takes
    /// linear time.
    pub fn iter(&self) -> impl Iterator<Item = Window> {
        self.runs().flat_map(Run::windows)
    }

    /// Every window of `building`.
    pub(crate) fn whole(building: Building) -> Self {
        let Rectangle { first, last } = building.rectangle();
        Self { strips: vec![Strip::rectangle(first, last)] }
    }

    /// A single window.
    pub(crate) fn only(window: Window) -> Self {
        Self { strips: vec![Strip::rectangle(window, window)] }
    }

    #[doc(hidden)]
    pub fn is_empty(&self) -> bool {
        self.strips.is_empty()
    }

    /// The windows that are inside `plane` or on its boundary.
    #[doc(hidden)]
    pub fn cut(&self, plane: HalfPlane) -> Self {
        // This is a sweep's hot path, where plain loops are faster than nested iterators.
        let mut strips: Vec<Strip> = Vec::new();
        for strip in &self.strips {
            for part in strip.cut(plane).iter().flatten() {
                if !strips.last_mut().is_some_and(|last| last.try_merge(part)) {
                    strips.push(*part);
                }
            }
        }
        Self { strips }
    }

    /// Removes `window` if the area contains it.
    pub(crate) fn remove(&mut self, window: Window) {
        if let Some(index) = self.strips.iter().position(|strip| strip.contains(window)) {
            // Measurably faster than `Vec::splice` in a sweep, where there are only a few strips.
            for part in self.strips.remove(index).without(window).into_iter().flatten().rev() {
                self.strips.insert(index, part);
            }
        }
    }

    /// The bounding rectangle, or `None` if the area is empty.
    #[doc(hidden)]
    pub fn bounds(&self) -> Option<Rectangle> {
        Rectangle::around(self.corners())
    }

    /// The window nearest to the outline's centroid. That window may have been ruled out.
    #[doc(hidden)]
    pub fn centre(&self) -> Option<Window> {
        centre(&self.outline())
    }

    /// Returns `target` if the area contains it, and otherwise a nearby window of the area.
    pub(crate) fn near(&self, target: Window) -> Option<Window> {
        (self.strips.iter().flat_map(|strip| strip.runs_beside(target.x)))
            .map(|run| run.nearest_to(target))
            .min_by_key(|window| (window.distance_squared(target), *window))
    }

    /// The windows as unbroken runs down a column, in no particular order.
    #[doc(hidden)]
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.strips.iter().flat_map(|strip| strip.runs())
    }

    /// The owning version of [`Self::iter`].
    pub(crate) fn into_windows(self) -> impl Iterator<Item = Window> {
        self.strips.into_iter().flat_map(Strip::runs).flat_map(Run::windows)
    }

    fn corners(&self) -> Vec<Window> {
        let mut corners = Vec::new();
        for strip in &self.strips {
            strip.corners(|corner| corners.push(corner));
        }
        corners
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every strip costs time in each later turn, so a long game must not pile them up.
    #[test]
    fn visited_windows_do_not_accumulate_strips() {
        let building = Building::new(100_000, 100_000).unwrap();
        for (right, down) in [(1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1), (1, 0), (2, 1), (-1, 3)] {
            let stop = |step: i32| Window::new(50_000 + right * step, 50_000 + down * step);
            let mut area = SearchArea::whole(building);
            for step in 1..=1000 {
                area = area.cut(HalfPlane::nearer(stop(step), stop(step - 1)));
                area.remove(stop(step));
            }
            assert!(area.strips.len() <= 6, "{} strips by {right},{down}", area.strips.len());
        }
    }
}
