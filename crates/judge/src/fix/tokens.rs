//! Splits a source into names, numbers, strings and symbols, and drops its comments.

use std::ops::Range;

/// A family of languages that write comments, strings and rounding alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    JavaScript,
    /// C, C++, C#, Java, Kotlin, Go, Rust and PHP.
    C,
    /// Bash, Perl and Ruby.
    Shell,
    Lua,
}

impl Syntax {
    /// The extension has no dot.
    pub fn of_extension(extension: &str) -> Self {
        match extension {
            "py" => Self::Python,
            "js" | "ts" => Self::JavaScript,
            "sh" | "pl" | "rb" => Self::Shell,
            "lua" => Self::Lua,
            _ => Self::C,
        }
    }

    fn comment_length(self, text: &str) -> Option<usize> {
        let (line_starts, has_blocks): (&[&str], _) = match self {
            Self::Python | Self::Shell => (&["#"], false),
            Self::Lua => (&["--"], false),
            Self::JavaScript => (&["//", "#!"], true),
            // Preprocessor lines are never edited, so they count as comments.
            Self::C => (&["//", "#"], true),
        };
        if has_blocks && let Some(body) = text.strip_prefix("/*") {
            return Some(body.find("*/").map_or(text.len(), |end| end + "/**/".len()));
        }
        let is_comment = line_starts.iter().any(|start| text.starts_with(start));
        is_comment.then(|| text.find(['\n', '\r']).unwrap_or(text.len()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// A string with its quotes, or the part of one before, between or after interpolations.
    Text,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// From 1.
    pub line: u32,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// A symbol comes before any that it starts with.
const LONG_SYMBOLS: &[&str] = &[
    "===", "!==", ">>>", "//=", ">>=", "<<=", "...", "==", "!=", "~=", "<=", ">=", "&&", "||",
    "++", "--", "+=", "-=", "*=", "/=", "%=", "//", "**", ">>", "<<", "->", "=>", "::", ":=", "..",
];

/// The range of each line, without its line end, which may be LF, CRLF or CR.
pub fn line_ranges(source: &str) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for (at, line_end) in source.match_indices(['\n', '\r']) {
        if line_end == "\r" || !source[..at].ends_with('\r') {
            lines.push(start..at);
        }
        start = at + 1;
    }
    lines.push(start..source.len());
    lines
}

pub fn tokenize(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let mut scanner = Scanner { source, syntax, lines: line_ranges(source), tokens: Vec::new() };
    scanner.scan_code(0..source.len());
    scanner.tokens
}

struct Scanner<'a> {
    source: &'a str,
    syntax: Syntax,
    lines: Vec<Range<usize>>,
    tokens: Vec<Token<'a>>,
}

impl Scanner<'_> {
    fn scan_code(&mut self, Range { start: mut at, end }: Range<usize>) {
        while let Some(first) = self.source[at..end].chars().next() {
            let rest = &self.source[at..end];
            let length_while =
                |test: fn(char) -> bool| rest.find(|c| !test(c)).unwrap_or(rest.len());
            at += if first.is_whitespace() {
                first.len_utf8()
            } else if let Some(length) = self.syntax.comment_length(rest) {
                length
            } else if let Some(length) = string_length(rest) {
                self.scan_string(at..at + length);
                length
            } else if first.is_ascii_digit() {
                let digits = &rest[..length_while(|c| is_name_char(c) || c == '.')];
                self.push(Kind::Number, at..at + digits.find("..").unwrap_or(digits.len()))
            } else if is_name_char(first) {
                self.push(Kind::Name, at..at + length_while(is_name_char))
            } else {
                let long = LONG_SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol));
                self.push(Kind::Symbol, at..at + long.map_or(first.len_utf8(), |long| long.len()))
            };
        }
    }

    /// Bots often print their jump from an f-string or a template, so the code in those is scanned.
    fn scan_string(&mut self, Range { start: mut at, end }: Range<usize>) {
        let prefix = self.tokens.last().filter(|token| token.end() == at).map(|token| token.text);
        let opener = match prefix {
            Some("f" | "F" | "$") => Some("{"),
            _ => self.source[at..].starts_with('`').then_some("${"),
        };
        while let Some(code_start) =
            opener.and_then(|opener| Some(at + self.source[at..end].find(opener)? + opener.len()))
            && let Some(length) = self.source[code_start..end].find('}')
        {
            self.push(Kind::Text, at..code_start);
            at = code_start + length;
            self.scan_code(code_start..at);
        }
        self.push(Kind::Text, at..end);
    }

    /// Returns the token's length.
    fn push(&mut self, kind: Kind, range: Range<usize>) -> usize {
        let line = self.lines.partition_point(|line| line.start <= range.start) as u32;
        self.tokens.push(Token {
            kind,
            text: &self.source[range.clone()],
            start: range.start,
            line,
        });
        range.len()
    }
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// A quote that is never closed, such as that of a Rust lifetime, starts no string.
fn string_length(text: &str) -> Option<usize> {
    let quote = ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|it| text.starts_with(it))?;
    let is_one_line = matches!(quote, "\"" | "'");
    let mut chars = text.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' | '\r' if is_one_line => return None,
            _ if text[at..].starts_with(quote) => return Some(at + quote.len()),
            _ => {}
        }
    }
    None
}
