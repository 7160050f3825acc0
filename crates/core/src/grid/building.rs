use std::fmt;

use super::{Rectangle, Window};

/// A grid of windows, at least two of them and at most [`Building::MAX_SIDE`] a side.
///
/// ```
/// # use knight_core::{Building, Window};
/// let tower = Building::new(1, 100)?;
/// assert!(tower.contains(Window::new(0, 99)));
/// assert!(!tower.contains(Window::new(0, 100)));
/// # Ok::<(), knight_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Building {
    width: u32,
    height: u32,
}

/// Why a building size is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is zero or too long.
    Side,
    /// The bomb is never on the start window, so one window is too few.
    OneWindow,
}

impl std::error::Error for SizeError {}

impl Building {
    /// The maximum width and height. CodinGame's own levels stop at 10,000.
    pub const MAX_SIDE: u32 = 100_000;

    /// A building of `width` columns and `height` rows.
    pub const fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            Err(SizeError::Side)
        } else if width == 1 && height == 1 {
            Err(SizeError::OneWindow)
        } else {
            Ok(Self { width, height })
        }
    }

    /// Panics on an invalid size. Meant for constants, where that fails the build.
    #[doc(hidden)]
    pub const fn known(width: u32, height: u32) -> Self {
        let Ok(building) = Self::new(width, height) else { panic!("no such building") };
        building
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of windows, which can exceed `u32::MAX`.
    pub const fn windows(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Whether `window` is inside the building.
    pub fn contains(self, window: Window) -> bool {
        self.clamp(window) == window
    }

    /// The window at the bottom right.
    #[doc(hidden)]
    pub const fn last(self) -> Window {
        Window::new(self.width as i32 - 1, self.height as i32 - 1)
    }

    #[doc(hidden)]
    pub const fn rectangle(self) -> Rectangle {
        Rectangle { first: Window::new(0, 0), last: self.last() }
    }

    /// Whether the building is one window high or wide, so that one number identifies a window.
    #[doc(hidden)]
    pub const fn is_line(self) -> bool {
        self.width == 1 || self.height == 1
    }

    /// The window with this coordinate along a [line](Self::is_line), possibly outside the
    /// building. Returns `None` if the building is not a line.
    #[doc(hidden)]
    pub fn numbered(self, number: i32) -> Option<Window> {
        let place = if self.width == 1 { Window::new(0, number) } else { Window::new(number, 0) };
        self.is_line().then_some(place)
    }

    /// The window of this building that is nearest to `window`.
    #[doc(hidden)]
    pub fn clamp(self, window: Window) -> Window {
        let last = self.last();
        Window::new(window.x.clamp(0, last.x), window.y.clamp(0, last.y))
    }
}

impl fmt::Display for Building {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
