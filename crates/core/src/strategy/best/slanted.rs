//! Jumps for an area that is not a rectangle, such as after another player's slanted jumps.

use super::block::{Block, equidistant_windows};
use crate::game::Search;
use crate::grid::Window;

/// With up to this many windows left, landing on each one is also a candidate jump.
const MAX_LANDING_CANDIDATES: u64 = 8;

/// A cut whose largest part exceeds this share of the area is rated as no cut at all.
const MAX_PART_PERCENT: u64 = 75;

/// Among the jumps that lower the bound of the area's block, picks one that splits the area evenly.
pub fn jump(search: &Search, block: Block) -> Window {
    let area = search.area();
    let knight = search.knight();
    let building = search.building();
    let windows = area.windows();
    let safe_jump = block.safe_jump();
    let Some(centre) = area.centre() else { return safe_jump };

    let mirror = Window::new(2 * centre.x - knight.x, 2 * centre.y - knight.y);
    let mut options =
        vec![safe_jump, Window { x: mirror.x, ..knight }, Window { y: mirror.y, ..knight }, mirror];
    options.extend(equidistant_windows(knight, centre));
    if windows <= MAX_LANDING_CANDIDATES {
        options.extend(area.iter());
    }

    let bound = block.bound();
    let rate = |to: Window| {
        let after = search.jumped(building.clamp(to));
        let mut largest = 0;
        let mut worst_bound = 0;
        for part in after.after_each_hint() {
            let range = part.area().bounds()?;
            largest = largest.max(part.area().windows());
            worst_bound = worst_bound.max(Block::new(range, after.knight(), building).bound());
        }
        // A lopsided cut is no better than the safe jump, which at least sets up the next.
        let largest = if 100 * largest > MAX_PART_PERCENT * windows { windows } else { largest };
        (worst_bound < bound).then_some(((largest, worst_bound), after.knight()))
    };
    options
        .into_iter()
        .filter_map(rate)
        .min_by_key(|(rating, _)| *rating)
        .map_or(safe_jump, |(_, to)| to)
}
