//! The words of a line, however it is punctuated.

use knight_core::grid::Window;
use knight_session::text::parse_plain_integer;

/// The first two words as a window.
pub fn pair(words: &[impl AsRef<str>]) -> Option<Window> {
    let number = |at: usize| parse_plain_integer(words.get(at)?.as_ref());
    Some(Window::new(number(0)?, number(1)?))
}

/// In lower case, without bullets or the punctuation that people and programs put round numbers.
pub fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().map(narrow).collect();
    let is_gap =
        |c: char| c.is_whitespace() || ",;:!|<>()[]{}*\"'‘’“”`\u{feff}\u{200b}".contains(c);
    let words = text.split(is_gap).map(|word| word.trim_end_matches('.').to_ascii_lowercase());
    words.filter(|word| !word.is_empty()).skip_while(|word| "-•#".contains(word)).collect()
}

/// East Asian keyboards type ASCII's characters in a full-width form.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}
