//! An exercise: the reader picks one jump, which is graded by the windows left in the worst case.

use super::Game;
use knight_core::game::Search;
use knight_core::grid::{Variant, Window};
use knight_core::strategy::{Solver, Strategy};

/// In a warmer-colder building of up to this many windows, every jump is tried.
const MAX_SEARCHED_WINDOWS: u64 = 2_500;

/// A jump compared with an optimal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The windows that the jump leaves after its worst hint.
    pub windows: u64,
    pub best: Window,
    pub best_windows: u64,
}

impl Grade {
    pub fn is_right(self) -> bool {
        self.windows <= self.best_windows
    }
}

impl Game {
    /// The grade of a jump from `step` to a window inside the building.
    pub fn grade(&self, step: usize, to: Window) -> Grade {
        let search = &self.step(step).search;
        let windows = worst_case_windows(search, to);
        let best = self.best_jump(step).filter(|best| worst_case_windows(search, *best) <= windows);
        let best = best.unwrap_or(to);
        Grade { windows, best, best_windows: worst_case_windows(search, best) }
    }

    /// The jump from `step` that leaves the fewest windows in the worst case, or `None` if the game
    /// is over.
    ///
    /// In a directional game, this is the middle. In a warmer-colder building that is too large to
    /// search, this is the better of the jumps of `best` and `polygon`.
    pub fn best_jump(&self, step: usize) -> Option<Window> {
        let search = &self.step(step).search;
        let building = search.building();
        let mut best = self.suggestion(step)?;
        if search.variant() == Variant::Directional {
            return Some(best);
        }
        let mut fewest = worst_case_windows(search, best);
        let mut consider = |to: Window| {
            let windows = worst_case_windows(search, to);
            if windows < fewest {
                (best, fewest) = (to, windows);
            }
        };
        let hint = *self.replay.hints().get(step)?;
        if let Ok(to) = Solver::at(search.clone(), Strategy::Polygon).next_move(hint) {
            consider(building.clamp(to));
        }
        if building.windows() <= MAX_SEARCHED_WINDOWS {
            let last = building.last();
            (0..last.y + 1).for_each(|y| (0..last.x + 1).for_each(|x| consider(Window::new(x, y))));
        }
        // Among equally good jumps, prefer the mirror image, which a reader can calculate.
        let (bounds, knight) = (search.area().bounds()?, search.knight());
        let images = [
            Window::new(bounds.first.x + bounds.last.x - knight.x, knight.y),
            Window::new(knight.x, bounds.first.y + bounds.last.y - knight.y),
        ];
        images
            .into_iter()
            .find(|to| building.contains(*to) && worst_case_windows(search, *to) <= fewest)
            .or(Some(best))
    }
}

fn worst_case_windows(search: &Search, to: Window) -> u64 {
    search.jumped(to).parts().iter().map(|part| part.windows).max().unwrap_or(0)
}
