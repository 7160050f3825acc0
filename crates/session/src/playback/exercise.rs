//! An exercise: the reader picks one jump, which is graded by the most windows that it can leave.

use super::Game;
use knight_core::game::Search;
use knight_core::grid::{Variant, Window};
use knight_core::strategy::{Solver, Strategy};

/// In a warmer-colder building of up to this many windows, every jump is tried.
const SEARCHED_UP_TO: u64 = 2_500;

/// A jump beside a best one.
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
        let windows = most_left(search, to);
        let best = self.best_jump(step).filter(|best| most_left(search, *best) <= windows);
        let best = best.unwrap_or(to);
        Grade { windows, best, best_windows: most_left(search, best) }
    }

    /// The jump from `step` that leaves the fewest windows at worst, unless the game is over.
    ///
    /// In a directional game that is the middle, where `best` jumps. In a warmer-colder building
    /// that is too large to search, it is the better of `best`'s jump and `polygon`'s.
    pub fn best_jump(&self, step: usize) -> Option<Window> {
        let search = &self.step(step).search;
        let building = search.building();
        let mut best = self.suggestion(step)?;
        if search.variant() == Variant::Directional {
            return Some(best);
        }
        let mut fewest = most_left(search, best);
        let mut consider = |to: Window| {
            let windows = most_left(search, to);
            if windows < fewest {
                (best, fewest) = (to, windows);
            }
        };
        let hint = *self.replay.hints().get(step)?;
        if let Ok(to) = Solver::at(search.clone(), Strategy::Polygon).next_move(hint) {
            consider(building.clamp(to));
        }
        if building.windows() <= SEARCHED_UP_TO {
            let last = building.last();
            (0..last.y + 1).for_each(|y| (0..last.x + 1).for_each(|x| consider(Window::new(x, y))));
        }
        // Of equally good jumps, the mirror image is the one that a reader can work out.
        let (bounds, knight) = (search.area().bounds()?, search.knight());
        let images = [
            Window::new(bounds.first.x + bounds.last.x - knight.x, knight.y),
            Window::new(knight.x, bounds.first.y + bounds.last.y - knight.y),
        ];
        images
            .into_iter()
            .find(|to| building.contains(*to) && most_left(search, *to) <= fewest)
            .or(Some(best))
    }
}

fn most_left(search: &Search, to: Window) -> u64 {
    search.jumped(to).parts().iter().map(|part| part.windows).max().unwrap_or(0)
}
