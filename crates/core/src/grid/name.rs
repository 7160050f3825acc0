//! Lookup by a name that a user typed.

/// A name that matches no hint, variant, strategy or level. The message lists the valid names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    #[doc(hidden)]
    pub kind: &'static str,
    #[doc(hidden)]
    pub text: String,
    #[doc(hidden)]
    pub names: Vec<&'static str>,
}

impl std::error::Error for UnknownName {}

/// Finds the item of `all` that `text` names. `kind` is the noun for the error, such as `hint`.
///
/// Ignores case and surrounding whitespace, and accepts a space or an underscore for a hyphen.
pub fn find_by_name<T: Copy>(
    kind: &'static str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let text = strip_zero_width(text);
    let text = trim(&text);
    let items = all.iter().copied();
    items.clone().find(|item| names_match(text, name(*item))).ok_or_else(|| UnknownName {
        kind,
        text: text.into(),
        names: items.map(name).collect(),
    })
}

fn names_match(text: &str, name: &str) -> bool {
    let normalize =
        |byte: u8| if matches!(byte, b' ' | b'_') { b'-' } else { byte.to_ascii_lowercase() };
    text.bytes().map(normalize).eq(name.bytes().map(normalize))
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
