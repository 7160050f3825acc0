//! Samples bombs when there are too many to play them all. The page, `knight sweep` and the hunt
//! share this sample.

use super::patches::Patches;
use crate::game::Level;
use crate::grid::{Building, Window};

/// A deterministic sample of `count` distinct bombs, or `None` if the level has no more than that.
///
/// Each of the [`Patches`] gives one bomb, so the sample is spread evenly, and includes every
/// corner once `count` is at least four. Any remaining bombs are scattered over the building.
pub fn sample(level: Level, count: u32) -> Option<Vec<Window>> {
    let building = level.building();
    if u64::from(count) >= building.windows() - 1 {
        return None;
    }
    let patches = Patches::at_most(building, count.max(4));
    let from_patches: Vec<_> = patches.one_window_of_each().collect();
    let others = scattered(building).filter(|at| from_patches[patches.index_of(*at)] != *at);
    let bombs = from_patches.iter().copied().chain(others).filter(|at| *at != level.start());
    Some(bombs.take(count as usize).collect())
}

/// Every window once, ordered so that any prefix is spread over the whole building.
///
/// Each step moves about 0.618 of the height down and 0.414 of the width across, with wrapping. A
/// step that is coprime with the number of windows visits them all.
fn scattered(building: Building) -> impl Iterator<Item = Window> {
    let width = u64::from(building.width());
    let windows = building.windows();
    let mut step = u64::from(building.height()) * 618 / 1000 * width + width * 414 / 1000;
    while greatest_common_divisor(step, windows) != 1 {
        step += 1;
    }
    let indices = std::iter::successors(Some(0), move |index| Some((index + step) % windows));
    (0..windows)
        .zip(indices)
        .map(move |(_, at)| Window::new((at % width) as i32, (at / width) as i32))
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
