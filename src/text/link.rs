//! Words as the part of a link after `#`. `docs/links.md` is the specification.

use percent_encoding::percent_decode_str;

use super::{Word, Words, read_count};
use crate::grid::{Grouped, Quoted, trim};

/// The longest link or word, in bytes. A game of 1,000 jumps fits even when percent-encoded.
pub const LONGEST_LINK: usize = 32_000;

const VERSION: u32 = 1;

/// Why a link shows no game at all. A fault in one word is a [`WordError`](super::WordError) instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("this link is longer than {} characters", Grouped(LONGEST_LINK as u64))]
    TooLong,
    #[error(
        "this link has format version {}, and this page reads version {VERSION}: open it in a newer playground",
        Quoted(.0)
    )]
    Newer(String),
    #[error("this link was cut short, so it would show the wrong game: copy the whole of it")]
    CutShort,
    #[error("this link has no size and no level: it may have been cut short")]
    NoLevel,
}

impl Words {
    /// The part of a link after `#`. `sealed` comes early and promises `end`, so that a cut shows
    /// wherever it falls.
    pub fn to_link(&self) -> String {
        let mut link = format!("v={VERSION}&sealed=1");
        for (word, text) in self.iter() {
            // Only a word with a mistake has any of these, and they would end it or change it.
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
            // An `&` that was escaped for HTML leaves `amp;` or `#38;` before the key.
            let key = trim(key.rsplit(';').next().unwrap_or(key)).to_ascii_lowercase();
            breaks_off = text.is_empty() && begins_a_word(&key);
            match (key.as_str(), Word::named(&key)) {
                ("v", _) if !text.is_empty() && read_count(text) != Ok(VERSION) => {
                    return Err(LinkError::Newer(text.into()));
                }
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

fn begins_a_word(key: &str) -> bool {
    !key.is_empty() && Word::ALL.iter().any(|word| word.name().starts_with(key))
}

/// Undoes what chat and mail programs do: escaping, perhaps by several in turn, wrapping, and
/// taking in the punctuation that follows. No value needs `%`, `&` or `+` for itself.
fn undamaged(link: &str) -> String {
    let mut link = link.to_owned();
    for _ in 0..3 {
        link = percent_decode_str(&link).decode_utf8_lossy().into_owned();
    }
    let unwrapped = link.chars().filter(|c| !matches!(c, '\r' | '\n'));
    let link: String = unwrapped.map(|c| if c == '+' { ' ' } else { c }).collect();
    // No value ends in anything but a letter, a digit or the `=` of an empty one.
    link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '=').into()
}
