//! `best` for warmer-colder: the fewest jumps that we can guarantee. `docs/strategies.md` says why
//! it works.
//!
//! A small building is searched exactly. In any other, a [`Block`] round the search area gives a
//! bound and a jump that lowers it. A [`Plan`] for the first cuts often does better, and the
//! [`slanted`] areas that other players leave get cuts to suit their shape.

mod block;
mod lane;
mod plan;
mod slanted;

use std::sync::Arc;

use self::block::Block;
use self::plan::{Plan, Step};
use super::{Belief, Method};
use crate::area::Optimum;
use crate::game::Search;
use crate::grid::{Hint, Rectangle, Variant, Window};

#[derive(Clone, Default)]
pub struct Best {
    /// The block of the last jump, if there has been one.
    range: Option<Rectangle>,
    /// The step of the plan that the last jump took, for as long as the plan lasts.
    step: Option<Arc<Step>>,
}

impl Method for Best {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        let (area, knight, building) = (search.area(), search.knight(), search.building());
        let range = area.bounds()?;
        let is_first_jump = self.range.replace(range).is_none();
        if range.first == range.last {
            return Some(range.first);
        }
        if let Some(optimum) = Optimum::search(area, knight, building) {
            return Some(optimum.first);
        }
        let block = Block::new(range, knight, building);
        self.step = match self.step.take() {
            Some(step) => step.after(hint),
            None if is_first_jump && fills(search, block) => Plan::new(block).first,
            None => None,
        };
        Some(match &self.step {
            Some(step) => step.jump,
            None if fills(search, block) => block.safe_jump(),
            None => slanted::jump(search, block),
        })
    }

    fn belief(&self) -> Belief {
        Belief { range: self.range, ..Belief::default() }
    }
}

/// How many more jumps `best` needs at most, if it takes over from a knight who has heard the hint
/// for his last jump. Where the [floor](Search::floor) is exact, it is the same.
pub fn guarantee(search: &Search) -> u32 {
    let building = search.building();
    let is_small = building.windows() <= Optimum::MAX_WINDOWS;
    if is_small || search.variant() == Variant::Directional {
        return search.floor().jumps;
    }
    let Some(range) = search.area().bounds() else { return 0 };
    let block = Block::new(range, search.knight(), building);
    if fills(search, block) { Plan::new(block).jumps } else { block.bound() }
}

/// Whether the area is its block, but for a few windows such as those visited.
fn fills(search: &Search, block: Block) -> bool {
    8 * search.area().windows() >= 7 * block.windows() as u64
}
