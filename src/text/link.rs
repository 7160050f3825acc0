//! Parameters as the part of a link after `#`. `docs/links.md` is the specification.

use percent_encoding::percent_decode_str;
use quick_xml::escape::unescape_with;

use super::{Param, Params, read_count};
use crate::grid::trim;

/// The longest link or parameter, in bytes. A game of 1,000 jumps fits even when percent-encoded.
pub const LONGEST_LINK: usize = 32_000;

pub const LINK_VERSION: u32 = 1;

/// Why a link shows no game at all. An error in one parameter is a
/// [`ParamError`](super::ParamError) instead.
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

impl Params {
    /// The part of a link after `#`. `sealed` comes early and promises `end`, so that a cut shows
    /// wherever it falls.
    pub fn to_link(&self) -> String {
        let mut link = format!("v={LINK_VERSION}&sealed=1");
        for (param, text) in self.iter() {
            // Only a parameter with an error has any of these, and they would end it or change it.
            let text = text.chars().filter(|c| !matches!(c, '&' | '?' | '#' | '%'));
            link += &format!("&{}={}", param.name(), text.collect::<String>());
        }
        link + "&end=1"
    }

    /// Reads a whole link, or its part after `#`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let params = Self::from_any_link(link)?;
        let is_mode_alone = params.iter().map(|(param, _)| param).eq([Param::Mode]);
        if params.has_level() || is_mode_alone { Ok(params) } else { Err(LinkError::NoLevel) }
    }

    pub fn has_level(&self) -> bool {
        self.get(Param::Size).or(self.get(Param::Level)).is_some()
    }

    /// The same for a link that need not name a game.
    pub(super) fn from_any_link(link: &str) -> Result<Self, LinkError> {
        if link.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let link = repair_link(link);
        let mut params = Self::default();
        let mut sealed = false;
        let mut ended = false;
        let mut breaks_off = false;
        for pair in link.split_once('#').map_or(&*link, |(_, after)| after).split(['&', '?']) {
            let (key, text) = pair.split_once('=').unwrap_or((pair, ""));
            // Any other reference, such as `&nbsp;`, leaves its name before the key.
            let key = trim(key.rsplit(';').next().unwrap_or(key)).to_ascii_lowercase();
            breaks_off = text.is_empty()
                && begins_a_key(&key)
                && ![Param::Numbers, Param::NoAids].map(Param::name).contains(&&*key);
            match (key.as_str(), Param::named(&key)) {
                ("v", _) if !text.is_empty() => check_version(text)?,
                ("sealed", _) => sealed = true,
                ("end", _) => ended = true,
                (_, Some(param)) => params.set(param, Some(text.into())),
                _ => {}
            }
        }
        if !ended && (sealed || breaks_off) { Err(LinkError::CutShort) } else { Ok(params) }
    }
}

fn check_version(text: &str) -> Result<(), LinkError> {
    match read_count(text) {
        Ok(LINK_VERSION) => Ok(()),
        Ok(version) if version > LINK_VERSION => Err(LinkError::Newer(text.into())),
        _ => Err(LinkError::NoSuchVersion(text.into())),
    }
}

fn begins_a_key(key: &str) -> bool {
    !key.is_empty() && Param::ALL.iter().any(|param| param.name().starts_with(key))
}

/// Undoes what chat and mail programs do: escaping, perhaps by several in turn, wrapping, and
/// taking in the punctuation that follows. No value needs `%`, `&` or `+` for itself.
fn repair_link(link: &str) -> String {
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
pub fn unescape_html(text: &str) -> String {
    let unescape = |piece: &str| {
        // A link's own `&` is no reference, and would be an error, so each is tried alone.
        let (before, reference) = piece.split_at(piece.rfind('&').unwrap_or(0));
        before.to_owned() + &unescape_with(reference, character).unwrap_or(reference.into())
    };
    text.split_inclusive(';').map(unescape).collect()
}

/// The names of the characters that a link has. HTML's whole list would weigh 20 kB, gzipped.
fn character(name: &str) -> Option<&'static str> {
    const NAMED: [(&str, &str); 6] = [
        ("amp", "&"),
        ("comma", ","),
        ("semi", ";"),
        ("equals", "="),
        ("num", "#"),
        ("times", "×"),
    ];
    NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, text)| *text)
}
