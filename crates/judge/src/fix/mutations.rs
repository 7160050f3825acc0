//! Lists every small edit of a source. A cost of 1 is a very common slip, and 8 a rare one.

use std::ops::Range;

use itertools::Itertools;

use super::code::{ASSIGNMENTS, COMPARISONS, Code, PRODUCTS, SUMS, TYPES};
use super::edit::{Edit, Replacement};
use super::names::{Likeness, Names, without_axis};
use super::tokens::{Kind, Syntax};

/// A token, and what may replace it at which cost.
#[rustfmt::skip]
const SUBSTITUTES: &[(&str, &[(&str, u32)])] = &[
    ("+", &[("-", 1), ("*", 7)]),
    ("-", &[("+", 1)]),
    ("*", &[("/", 5), ("+", 5)]),
    ("/", &[("*", 5), ("%", 7)]),
    ("//", &[("/", 4), ("*", 5), ("%", 7)]),
    ("%", &[("/", 5)]),
    (">>", &[("<<", 5)]),
    ("<<", &[(">>", 5)]),
    ("+=", &[("-=", 1), ("=", 4)]),
    ("-=", &[("+=", 1), ("=", 4)]),
    ("++", &[("--", 2)]),
    ("--", &[("++", 2)]),
    ("<", &[("<=", 2), (">", 2), (">=", 4), ("==", 5), ("!=", 5)]),
    (">", &[(">=", 2), ("<", 2), ("<=", 4), ("==", 5), ("!=", 5)]),
    ("<=", &[("<", 2), (">=", 2), (">", 4), ("==", 5)]),
    (">=", &[(">", 2), ("<=", 2), ("<", 4), ("==", 5)]),
    ("==", &[("!=", 2), ("<=", 5), (">=", 5), ("<", 6), (">", 6)]),
    ("!=", &[("==", 2), ("<", 5), (">", 5)]),
    ("===", &[("!==", 2), ("<=", 5), (">=", 5), ("<", 6), (">", 6)]),
    ("!==", &[("===", 2), ("<", 5), (">", 5)]),
    ("~=", &[("==", 2)]),
    ("&&", &[("||", 3)]),
    ("||", &[("&&", 3)]),
    ("and", &[("or", 3)]),
    ("or", &[("and", 3)]),
    ("true", &[("false", 4)]),
    ("false", &[("true", 4)]),
    ("True", &[("False", 4)]),
    ("False", &[("True", 4)]),
    ("elif", &[("if", 2)]),
];

/// Functions that are mistaken for each other.
const FUNCTIONS: &[&[&str]] = &[
    &["floor", "ceil", "round", "trunc"],
    &["Floor", "Ceiling", "Round"],
    &["min", "max"],
    &["Min", "Max"],
];

/// Hints, and parts of hints, that are mistaken for each other.
const HINTS: &[&[&str]] = &[
    &["U", "D", "L", "R"],
    &["UL", "UR", "DL", "DR"],
    &["WARMER", "COLDER", "SAME", "UNKNOWN"],
    &["W", "C", "S", "U"],
];

/// What can follow a whole sum. The empty text is the end of a line.
const SUM_ENDS: &[&str] =
    &["", ";", ",", ")", "]", "}", ":", "?", "&&", "||", "and", "or", "if", "else"];

/// How many operands a new pair of brackets may hold.
const MAX_BRACKETED_OPERANDS: usize = 4;

/// A name within this many tokens is a likelier slip than one further away.
const NEARBY_TOKENS: usize = 25;

pub fn edits(code: &Code) -> Vec<Edit> {
    let names = Names::new(code);
    let mut edits = Vec::new();
    for at in code.sites() {
        let mut site = Site { code, at, text: code.text(at), edits: &mut edits };
        site.substitute();
        site.change_number();
        site.change_hint();
        site.add_or_remove_one();
        site.change_sign();
        site.change_function();
        site.round_quotient();
        site.add_brackets();
        site.remove_brackets();
        site.change_branch();
        site.change_assignment();
        site.change_variable(&names);
    }
    edits
}

