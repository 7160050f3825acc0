//! Looking things up by the name that someone typed.

use super::{Quoted, either};

/// A word that names no hint, variant, strategy or level. The message lists those that exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(String);

/// The one of `all` that `text` names. Letter case and surrounding space don't matter, and a space
/// or an underscore may stand for a hyphen.
pub fn find_by_name<T: Copy>(
    kind: &str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let text = trim(text);
    match all.iter().find(|item| spells(text, name(**item))) {
        Some(item) => Ok(*item),
        None => {
            let names: Vec<_> = all.iter().map(|item| name(*item)).collect();
            Err(UnknownName(format!("{} is not a {kind}: use {}", Quoted(text), either(&names))))
        }
    }
}

fn spells(text: &str, name: &str) -> bool {
    let plain =
        |byte: u8| if matches!(byte, b' ' | b'_') { b'-' } else { byte.to_ascii_lowercase() };
    text.bytes().map(plain).eq(name.bytes().map(plain))
}

/// `text` without what surrounds it unseen: space, a byte-order mark or a zero-width space.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}
