//! Windows and rectangles as JavaScript sees them.

use serde::Serialize;
use tsify::Tsify;

use knight_core::grid::{self, Window};

/// A window, or a place outside the building.
#[derive(Serialize, Tsify)]
pub struct Point {
    x: i32,
    y: i32,
}

/// From the top left window to the bottom right one, both included.
#[derive(Serialize, Tsify)]
pub struct Rectangle {
    first: Point,
    last: Point,
}

impl From<Window> for Point {
    fn from(Window { x, y }: Window) -> Self {
        Self { x, y }
    }
}

impl From<grid::Rectangle> for Rectangle {
    fn from(grid::Rectangle { first, last }: grid::Rectangle) -> Self {
        Self { first: first.into(), last: last.into() }
    }
}

pub fn points(windows: Vec<Window>) -> Vec<Point> {
    windows.into_iter().map(Point::from).collect()
}