/// One token, and the list that its edits go to.
struct Site<'a, 'b> {
    code: &'b Code<'a>,
    at: usize,
    text: &'a str,
    edits: &'b mut Vec<Edit>,
}

impl<'a> Site<'a, '_> {
    fn substitute(&mut self) {
        let Self { code, at, text, .. } = *self;
        let is_generic = (text == "<" && TYPES.contains(&code.text(at + 1)))
            || (text == ">" && TYPES.contains(&code.previous(at)));
        let is_stream = matches!(text, "<<" | ">>") && code.statement_has(at, &["cin", "cout"]);
        let joins_text = text == "+" && (code.is(at + 1, Kind::Text) || !code.is_binary(at));
        if is_generic || is_stream || joins_text || (text == "-" && !code.is_binary(at)) {
            return;
        }
        let substitutes = SUBSTITUTES.iter().filter(|(token, _)| *token == text);
        for (other, cost) in substitutes.flat_map(|(_, others)| *others) {
            self.replace(other, *cost);
        }
        if matches!(code.syntax, Syntax::Python | Syntax::Lua) {
            match text {
                "/" => self.replace("//", 1),
                "*" | "%" => self.replace("//", 5),
                _ => {}
            }
        }
    }

    fn change_number(&mut self) {
        if let Some(whole) =
            self.text.strip_suffix(".0").filter(|_| self.code.is(self.at, Kind::Number))
        {
            self.replace(whole, 4);
        }
        let Ok(number) = self.text.parse::<u32>().map(i64::from) else { return };
        let is_operand = self.at > 0 && self.code.is_binary(self.at - 1);
        let is_term = is_operand && SUMS.contains(&self.code.previous(self.at));
        let near = [(number - 1, 1), (number + 1, 2), (0, 5), (1, 5), (2, 5)];
        // An offset is nearly always meant to be 1. Dropping it could pass too, with a loose limit.
        let offset = is_term.then_some((1, 0));
        let near = offset.into_iter().chain(near).unique_by(|(other, _)| *other);
        // `y + 0` is better written as `y`, and `y + -1` as `y - 1`.
        for (other, cost) in near.filter(|(other, _)| !is_term || *other > 0) {
            if other != number {
                self.replace(&other.to_string(), if other < 0 { 4 } else { cost });
            }
        }
        if self.code.syntax == Syntax::C && self.code.previous(self.at) == "/" {
            self.replace(&format!("{number}.0"), 4);
        }
    }

    fn change_hint(&mut self) {
        let Some(quote) = ['"', '\''].into_iter().find(|quote| self.text.starts_with(*quote))
        else {
            return;
        };
        let hint = self.text.trim_matches(quote);
        let family = HINTS.iter().find(|family| family.contains(&hint));
        for other in family.into_iter().copied().flatten().filter(|other| **other != hint) {
            self.replace(&format!("{quote}{other}{quote}"), 4);
        }
    }

    fn add_or_remove_one(&mut self) {
        let Self { code, at, text, .. } = *self;
        let is_constant_term = code.is(at, Kind::Number)
            && SUMS.contains(&code.previous(at))
            && code.is_binary(at - 1);
        if is_constant_term {
            if !PRODUCTS.contains(&code.text(at + 1)) {
                self.push(2, [(code.tokens[at - 2].end()..code.tokens[at].end(), "")]);
            }
            return;
        }
        let next = code.next_on_line(at);
        let ends_sum = SUM_ENDS.contains(&next) || next.starts_with('}');
        let is_lone_number = code.is(at, Kind::Number) && !PRODUCTS.contains(&code.previous(at));
        let Some(start) = code.operand_start(at).filter(|_| ends_sum && !is_lone_number) else {
            return;
        };
        let before = code.previous(start);
        let is_assigned =
            (code.statement(at).start..start).any(|it| ASSIGNMENTS.contains(&code.text(it)));
        let cost = match before {
            _ if code.statement_has(at, &["def", "function", "global", "cin"]) => return,
            "=" | ":=" | "return" => 2,
            _ if SUMS.contains(&before) || PRODUCTS.contains(&before) => 3,
            _ if COMPARISONS.contains(&before) || ASSIGNMENTS.contains(&before) => 4,
            "," | "(" | "[" | "{" | "?" | ":" | "else" if is_assigned => 3,
            "," | "(" | "[" => 5,
            _ => return,
        };
        // The result of a call is more often a list, a string or nothing.
        let is_call = text == ")" && code.text(start) != "(";
        let end = code.tokens[at].end();
        let is_tight = start > 0
            && code.tokens[start - 1].end() == code.tokens[start].start
            && !matches!(before, "(" | "[" | "{");
        for term in if is_tight { ["+1", "-1"] } else { [" + 1", " - 1"] } {
            self.push(cost + if is_call { 2 } else { 0 }, [(end..end, term)]);
        }
    }

    fn change_sign(&mut self) {
        let Self { code, at, text, .. } = *self;
        let is_prefix = matches!(text, "!" | "not") || (text == "-" && !code.is_binary(at));
        if is_prefix && let Some(next) = code.tokens.get(at + 1) {
            self.push(3, [(code.tokens[at].start..next.start, "")]);
        }
        if text == "1" && matches!(code.previous(at), "=" | "?" | ":" | "else" | "(" | ",") {
            self.replace("-1", 5);
        }
    }

    fn change_function(&mut self) {
        let Self { code, at, text, .. } = *self;
        if code.next_on_line(at) != "(" {
            return;
        }
        let is_python = code.syntax == Syntax::Python;
        // Python's `round` and `int` are built in, and the other roundings are in `math`.
        match text {
            "round" if is_python => self.replace("int", 1),
            "int" if is_python => self.replace("round", 5),
            "parseInt" => self.replace("Math.ceil", 6),
            _ => {}
        }
        if is_python && matches!(text, "round" | "int") {
            self.replace("math.floor", 4);
            return self.replace("math.ceil", 5);
        }
        let family = FUNCTIONS.iter().find(|family| family.contains(&text));
        for (rank, other) in
            family.into_iter().copied().flatten().filter(|it| **it != text).enumerate()
        {
            self.replace(other, 1 + rank as u32);
        }
    }

    /// JavaScript has no integer division.
    fn round_quotient(&mut self) {
        let Self { code, at, text, .. } = *self;
        if code.syntax == Syntax::JavaScript
            && text == "/"
            && let Some(first) = at.checked_sub(1).and_then(|last| code.operand_start(last))
            && let Some(last) = code.operand_end(at + 1)
        {
            self.wrap(first, last, "Math.floor(", 2);
            self.wrap(first, last, "Math.ceil(", 4);
        }
    }

    /// Brackets the sum before a product, or the one after a product or a minus.
    fn add_brackets(&mut self) {
        let Self { code, at, text, .. } = *self;
        if !code.is_binary(at) {
            return;
        }
        if PRODUCTS.contains(&text) {
            let previous_start = |first: &usize| {
                code.operand_start(
                    first.checked_sub(2).filter(|_| SUMS.contains(&code.previous(*first)))?,
                )
            };
            let starts = std::iter::successors(code.operand_start(at - 1), previous_start);
            for first in starts.take(MAX_BRACKETED_OPERANDS).skip(1) {
                self.wrap(first, at - 1, "(", 2);
            }
        }
        if PRODUCTS.contains(&text) || text == "-" {
            let next_end = |last: &usize| {
                code.operand_end(last + 2).filter(|_| SUMS.contains(&code.text(last + 1)))
            };
            let ends = std::iter::successors(code.operand_end(at + 1), next_end);
            for last in ends.take(MAX_BRACKETED_OPERANDS).skip(1) {
                self.wrap(at + 1, last, "(", 4);
            }
        }
    }

    fn remove_brackets(&mut self) {
        let Self { code, at, text, .. } = *self;
        if text == "("
            && !code.is_binary(at)
            && let Some(close) = code.partner(at)
            && [code.previous(at), code.text(close + 1)]
                .iter()
                .any(|it| PRODUCTS.contains(it) || *it == "-")
        {
            self.push(5, [(self.range(at), ""), (self.range(close), "")]);
        }
    }

    fn change_branch(&mut self) {
        let Self { code, at, text, .. } = *self;
        let starts_line = code.statement(at).start == at;
        let follows_if = || {
            let mut earlier = (0..at).rev().map(|it| code.text(it));
            earlier.find(|word| matches!(*word, "if" | "while" | "for")) == Some("if")
        };
        let starts_statement = matches!(code.previous(at), "}" | ";");
        match (text, code.syntax) {
            ("if", Syntax::Python) if starts_line && follows_if() => self.replace("elif", 4),
            ("if", Syntax::C | Syntax::JavaScript) if starts_statement && follows_if() => {
                self.replace("else if", 4);
            }
            ("else", _) if code.next_on_line(at) == "if" => {
                self.push(2, [(code.tokens[at].start..code.tokens[at + 1].start, "")]);
            }
            _ => {}
        }
    }

    fn change_assignment(&mut self) {
        let Self { code, at, text, .. } = *self;
        let Some(target) = at.checked_sub(1).and_then(|last| code.operand_start(last)) else {
            return;
        };
        match (text, code.previous(target)) {
            ("=", "(" | "&&" | "||") if code.syntax != Syntax::Python => self.replace("==", 1),
            ("==", _) if code.statement(at).start == target => self.replace("=", 1),
            ("=", before) if !TYPES.contains(&before) && before != "," => {
                self.replace("+=", 6);
                self.replace("-=", 6);
            }
            _ => {}
        }
    }

    fn change_variable(&mut self, names: &Names<'a>) {
        let Self { code, at, text, .. } = *self;
        let alternatives = names.alternatives(code, at);
        if alternatives.is_empty() {
            return;
        }
        // Two names in the wrong order, as in `h, w = ...` or `print(y, x)`.
        let mut later = at + 1..code.statement(at).end;
        let is_twin = |other: &usize| {
            code.text(*other) != text && without_axis(code.text(*other)) == without_axis(text)
        };
        if let Some(twin) = later.find(is_twin) {
            self.push(4, [(self.range(at), code.text(twin)), (self.range(twin), text)]);
        }
        if code.is_declaration(at) {
            return;
        }
        let nearby = at.saturating_sub(NEARBY_TOKENS)..at + NEARBY_TOKENS;
        for (likeness, other) in alternatives {
            let is_nearby = nearby.clone().any(|it| code.text(it) == *other);
            let cost = match likeness {
                Likeness::OtherAxis => 3,
                Likeness::Similar => 5 - u32::from(is_nearby),
                Likeness::Unrelated => 8 - 2 * u32::from(is_nearby),
            };
            // A name that is declared further down seldom compiles.
            self.replace(other, if names.is_known_at(other, at) { cost } else { cost + 4 });
        }
    }

    fn range(&self, at: usize) -> Range<usize> {
        self.code.tokens[at].start..self.code.tokens[at].end()
    }

    fn replace(&mut self, text: &str, cost: u32) {
        self.push(cost, [(self.range(self.at), text)]);
    }

    fn wrap(&mut self, first: usize, last: usize, opener: &str, cost: u32) {
        let (start, end) = (self.range(first).start, self.range(last).end);
        self.push(cost, [(start..start, opener), (end..end, ")")]);
    }

    /// Drops an edit that would remove a line end, so that every line keeps its number.
    fn push<const N: usize>(&mut self, cost: u32, parts: [(Range<usize>, &str); N]) {
        if parts.iter().all(|(range, _)| !self.code.source[range.clone()].contains(['\n', '\r'])) {
            let replacements = parts.map(|(range, text)| Replacement { range, text: text.into() });
            let line = self.code.tokens[self.at].line;
            self.edits.push(Edit { site: self.at, line, cost, replacements: replacements.into() });
        }
    }
}
