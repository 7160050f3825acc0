//! `best` for warmer-colder: the lowest worst case that we can guarantee. `docs/strategies.md`
//! explains why it works.
//!
//! A small building is searched exactly. Otherwise the bounding [`Block`] of the search area gives
//! a closed-form bound, and a jump that lowers that bound. On the first jump, `best` looks for a
//! shorter [`Plan`]. Areas that are far from rectangular get [`slanted`] cuts.

mod block;
mod lane;
mod octagon;
mod plan;
mod position;
mod slanted;

use self::block::Block;
use self::octagon::Octagon;
use self::plan::{NextStep, Plan};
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
    /// The bounding rectangle of the search area at the previous jump.
    range: Option<Rectangle>,
    /// The plan step of the previous jump, or `None` once the plan has ended.
    step: NextStep,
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
            // Two windows are opposite corners of their bounding rectangle.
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
            None if is_nearly_full(block, windows) => block.safe_jump(),
            None => slanted::jump(search, block),
        })
    }
}

impl BuiltIn for Best {
    fn belief(&self) -> Belief {
        Belief { range: self.range, ..Belief::default() }
    }
}

/// The maximum number of further jumps that `best` needs if it takes over after the latest hint.
/// Equals the [lower bound](Search::floor) wherever that bound is exact.
///
/// Costs as much as the first jump of `best`: usually microseconds, and milliseconds at worst.
pub fn guarantee(search: &Search) -> u32 {
    let is_small = search.building().windows() <= Optimum::MAX_WINDOWS;
    if is_small || search.variant() == Variant::Directional {
        return search.floor().jumps;
    }
    plannable(search).map_or_else(|| bound(search), |position| Plan::new(position).jumps)
}

/// Whether the area fills at least 7/8 of its block. Such an area is treated as a rectangle, so
/// that a few visited windows do not force the slower slanted search.
fn is_nearly_full(block: Block, windows: u64) -> bool {
    8 * windows >= 7 * block.windows() as u64
}

/// The maximum jumps without a plan.
fn bound(search: &Search) -> u32 {
    match (search.area().windows(), search.area().bounds()) {
        (3.., Some(range)) => Block::new(range, search.knight(), search.building()).bound(),
        (few, _) => few as u32,
    }
}

/// The planner's view of the search. Returns `None` if over a third of the bounding octagon is
/// already ruled out, because a plan would waste its cuts there.
fn plannable(search: &Search) -> Option<Position> {
    let shape = Octagon::around(&search.area().outline())?;
    let position = Position { shape, knight: search.knight(), building: search.building() };
    (3 * search.area().windows() >= 2 * shape.windows() as u64).then_some(position)
}

#[cfg(test)]
mod tests {
    use super::{Search, Variant, Window, bound, guarantee};
    use crate::grid::Building;

    /// The bound is worst for sides near a power of two, starting from a wall or the exact middle.
    #[test]
    fn the_guarantee_is_at_most_one_jump_above_binary_search() {
        let near_powers = (3..17).flat_map(|power| (1 << power) - 3..(1 << power) + 3);
        let sides = (1..200).chain(near_powers).chain([100_000]);
        let axes: Vec<(u32, i32)> =
            sides.flat_map(|side| [(side, 0), (side, side as i32 / 2)]).collect();
        for &(width, x) in &axes {
            for &(height, y) in &axes {
                let Ok(building) = Building::new(width, height) else { continue };
                let search = Search::new(Variant::WarmerColder, building, Window::new(x, y));
                let max_jumps = building.windows().next_power_of_two().ilog2() + 1;
                assert!(
                    bound(&search) <= max_jumps || guarantee(&search) <= max_jumps,
                    "{building} {x},{y}"
                );
            }
        }
    }
}
