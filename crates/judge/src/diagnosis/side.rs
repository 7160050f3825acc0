use strum::IntoStaticStr;

use knight_core::grid::{Building, Hint, Rectangle, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Axis {
    X,
    Y,
}

/// A side of the search area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Axis {
    pub const ALL: [Self; 2] = [Self::X, Self::Y];

    pub fn other(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The window's column or row. It is a float because a bot's limits can be fractions.
    pub fn of(self, window: Window) -> f64 {
        [window.x, window.y][self as usize].into()
    }

    pub fn range(self, bounds: Rectangle) -> [f64; 2] {
        [self.of(bounds.first), self.of(bounds.last)]
    }

    /// -1, 0 or 1: the way that a directional hint points along this axis.
    pub fn sign(self, hint: Hint) -> f64 {
        hint.direction().map_or(0.0, |(x, y)| self.of(Window::new(x, y)))
    }

    pub fn sides(self) -> [Side; 2] {
        [[Side::Left, Side::Right], [Side::Top, Side::Bottom]][self as usize]
    }
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

    pub fn axis(self) -> Axis {
        Axis::ALL[self as usize / 2]
    }

    /// Its index in a `[low, high]` range.
    pub fn end(self) -> usize {
        self as usize % 2
    }

    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The sign of a move from this side towards the opposite one.
    pub fn inwards(self) -> f64 {
        [1.0, -1.0][self.end()]
    }

    pub fn of(self, bounds: Rectangle) -> f64 {
        self.axis().range(bounds)[self.end()]
    }

    /// How far inside this side's wall a line is.
    pub fn depth(self, line: f64, building: Building) -> f64 {
        (line - self.of(building.rectangle())) * self.inwards()
    }
}
