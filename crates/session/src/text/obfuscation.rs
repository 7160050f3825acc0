//! Obfuscates a window so that it cannot be read at a glance. This is not encryption.

use knight_core::grid::Window;

const PREFIX: &str = "secret-";
const MASK: u64 = (1 << 40) - 1;

/// Multiplying by an odd number permutes the 40-bit integers, and its modular inverse undoes that.
const MULTIPLIER: u64 = 0x9e_3779_b97f;
const INVERSE_MULTIPLIER: u64 = 0x4c_19bc_067f;

/// Encodes a window of a building as `secret-` and ten digits.
pub fn obfuscate(bomb: Window) -> String {
    format!("{PREFIX}{}", to_digits(bomb, 0))
}

/// Ten hexadecimal digits for a window inside or just outside a building. Decoding needs the same
/// `salt`.
pub(super) fn to_digits(window: Window, salt: u64) -> String {
    let packed = (((window.x + 1) as u64) << 20) | (window.y + 1) as u64;
    format!("{:010x}", packed.wrapping_mul(MULTIPLIER).wrapping_add(salt) & MASK)
}

pub(super) fn from_digits(digits: &str, salt: u64) -> Option<Window> {
    let number = u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 10)?;
    let packed = number.wrapping_sub(salt).wrapping_mul(INVERSE_MULTIPLIER) & MASK;
    Some(Window::new((packed >> 20) as i32 - 1, (packed & 0xf_ffff) as i32 - 1))
}

pub fn is_obfuscated(text: &str) -> bool {
    text.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX))
}

/// The inverse of [`obfuscate`]. A typo nearly always decodes to a window outside the building.
pub fn deobfuscate(text: &str) -> Option<Window> {
    from_digits(text.get(PREFIX.len()..)?, 0)
}
