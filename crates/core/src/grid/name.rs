//! Looking things up by the name that someone typed.

/// A parameter that names no hint, variant, strategy or level. The message lists those that exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    pub(crate) kind: &'static str,
    pub(crate) text: String,
    pub(crate) names: Vec<&'static str>,
}

impl std::error::Error for UnknownName {}

/// The one of `all` that `text` names. `kind` is what they are, such as `hint`.
///
/// Letter case and surrounding space don't matter, and a space
/// or an underscore may stand for a hyphen.
pub fn find_by_name<T: Copy>(
    kind: &'static str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    Ok(all[position(kind, text, &|index| all.get(index).copied().map(name))?])
}

/// It is not generic, so the wasm carries it once.
fn position(
    kind: &'static str,
    text: &str,
    name_at: &dyn Fn(usize) -> Option<&'static str>,
) -> Result<usize, UnknownName> {
    let text = text.replace(is_zero_width, "");
    let text = trim(&text);
    let mut names = Vec::new();
    while let Some(name) = name_at(names.len()) {
        if spells(text, name) {
            return Ok(names.len());
        }
        names.push(name);
    }
    Err(UnknownName { kind, text: text.into(), names })
}

fn spells(text: &str, name: &str) -> bool {
    let plain =
        |byte: u8| if matches!(byte, b' ' | b'_') { b'-' } else { byte.to_ascii_lowercase() };
    text.bytes().map(plain).eq(name.bytes().map(plain))
}

/// `text` without leading and trailing whitespace or zero-width characters.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_zero_width(c))
}

/// Editors and chat programs insert these characters to control wrapping and text direction.
pub fn strip_zero_width(text: &str) -> String {
    text.replace(is_zero_width, "")
}

/// Soft hyphens, zero-width spaces and joiners, direction marks and the byte-order mark.
fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}
