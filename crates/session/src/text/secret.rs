//! A bomb that cannot be read at a glance. This is no secrecy: anyone can undo it.

use knight_core::grid::Window;

const PREFIX: &str = "secret-";
const MASK: u64 = (1 << 40) - 1;

/// Multiplying by an odd number shuffles the 40-bit numbers, and its inverse puts them back.
const SHUFFLE: u64 = 0x9e_3779_b97f;
const UNSHUFFLE: u64 = 0x4c_19bc_067f;

/// The word for a window inside a building.
pub fn veil(bomb: Window) -> String {
    format!("{PREFIX}{}", to_digits(bomb, 0))
}

/// Ten hexadecimal digits for a window, or a place just outside a building. They read back as that
/// only with the same `salt`.
pub(super) fn to_digits(window: Window, salt: u64) -> String {
    let packed = (((window.x + 1) as u64) << 20) | (window.y + 1) as u64;
    format!("{:010x}", packed.wrapping_mul(SHUFFLE).wrapping_add(salt) & MASK)
}

pub(super) fn from_digits(digits: &str, salt: u64) -> Option<Window> {
    let number = u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 10)?;
    let packed = number.wrapping_sub(salt).wrapping_mul(UNSHUFFLE) & MASK;
    Some(Window::new((packed >> 20) as i32 - 1, (packed & 0xf_ffff) as i32 - 1))
}

pub fn is_obfuscated(text: &str) -> bool {
    text.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX))
}

/// The window that [`veil`] hid. A mistyped word nearly always gives one outside the building.
pub fn unveil(text: &str) -> Option<Window> {
    from_digits(text.get(PREFIX.len()..)?, 0)
}
