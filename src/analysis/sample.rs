//! Bombs for a sweep or a hunt that cannot try them all.

use fastrand::Rng;

use crate::game::Level;
use crate::grid::{Rectangle, Window};

/// Each wall gets at least one bomb in so many, since that is where strategies go wrong.
const WALL_SHARE: u64 = 32;

/// `count` different bombs, which must be fewer than the level has. The corners come first.
pub fn draw(level: Level, count: u32, seed: u64) -> Vec<Window> {
    let mut random = Rng::with_seed(seed);
    let mut regions = regions(level);
    regions.sort_by_key(Region::bombs);

    let count = u64::from(count);
    let all = level.building().windows() - 1;
    let mut bombs = Vec::with_capacity(count as usize);
    let mut room_later = all;
    for region in regions {
        room_later -= region.bombs();
        let due = count - bombs.len() as u64;
        let fair = (count * region.bombs() / all).max(count / WALL_SHARE).max(1);
        let share = fair.max(due.saturating_sub(room_later)).min(due).min(region.bombs());
        // One from each of as many equal stretches, so that none comes twice.
        let stretch = |nth: u64| nth * region.bombs() / share;
        bombs.extend((0..share).map(|nth| region.bomb(random.u64(stretch(nth)..stretch(nth + 1)))));
    }
    bombs
}

/// A corner, a wall or the inside of the building.
struct Region {
    windows: Rectangle,
    start: Window,
}

fn regions(level: Level) -> Vec<Region> {
    let bands = |last: i32| {
        let all = [(0, 0), (1, last - 1), (last.max(1), last)];
        all.into_iter().filter(|(first, last)| first <= last)
    };
    let last = level.building().last();
    let region = |(left, right), (top, bottom)| Region {
        windows: Rectangle { first: Window::new(left, top), last: Window::new(right, bottom) },
        start: level.start(),
    };
    bands(last.x).flat_map(|columns| bands(last.y).map(move |rows| region(columns, rows))).collect()
}

impl Region {
    fn bombs(&self) -> u64 {
        let Rectangle { first, last } = self.windows;
        let has_start = (first.x..=last.x).contains(&self.start.x)
            && (first.y..=last.y).contains(&self.start.y);
        u64::from(self.windows.width()) * u64::from(self.windows.height()) - u64::from(has_start)
    }

    /// The windows in reading order, where the last stands in for the start.
    fn bomb(&self, nth: u64) -> Window {
        let first = self.windows.first;
        let width = u64::from(self.windows.width());
        let window = Window::new(first.x + (nth % width) as i32, first.y + (nth / width) as i32);
        if window == self.start { self.windows.last } else { window }
    }
}
