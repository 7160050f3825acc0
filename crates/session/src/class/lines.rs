//! Pasted text with its line wrapping undone.

use std::sync::LazyLock;

use quoted_printable::ParseMode;
use regex_lite::Regex;

use super::regex;
use crate::text::unescape_html;
use knight_core::grid::strip_zero_width;

/// A `=` that is not an escape. Every plain link has one, and quoted-printable text has none.
static BARE_EQUALS: LazyLock<Regex> = LazyLock::new(|| regex("=[0-9A-F]?(?:[^0-9A-F]|$)"));
static ESCAPED_LINK: LazyLock<Regex> = LazyLock::new(|| regex(r"v=3D\d|://\S*=3D"));
/// HTML's optional line break, percent-encoded zero-width characters, and Markdown's backslashes.
static NOISE: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)<wbr\s*/?>|%E2%80%8[B-F]|\\"));
/// A window that a spreadsheet split into two cells at its comma, or that gained a space there.
static SPLIT_WINDOW: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"(&(?:start|bomb)=\d+)[ "]*[\t,;][ "]*(\d+&)"#));
static HTML_BREAK: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)<br\s*/?>"));

/// All the lines joined with no separator, since a link may be wrapped at any character.
#[derive(Default)]
pub struct JoinedLines {
    pub text: String,
    /// The offset in `text` at which each line starts, and its number in the pasted text.
    starts: Vec<(usize, usize)>,
}

impl JoinedLines {
    pub fn new(pasted: &str) -> Self {
        let pasted = strip_zero_width(pasted).replace("\r\n", "\n");
        let lines: Vec<_> = (1..).zip(pasted.split(['\n', '\r', '\u{2028}'])).collect();
        let paragraphs: Vec<_> = (lines.chunk_by(|(_, line), _| line.ends_with('=')))
            .map(|lines| Paragraph { lines, escaped: join_soft_breaks(lines) })
            .collect();
        let mut joined = Self::default();
        // One paste can mix the source of a mail with plain text, so each run is judged separately.
        for run in paragraphs.chunk_by(|a, b| a.escaped.is_some() && b.escaped.is_some()) {
            let is_quoted_printable =
                run.iter().flat_map(|each| &each.escaped).any(|text| ESCAPED_LINK.is_match(text));
            for Paragraph { lines, escaped } in run {
                match escaped.as_ref().filter(|_| is_quoted_printable).and_then(|text| decode(text))
                {
                    Some(text) => joined.push(lines[0].0, &text),
                    None => lines.iter().for_each(|(number, line)| joined.push(*number, line)),
                }
            }
        }
        joined
    }

    /// The number of the pasted line that holds this offset, from 1.
    pub fn line_number(&self, offset: usize) -> usize {
        self.starts[self.next_line_index(offset) - 1].1
    }

    /// The end of the line that holds this offset.
    pub fn line_end(&self, offset: usize) -> usize {
        self.starts.get(self.next_line_index(offset)).map_or(self.text.len(), |(start, _)| *start)
    }

    fn next_line_index(&self, offset: usize) -> usize {
        self.starts.partition_point(|(start, _)| *start <= offset)
    }

    fn push(&mut self, number: usize, line: &str) {
        // JSON, as in a chat export, may escape `&` and `=`.
        let line = line.replace(r"\u0026", "&").replace(r"\u003d", "=");
        let line = strip_zero_width(&unescape_html(&NOISE.replace_all(&line, "")));
        let line = SPLIT_WINDOW.replace_all(&line, "$1,$2");
        for part in HTML_BREAK.split(&line) {
            let part = part.trim_start_matches(|c: char| c.is_whitespace() || c == '>').trim_end();
            // A new address never continues the previous one, except inside Proofpoint's `__`.
            if (part.starts_with("https://") || part.starts_with("http://"))
                && !self.text.ends_with("__")
            {
                self.text.push(' ');
            }
            self.starts.push((self.text.len(), number));
            self.text.push_str(part);
        }
    }
}

/// Numbered lines, of which all but the last end in `=`. In quoted-printable that is a soft break.
struct Paragraph<'a> {
    lines: &'a [(usize, &'a str)],
    /// The lines without their soft breaks, if they are valid quoted-printable.
    escaped: Option<String>,
}

fn join_soft_breaks(lines: &[(usize, &str)]) -> Option<String> {
    let text: String =
        lines.iter().map(|(_, line)| line.strip_suffix('=').unwrap_or(line)).collect();
    (text.is_ascii() && !BARE_EQUALS.is_match(&text)).then_some(text)
}

fn decode(escaped: &str) -> Option<String> {
    let bytes = quoted_printable::decode(escaped, ParseMode::Robust).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}
