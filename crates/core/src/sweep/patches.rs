//! A building divided into a grid of nearly equal patches.

use fastrand::Rng;

use crate::grid::{Building, Window};

/// The maximum patches along a side of a picture, which gives each about one pixel on screen.
const MAX_PICTURE_SIDE: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patches {
    building: Building,
    pub columns: u32,
    pub rows: u32,
}

impl Patches {
    pub fn each_window(building: Building) -> Self {
        Self { building, columns: building.width(), rows: building.height() }
    }

    /// At most `count` patches, where `count` is at least four. A thin building is drawn stretched,
    /// so its short side gets as many patches as a square's would.
    pub fn at_most(building: Building, count: u32) -> Self {
        let width = building.width();
        let height = building.height();
        let across = width.min(height).min(count.isqrt());
        let along = width.max(height).min(count / across);
        // Round to a multiple of the picture's side, so that every pixel covers whole patches.
        let along = if along > MAX_PICTURE_SIDE { along - along % MAX_PICTURE_SIDE } else { along };
        let (columns, rows) = if width < height { (across, along) } else { (along, across) };
        Self { building, columns, rows }
    }

    /// Merges patches down to the picture's resolution.
    pub fn for_picture(self) -> Self {
        Self {
            columns: self.columns.min(MAX_PICTURE_SIDE),
            rows: self.rows.min(MAX_PICTURE_SIDE),
            ..self
        }
    }

    pub fn count(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// The row-major index of the patch that contains `window`.
    pub fn index_of(self, window: Window) -> usize {
        let band = |at: i32, bands: u32, side: u32| at as u64 * u64::from(bands) / u64::from(side);
        let column = band(window.x, self.columns, self.building.width());
        let row = band(window.y, self.rows, self.building.height());
        (row * u64::from(self.columns) + column) as usize
    }

    /// Picks one window per patch. A patch that touches a wall gives a window on the wall, where
    /// strategies tend to fail. The others give a seeded random window, because a regular grid
    /// would align with a binary search.
    pub fn one_window_of_each(self) -> impl Iterator<Item = Window> {
        let mut random = Rng::with_seed(1);
        let mut pick = move |band: u32, bands: u32, side: u32| {
            let first = |band| (u64::from(band) * u64::from(side)).div_ceil(bands.into()) as i32;
            match band {
                0 => 0,
                _ if band + 1 == bands => side as i32 - 1,
                _ => random.i32(first(band)..first(band + 1)),
            }
        };
        let Self { building, columns, rows } = self;
        (0..columns * rows).map(move |index| {
            let x = pick(index % columns, columns, building.width());
            Window::new(x, pick(index / columns, rows, building.height()))
        })
    }
}
