//! Words as the part of a link after `#`. `docs/links.md` is the specification.

use percent_encoding::percent_decode_str;

use super::{Word, Words, read_count};
use crate::grid::trim;

/// The longest link or word, in bytes. A game of 1,000 jumps fits even when percent-encoded.
pub const LONGEST_LINK: usize = 32_000;

pub const LINK_VERSION: u32 = 1;

/// Why a link shows no game at all. An error in one word is a
/// [`WordError`](super::WordError) instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    Newer(String),
    /// A version that no release has written or will write, such as `0`.
    NoSuchVersion(String),
    CutShort,
    NoLevel,
}

impl std::error::Error for LinkError {}

impl Words {
    /// The part of a link after `#`. `sealed` comes early and promises `end`, so that a cut shows
    /// wherever it falls.
    pub fn to_link(&self) -> String {
        let mut link = format!("v={LINK_VERSION}&sealed=1");
        for (word, text) in self.iter() {
            // Only a word with an error has any of these, and they would end it or change it.
            let text = text.chars().filter(|c| !matches!(c, '&' | '?' | '#' | '%'));
            link += &format!("&{}={}", word.name(), text.collect::<String>());
        }
        link + "&end=1"
    }

    /// Reads a whole link, or its part after `#`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        if link.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let link = undamaged(link);
        let mut words = Self::default();
        let mut sealed = false;
        let mut ended = false;
        let mut breaks_off = false;
        for pair in link.split_once('#').map_or(&*link, |(_, after)| after).split(['&', '?']) {
            let (key, text) = pair.split_once('=').unwrap_or((pair, ""));
            // Any other reference, such as `&nbsp;`, leaves its name before the key.
            #[allow(clippy::double_ended_iterator_last, reason = "`rsplit` adds to the wasm")]
            let key = trim(key.split(';').last().unwrap_or(key)).to_ascii_lowercase();
            breaks_off = text.is_empty() && begins_a_word(&key) && key != Word::Numbers.name();
            match (key.as_str(), Word::named(&key)) {
                ("v", _) if !text.is_empty() => check_version(text)?,
                ("sealed", _) => sealed = true,
                ("end", _) => ended = true,
                (_, Some(word)) => words.set(word, Some(text.into())),
                _ => {}
            }
        }
        if !ended && (sealed || breaks_off) {
            Err(LinkError::CutShort)
        } else if words.get(Word::Size).or(words.get(Word::Level)).is_none() {
            Err(LinkError::NoLevel)
        } else {
            Ok(words)
        }
    }
}

fn check_version(text: &str) -> Result<(), LinkError> {
    match read_count(text) {
        Ok(LINK_VERSION) => Ok(()),
        Ok(version) if version > LINK_VERSION => Err(LinkError::Newer(text.into())),
        _ => Err(LinkError::NoSuchVersion(text.into())),
    }
}

fn begins_a_word(key: &str) -> bool {
    !key.is_empty() && Word::ALL.iter().any(|word| word.name().starts_with(key))
}

/// Undoes what chat and mail programs do: escaping, perhaps by several in turn, wrapping, and
/// taking in the punctuation that follows. No value needs `%`, `&` or `+` for itself.
fn undamaged(link: &str) -> String {
    let mut link = link.to_owned();
    for _ in 0..3 {
        link = unescape_html(&percent_decode_str(&link).decode_utf8_lossy());
    }
    let unwrapped = link.chars().filter(|c| !matches!(c, '\r' | '\n'));
    let link: String = unwrapped.map(|c| if c == '+' { ' ' } else { c }).collect();
    // No value ends in anything but a letter, a digit or the `=` of an empty one.
    link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '=').into()
}

/// Replaces HTML's character references, such as `&#38;`, whose `#` would pass for the link's own.
fn unescape_html(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars();
    while let Some(mut c) = chars.next() {
        // It repeats for an `&` that was escaped several times, as in `&amp;#38;`.
        while c == '&'
            && let Some((name, rest)) = chars.as_str().split_once(';')
            && let Some(meant) = character(name)
        {
            c = meant;
            chars = rest.chars();
        }
        plain.push(c);
    }
    plain
}

/// The character that `&name;` stands for. The names are those of the characters in a link.
fn character(name: &str) -> Option<char> {
    const NAMED: [(&str, char); 6] = [
        ("amp", '&'),
        ("comma", ','),
        ("semi", ';'),
        ("equals", '='),
        ("num", '#'),
        ("times", '×'),
    ];
    let (digits, radix) = match name.as_bytes() {
        [b'#', b'x' | b'X', digits @ ..] => (digits, 16),
        [b'#', digits @ ..] => (digits, 10),
        _ => {
            return NAMED
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(name))
                .map(|(_, c)| *c);
        }
    };
    let add_digit = |code: u32, digit: &u8| {
        code.checked_mul(radix)?.checked_add(char::from(*digit).to_digit(radix)?)
    };
    char::from_u32(digits.iter().try_fold(0, add_digit).filter(|code| *code > 0)?)
}
