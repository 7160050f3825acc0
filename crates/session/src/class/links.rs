//! Finds the playground's links in a chat, a mail or a spreadsheet.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::filters::{self, FILTER_URL};
use super::lines::JoinedLines;
use super::regex;

/// `#` and `=`: plain, percent-encoded any number of times, or in Proofpoint's encodings.
const HASH: &str = r"(?:#|\*|(?:[-%*]|%2[AD])(?:25)*(?:23|2A))";
const EQUALS: &str = r"(?:=|(?:[-%*]|%2[AD])(?:25)*3D)";

/// The start of a fragment. The first group is its `#`, which a sealed link is recognised without.
static LINK_START: LazyLock<Regex> = LazyLock::new(|| {
    regex(&format!(
        r"(?i)({HASH})(?:v{EQUALS}\d|(?:size|level|variant|mode){EQUALS})|v=\d+&sealed="
    ))
});
static LINK_END: LazyLock<Regex> = LazyLock::new(|| regex("(?i)&end=1"));
/// The text between a link's label and its address, in either order: `a<b>`, `[a](b)`, `<a|b>` or
/// `<a href="a">b</a>`.
static LABEL_GAP: LazyLock<Regex> = LazyLock::new(|| {
    regex(r#"^(?:[^\s<>|]*\s*<\s?|[^\s<>|]*\]\(<?|[^\s<>|]*\||["'][^<>]*>\s*)[^\s<>|]*$"#)
});

pub struct FoundLink {
    /// The line on which the link starts, from 1.
    pub line: usize,
    pub content: Content,
    span: Range<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Content {
    /// A decoded fragment that ends with `end=1`.
    Complete(String),
    /// A decoded fragment that was truncated, or written by hand.
    Unterminated(String),
    /// A mail filter's URL that does not contain its target.
    Hidden { domain: String, url: String },
}

/// The links in the order of the text. A label that only repeats its link is left out.
pub fn find(pasted: &str) -> Vec<FoundLink> {
    let lines = JoinedLines::new(pasted);
    let text = &lines.text;
    let mut links = game_links(&lines);
    links.extend(hidden_links(&lines));
    links.sort_by_key(|link| link.span.start);

    let mut is_redundant = vec![false; links.len()];
    for (index, pair) in links.windows(2).enumerate() {
        let gap = text.get(pair[0].span.end..pair[1].span.start);
        if gap.is_some_and(|gap| LABEL_GAP.is_match(gap)) {
            is_redundant[index] |= pair[0].content.adds_nothing_to(&pair[1].content);
            is_redundant[index + 1] |= pair[1].content.adds_nothing_to(&pair[0].content);
        }
    }
    links.into_iter().zip(is_redundant).filter(|(_, skip)| !skip).map(|(link, _)| link).collect()
}

impl Content {
    /// Chat programs shorten a link's label, and filters rewrite its address but keep the label.
    fn adds_nothing_to(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unterminated(label), Self::Complete(link)) => link.starts_with(label),
            (Self::Hidden { .. }, Self::Complete(_)) => true,
            _ => false,
        }
    }
}

fn game_links(lines: &JoinedLines) -> Vec<FoundLink> {
    let text = &lines.text;
    let starts: Vec<_> = (LINK_START.captures_iter(text))
        .filter_map(|found| found.get(1).map(|hash| hash.end()).or(Some(found.get(0)?.start())))
        .collect();
    let limits = starts.iter().skip(1).copied().chain([text.len()]);
    let read = |(start, limit): (usize, usize)| {
        let is_delimiter = |c: char| c.is_whitespace() || "\"<>|[]…".contains(c);
        let mut end = text[start..limit].find(is_delimiter).map_or(limit, |at| start + at);
        let decoded = filters::decode(&text[start..end]);
        let content = match LINK_END.find(&decoded) {
            Some(last) => Content::Complete(decoded[..last.end()].into()),
            None => {
                // Without `end=1`, nothing shows that the next line belongs to this link.
                end = end.min(lines.line_end(start));
                Content::Unterminated(filters::decode(&text[start..end]))
            }
        };
        FoundLink { line: lines.line_number(start), content, span: start..end }
    };
    starts.iter().copied().zip(limits).map(read).collect()
}

fn hidden_links(lines: &JoinedLines) -> impl Iterator<Item = FoundLink> {
    FILTER_URL.captures_iter(&lines.text).filter_map(|found| {
        let url = found.get(0)?;
        // Some filters hide the address but keep the fragment, which is all that a result needs.
        if !filters::hides_target(url.as_str()) || LINK_START.is_match(url.as_str()) {
            return None;
        }
        let first_line = url.start()..url.end().min(lines.line_end(url.start()));
        let content =
            Content::Hidden { domain: found[1].into(), url: lines.text[first_line].into() };
        Some(FoundLink { line: lines.line_number(url.start()), content, span: url.range() })
    })
}
