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
use super::{Belief, Method};
use crate::area::Optimum;
use crate::game::Search;
use crate::grid::{Hint, Rectangle, Variant, Window};

#[derive(Clone, Default)]
pub struct Best {
    /// The rectangle round the search area at the last jump, if there has been one.
    range: Option<Rectangle>,
    /// The step that the last jump took, for as long as the plan lasts.
    step: Rest,
}

impl Method for Best {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        let (area, knight, building) = (search.area(), search.knight(), search.building());
        let (range, windows) = (area.bounds()?, area.windows());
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

    fn belief(&self) -> Belief {
        Belief { range: self.range, ..Belief::default() }
    }
}

/// How many more jumps `best` needs at most, if it takes over from a knight who has heard the hint
/// for his last jump. Where the [floor](Search::floor) is exact, it is the same.
///
/// It costs as much as a first jump of `best`: up to some milliseconds. [`surely_wins`] is cheaper.
pub fn guarantee(search: &Search) -> u32 {
    if is_exact(search) {
        return search.floor().jumps;
    }
    plannable(search).map_or_else(|| bound(search), |position| Plan::new(position).jumps)
}

/// Whether the [`guarantee`] is within `jumps`. It searches only when that is a close call.
pub fn surely_wins(search: &Search, jumps: u32) -> bool {
    let is_warmer_colder = search.variant() == Variant::WarmerColder;
    if is_warmer_colder && bound(search) <= jumps {
        return true;
    }
    let has_hope = is_exact(search) || plannable(search).is_some_and(|all| all.has_hope(jumps));
    has_hope && guarantee(search) <= jumps
}

fn is_exact(search: &Search) -> bool {
    search.variant() == Variant::Directional || search.building().windows() <= Optimum::MAX_WINDOWS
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
