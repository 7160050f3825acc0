use strum::IntoStaticStr;

use knight_core::grid::{Building, Rectangle, Window};

/// A side of the search area. As a `&str` it is its key in `knight judge --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

    pub fn is_column(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether it has the lower numbers of its axis.
    pub fn is_low(self) -> bool {
        matches!(self, Self::Left | Self::Top)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The window's column or row, whichever this side is.
    pub fn line(self, window: Window) -> i32 {
        if self.is_column() { window.x } else { window.y }
    }

    pub fn of(self, bounds: Rectangle) -> i32 {
        self.line(if self.is_low() { bounds.first } else { bounds.last })
    }

    /// How far a line is from this side's wall, inwards. Applied twice, it gives the line again.
    pub fn depth(self, line: impl Into<f64>, building: Building) -> f64 {
        let line = line.into();
        if self.is_low() { line } else { f64::from(self.line(building.last())) - line }
    }
}
