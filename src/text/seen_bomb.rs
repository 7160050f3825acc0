//! A bomb that has been on show, as the browser keeps it: its building's size, and its veiled window.

use super::read_size;
use super::secret::{unveil, veil};
use crate::grid::{Building, Window};

pub fn write_seen_bomb(building: Building, bomb: Window) -> String {
    format!("{building} {}", veil(bomb))
}

pub fn read_seen_bomb(text: &str) -> Option<(Building, Window)> {
    let (size, bomb) = text.split_once(' ')?;
    Some((read_size(size).ok()?, unveil(bomb)?))
}
