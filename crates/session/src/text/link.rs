//! Parameters as the part of a link after `#`. `docs/links.md` is the specification.

use percent_encoding::percent_decode_str;
use quick_xml::escape::unescape_with;

use super::{Param, Params, parse_count};
use knight_core::grid::{strip_zero_width, trim};

/// In bytes, for a link or a parameter. A game of 1,000 jumps fits even when percent-encoded.
pub const MAX_LINK_BYTES: usize = 32_000;

pub const LINK_VERSION: u32 = 1;

/// A chat, a redirect and a mail filter may each escape the same link.
const MAX_ESCAPE_DEPTH: usize = 3;

/// Why a whole link is unusable. An error in one parameter is a [`ParamError`](super::ParamError)
/// instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    Newer(String),
    /// A version that no release has written or will write, such as `0`.
    NoSuchVersion(String),
    CutShort,
    NoLevel,
}

impl Params {
    /// The part of a link after `#`. A link with `sealed` must also have `end`, so truncation
    /// is detected at any position.
    pub fn to_link(&self) -> String {
        let mut link = format!("v={LINK_VERSION}&sealed=1");
        for (param, text) in self.iter() {
            // These characters are link syntax, and only an invalid value contains them.
            let text = text.chars().filter(|c| !matches!(c, '&' | '?' | '#' | '%'));
            link += &format!("&{}={}", param.name(), text.collect::<String>());
        }
        link + "&end=1"
    }

    /// Parses a whole link, or its part after `#`.
    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        let params = Self::from_any_link(link)?;
        let is_mode_alone = params.iter().map(|(param, _)| param).eq([Param::Mode]);
        if params.has_level() || is_mode_alone { Ok(params) } else { Err(LinkError::NoLevel) }
    }

    /// Parses the address of an iframe. Like the element, an iframe has a default size.
    pub fn from_iframe_link(link: &str) -> Result<Self, LinkError> {
        let mut params = Self::from_any_link(link)?;
        if !params.has_level() {
            let (setup, _) = crate::playback::Setup::parse(&params);
            params.set(Param::Size, Some(setup.level.building().to_string()));
        }
        Ok(params)
    }

    pub fn has_level(&self) -> bool {
        self.get(Param::Size).or(self.get(Param::Level)).is_some()
    }

    /// Like [`Self::from_link`], but the link need not have a size or a level.
    pub(super) fn from_any_link(link: &str) -> Result<Self, LinkError> {
        if link.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let link = repair_link(link);
        let mut params = Self::default();
        let mut sealed = false;
        let mut ended = false;
        let mut ends_mid_pair = false;
        for pair in link.split_once('#').map_or(&*link, |(_, after)| after).split(['&', '?']) {
            let (key, text) = pair.split_once('=').unwrap_or((pair, ""));
            // Any other reference, such as `&nbsp;`, leaves its name before the key.
            let key = trim(key.rsplit(';').next().unwrap_or(key)).to_ascii_lowercase();
            ends_mid_pair = text.is_empty()
                && is_key_prefix(&key)
                && ![Param::Numbers, Param::NoAids].map(Param::name).contains(&&*key);
            match (key.as_str(), Param::named(&key)) {
                ("v", _) if !text.is_empty() => check_version(text)?,
                ("sealed", _) => sealed = true,
                ("end", _) => ended = true,
                (_, Some(param)) => params.set(param, Some(text.into())),
                _ => {}
            }
        }
        if !ended && (sealed || ends_mid_pair) { Err(LinkError::CutShort) } else { Ok(params) }
    }
}

fn check_version(text: &str) -> Result<(), LinkError> {
    match parse_count(text) {
        Ok(LINK_VERSION) => Ok(()),
        Ok(version) if version > LINK_VERSION => Err(LinkError::Newer(text.into())),
        _ => Err(LinkError::NoSuchVersion(text.into())),
    }
}

fn is_key_prefix(key: &str) -> bool {
    let mut keys = Param::ALL.iter().map(|param| param.name()).chain(["sealed"]);
    !key.is_empty() && keys.any(|name| name.starts_with(key))
}

/// Undoes the escaping, wrapping and trailing punctuation that chat and mail programs add. No value
/// contains a literal `%`, `&` or `+`, so decoding too often is harmless.
pub fn repair_link(link: &str) -> String {
    let mut link = unwrap_lines(link);
    for _ in 0..MAX_ESCAPE_DEPTH {
        link = unwrap_lines(&unescape_html(&percent_decode_str(&link).decode_utf8_lossy()));
    }
    // Every value ends in a letter or a digit, or is empty and leaves its `=`.
    link.replace('+', " ").trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '=').into()
}

/// Joins the lines of a wrapped link, without their indents, quote marks and zero-width characters.
fn unwrap_lines(link: &str) -> String {
    let link = strip_zero_width(link);
    let is_margin = |c: char| c.is_whitespace() || c == '>';
    link.split(['\r', '\n']).map(|line| line.trim_start_matches(is_margin).trim_end()).collect()
}

/// Replaces HTML's character references, such as `&#38;`, whose `#` would look like a fragment's.
pub fn unescape_html(text: &str) -> String {
    let unescape = |piece: &str| {
        // A bare `&` is an error to the parser, so each candidate reference is parsed alone.
        let (before, reference) = piece.split_at(piece.rfind('&').unwrap_or(0));
        before.to_owned() + &unescape_with(reference, named_entity).unwrap_or(reference.into())
    };
    text.split_inclusive(';').map(unescape).collect()
}

/// The entities that occur in or around a link. Case is ignored, as in the rest of a link.
fn named_entity(name: &str) -> Option<&'static str> {
    Some(match name.to_ascii_lowercase().as_str() {
        "amp" => "&",
        "comma" => ",",
        "semi" => ";",
        "equals" => "=",
        "num" => "#",
        "times" => "×",
        "lt" => "<",
        "gt" => ">",
        "quot" => "\"",
        "nbsp" => " ",
        "hellip" => "…",
        "shy" | "zerowidthspace" | "zwnj" | "zwj" | "lrm" | "rlm" | "nobreak" => "",
        _ => return None,
    })
}
