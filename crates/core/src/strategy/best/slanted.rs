//! Jumps for an area that is no rectangle, as after someone else's slanted jumps.

use super::block::{Block, equally_far};
use crate::game::Search;
use crate::grid::Window;

/// With so few windows left, landing on one is worth a try for each.
const FEW_WINDOWS: u64 = 8;

/// Of the jumps that lower the bound of the block round the area, one that splits it evenly.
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
    options.extend(equally_far(knight, centre));
    if windows <= FEW_WINDOWS {
        options.extend(area.iter());
    }

    let bound = block.bound();
    let rated = |to: Window| {
        let after = search.jumped(building.clamp(to));
        let mut largest = 0;
        let mut worst_bound = 0;
        for part in after.after_each_hint() {
            let range = part.area().bounds()?;
            largest = largest.max(part.area().windows());
            worst_bound = worst_bound.max(Block::new(range, after.knight(), building).bound());
        }
        // A lopsided cut is no better than the safe jump, which at least sets up the next.
        let largest = if 4 * largest > 3 * windows { windows } else { largest };
        (worst_bound < bound).then_some(((largest, worst_bound), after.knight()))
    };
    options
        .into_iter()
        .filter_map(rated)
        .min_by_key(|(rating, _)| *rating)
        .map_or(safe_jump, |(_, to)| to)
}
