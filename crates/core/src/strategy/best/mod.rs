//! `best` for warmer-colder: the fewest jumps that we can guarantee. `docs/strategies.md` says why
//! it works.
//!
//! A small building is searched exactly. In any other, a [`Block`] round the search area gives a
//! bound in closed form, and a jump that lowers it. At its first jump `best` looks for a [`Plan`]
//! that does better. Areas that are no rectangle get [`slanted`] cuts to suit their shape.

mod block;
mod lane;
mod octagon;
mod plan;
mod position;
mod slanted;

use self::block::Block;
use self::octagon::Octagon;
use self::plan::{Plan, Rest};
use self::position::Position;
use super::{Belief, BuiltIn, Definition, Method, bisect::Bisect};
use crate::area::Optimum;
use crate::game::Search;
use crate::grid::{Hint, Rectangle, Variant, Window};

pub const DEFINITION: Definition = Definition {
    only_variant: None,
    max_windows: u64::MAX,
    start: |variant, _| match variant {
        Variant::Directional => Box::new(Bisect),
        Variant::WarmerColder => Box::new(Best::default()),
    },
};

#[derive(Clone, Default)]
pub struct Best {
    /// The rectangle round the search area at the last jump, if there has been one.
    range: Option<Rectangle>,
    /// The step that the last jump took, for as long as the plan lasts.
    step: Rest,
}

impl Method for Best {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        let area = search.area();
        let knight = search.knight();
        let building = search.building();
        let range = area.bounds()?;
        let windows = area.windows();
        let is_first_jump = self.range.replace(range).is_none();
        if windows <= 2 {
            // They are opposite corners of the rectangle.
            let bottom_left = Window { y: range.last.y, ..range.first };
            return Some(if area.contains(range.first) { range.first } else { bottom_left });
        }
        if let Some(optimum) = Optimum::search(area, knight, building) {
            return Some(optimum.first);
        }
        self.step = if is_first_jump {
            plannable(search).and_then(|position| Plan::new(position).first)
        } else {
            self.step.take().and_then(|step| step.after(hint))
        };
        let block = Block::new(range, knight, building);
        Some(match &self.step {
            Some(step) => step.jump,
            // A rectangle may lack a few windows, such as those visited.
            None if 8 * windows >= 7 * block.windows() as u64 => block.safe_jump(),
            None => slanted::jump(search, block),
        })
    }
}

impl BuiltIn for Best {
    fn belief(&self) -> Belief {
        Belief { range: self.range, ..Belief::default() }
    }
}

/// How many more jumps `best` needs at most, if it takes over from a knight who has heard the hint
/// for his last jump. Where the [floor](Search::floor) is exact, it is the same.
///
/// It costs as much as a first jump of `best`: microseconds as a rule, and milliseconds at worst.
pub fn guarantee(search: &Search) -> u32 {
    let is_small = search.building().windows() <= Optimum::MAX_WINDOWS;
    if is_small || search.variant() == Variant::Directional {
        return search.floor().jumps;
    }
    plannable(search).map_or_else(|| bound(search), |position| Plan::new(position).jumps)
}

/// The most jumps that it takes without a plan.
fn bound(search: &Search) -> u32 {
    match (search.area().windows(), search.area().bounds()) {
        (3.., Some(range)) => Block::new(range, search.knight(), search.building()).bound(),
        (few, _) => few as u32,
    }
}

/// The position as the planner sees it. If much of the octagon is ruled out already, a plan would
/// waste its cuts on that, and there is none.
fn plannable(search: &Search) -> Option<Position> {
    let shape = Octagon::around(&search.area().outline())?;
    let position = Position { shape, knight: search.knight(), building: search.building() };
    (3 * search.area().windows() >= 2 * shape.windows() as u64).then_some(position)
}

#[cfg(test)]
mod tests {
    use super::{Search, Variant, Window, bound, guarantee};
    use crate::grid::Building;

    /// The bound is at its worst for sides near a power of two, and from a wall or the very middle.
    #[test]
    fn the_guarantee_is_one_jump_above_binary_search_in_the_most_awkward_buildings() {
        let near_powers = (3..17).flat_map(|power| (1 << power) - 3..(1 << power) + 3);
        let sides = (1..200).chain(near_powers).chain([100_000]);
        let axes: Vec<(u32, i32)> =
            sides.flat_map(|side| [(side, 0), (side, side as i32 / 2)]).collect();
        for &(width, x) in &axes {
            for &(height, y) in &axes {
                let Ok(building) = Building::new(width, height) else { continue };
                let search = Search::new(Variant::WarmerColder, building, Window::new(x, y));
                let most = building.windows().next_power_of_two().ilog2() + 1;
                assert!(bound(&search) <= most || guarantee(&search) <= most, "{building} {x},{y}");
            }
        }
    }
}
