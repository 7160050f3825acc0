//! The little structure that edits need: brackets, operands and statements. It is guessed from the
//! tokens, and a wrong guess only wastes a candidate.

use std::collections::HashSet;
use std::ops::Range;

use super::tokens::{Kind, Syntax, Token, tokenize};

pub const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!==", "~="];
pub const ASSIGNMENTS: &[&str] = &["=", ":=", "+=", "-=", "*=", "/=", "//="];
pub const SUMS: &[&str] = &["+", "-"];
pub const PRODUCTS: &[&str] = &["*", "/", "//", "%"];

#[rustfmt::skip]
pub const TYPES: &[&str] = &[
    "int", "long", "short", "unsigned", "float", "double", "bool", "boolean", "char", "string",
    "String", "Integer", "void", "auto", "let", "var", "val", "const", "mut", "i32", "i64", "usize",
];

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "if", "elif", "elsif", "elseif", "else", "then", "end", "for", "while", "do", "loop", "in", "of",
    "is", "not", "and", "or", "return", "break", "continue", "pass", "switch", "match", "case",
    "default", "def", "fn", "fun", "func", "function", "lambda", "class", "struct", "enum", "new",
    "public", "private", "static", "final", "global", "nonlocal", "local", "my", "try", "catch",
    "except", "as", "true", "false", "True", "False", "None", "null", "this", "self", "std", "cin",
    "cout", "endl", "math", "Math", "sys", "System", "console", "Console", "f",
];

/// A line with one of these names imports something or writes debug text, and decides no jump.
#[rustfmt::skip]
const INERT_MARKERS: &[&str] = &[
    "import", "using", "package", "stderr", "STDERR", "Stderr", "cerr", "printErr", "eprintln",
    "error_log",
];

/// As in `console.error` and `System.err`.
const DEBUG_MEMBERS: &[&str] = &["err", "error", "Error", "warn"];

/// Context beyond this many tokens is ignored, so that a very long line costs linear time.
const MAX_STATEMENT_TOKENS: usize = 60;

pub struct Code<'a> {
    pub source: &'a str,
    pub syntax: Syntax,
    pub tokens: Vec<Token<'a>>,
    /// For each bracket, the index of the matching one.
    partners: Vec<Option<usize>>,
    inert_lines: HashSet<u32>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, syntax: Syntax) -> Self {
        let tokens = tokenize(source, syntax);
        let mut partners = vec![None; tokens.len()];
        let mut open = Vec::new();
        let mut inert_lines = HashSet::new();
        for (at, token) in tokens.iter().enumerate() {
            let is_member = at > 0 && tokens[at - 1].text == ".";
            let is_debug = is_member && DEBUG_MEMBERS.contains(&token.text);
            if is_debug || INERT_MARKERS.contains(&token.text) {
                inert_lines.insert(token.line);
            } else if matches!(token.text, "(" | "[") {
                open.push(at);
            } else if matches!(token.text, ")" | "]")
                && let Some(start) = open.pop()
            {
                (partners[start], partners[at]) = (Some(at), Some(start));
            }
        }
        Self { source, syntax, tokens, partners, inert_lines }
    }

    /// The tokens that are worth editing.
    pub fn sites(&self) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(|at| !self.inert_lines.contains(&self.tokens[*at].line))
    }

    /// Empty outside the source.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn previous(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |at| self.text(at))
    }

    /// The next token, if it is on the same line.
    pub fn next_on_line(&self, at: usize) -> &'a str {
        let next = self.tokens.get(at + 1).filter(|next| next.line == self.tokens[at].line);
        next.map_or("", |token| token.text)
    }

    pub fn is(&self, at: usize, kind: Kind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    pub fn partner(&self, at: usize) -> Option<usize> {
        self.partners.get(at).copied().flatten()
    }

    pub fn is_identifier(&self, at: usize) -> bool {
        self.is(at, Kind::Name) && !KEYWORDS.contains(&self.text(at)) && !self.is_type(at)
    }

    /// In Python, `int(` is a call like any other.
    pub fn is_type(&self, at: usize) -> bool {
        TYPES.contains(&self.text(at)) && self.text(at + 1) != "("
    }

    /// Whether a name is declared here, as both are in `int x = 0, y = 0`.
    pub fn is_declaration(&self, at: usize) -> bool {
        let is_in_list = self.previous(at) == "," && matches!(self.text(at + 1), "=" | "," | ";");
        let start = self.statement(at).start;
        let mut earlier = (start..at).rev().map(|it| self.text(it));
        let is_parameter = earlier
            .find(|word| matches!(*word, ")" | "def" | "function"))
            .is_some_and(|word| word != ")");
        is_parameter || TYPES.contains(&self.previous(at)) || (is_in_list && self.is_type(start))
    }

    pub fn ends_operand(&self, at: usize) -> bool {
        self.is_identifier(at) || self.is(at, Kind::Number) || matches!(self.text(at), ")" | "]")
    }

    pub fn is_binary(&self, at: usize) -> bool {
        at > 0 && self.ends_operand(at - 1)
    }

    /// The first token of the operand that ends at `last`, with its calls, indices and members.
    pub fn operand_start(&self, last: usize) -> Option<usize> {
        let mut at = Some(last).filter(|last| self.ends_operand(*last))?;
        loop {
            let is_group = matches!(self.text(at), ")" | "]");
            if is_group {
                at = self.partner(at)?;
            }
            if is_group && self.is_binary(at) && !self.next_on_line(at - 1).is_empty() {
                at -= 1;
            } else if at >= 2 && matches!(self.previous(at), "." | "::" | "->") {
                at -= 2;
            } else {
                return Some(at);
            }
        }
    }

    /// The last token of the operand that starts at `first`.
    pub fn operand_end(&self, first: usize) -> Option<usize> {
        let mut at = match self.text(first) {
            "(" => self.partner(first)?,
            _ if self.is(first, Kind::Name) || self.is(first, Kind::Number) => first,
            _ => return None,
        };
        loop {
            at = match self.next_on_line(at) {
                "(" | "[" => self.partner(at + 1)?,
                "." | "::" | "->" if self.is(at + 2, Kind::Name) => at + 2,
                _ => return Some(at),
            };
        }
    }

    /// The tokens around `at` that are on its line, and between the same semicolons.
    pub fn statement(&self, at: usize) -> Range<usize> {
        let is_inside = |other: &usize| {
            self.tokens[*other].line == self.tokens[at].line && self.text(*other) != ";"
        };
        let before = (0..at).rev().take(MAX_STATEMENT_TOKENS).take_while(is_inside).count();
        let after = (at + 1..self.tokens.len()).take(MAX_STATEMENT_TOKENS).take_while(is_inside);
        at - before..at + 1 + after.count()
    }

    pub fn statement_has(&self, at: usize, words: &[&str]) -> bool {
        self.statement(at).any(|other| words.contains(&self.text(other)))
    }
}
