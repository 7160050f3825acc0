//! A bomb that cannot be read at a glance. This is no secrecy: anyone can undo it.

use crate::grid::Window;

const PREFIX: &str = "secret-";
const MASK: u64 = (1 << 40) - 1;

/// Multiplying by an odd number shuffles the 40-bit numbers, and its inverse puts them back.
const SHUFFLE: u64 = 0x9e_3779_b97f;
const UNSHUFFLE: u64 = 0x4c_19bc_067f;

/// The word for a window inside a building.
pub fn veil(bomb: Window) -> String {
    let packed = ((bomb.x as u64 + 1) << 20) | (bomb.y as u64 + 1);
    format!("{PREFIX}{:010x}", packed.wrapping_mul(SHUFFLE) & MASK)
}

pub fn is_veiled(text: &str) -> bool {
    text.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX))
}

/// The window that [`veil`] hid. A mistyped word nearly always gives one outside the building.
pub fn unveil(text: &str) -> Option<Window> {
    let digits = text.get(PREFIX.len()..).filter(|digits| digits.len() == 10)?;
    let packed = u64::from_str_radix(digits, 16).ok()?.wrapping_mul(UNSHUFFLE) & MASK;
    Some(Window::new((packed >> 20) as i32 - 1, (packed & 0xf_ffff) as i32 - 1))
}
