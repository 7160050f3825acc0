//! The `jumps` and `hints` of a recorded game, as one word each.

use std::fmt::Display;

use super::{WordErrorKind, plain_integer};
use crate::game::{Answer, Level};
use crate::grid::{Hint, UnknownName, Window, trim};

/// What could be read of a list, and what stopped the reading.
pub type Partial<T> = (Vec<T>, Option<WordErrorKind>);

const SHORT_NAMES: [(&str, Answer); 4] = [
    ("W", Answer::Hint(Hint::Warmer)),
    ("C", Answer::Hint(Hint::Colder)),
    ("S", Answer::Hint(Hint::Same)),
    ("FOUND", Answer::Found),
];

/// `3,5;4,5`. Spaces and brackets may separate the numbers too, but a jump never spans a `;`.
pub fn read_jumps(text: &str) -> Partial<Window> {
    let mut jumps = Vec::new();
    for group in text.split(';') {
        let mut numbers = items(group).map(plain_integer);
        while let Some(x) = numbers.next() {
            let (Some(x), Some(Some(y))) = (x, numbers.next()) else {
                let number = jumps.len() + 1;
                let text = trim(group).into();
                return (jumps, Some(WordErrorKind::NotAJump { number, text }));
            };
            if jumps.len() == Level::MAX_TURNS as usize {
                return (jumps, Some(WordErrorKind::TooManyJumps));
            }
            jumps.push(Window::new(x, y));
        }
    }
    (jumps, None)
}

pub fn write_jumps(jumps: &[Window]) -> String {
    joined(jumps, ";")
}

/// `W,C,S,FOUND` or `UR,D`. An opening `UNKNOWN` may be there or not.
pub fn read_answers(text: &str) -> Partial<Answer> {
    let mut answers = Vec::new();
    for item in items(text) {
        match read_answer(item) {
            Ok(Answer::Hint(Hint::Unknown)) if answers.is_empty() => {}
            Ok(answer) => answers.push(answer),
            Err(error) => return (answers, Some(WordErrorKind::Name(error))),
        }
    }
    (answers, None)
}

/// A hint by its name or its short name, or `FOUND`.
pub fn read_answer(text: &str) -> Result<Answer, UnknownName> {
    match SHORT_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(trim(text))) {
        Some((_, answer)) => Ok(*answer),
        None => text.parse().map(Answer::Hint),
    }
}

pub fn write_answers(answers: &[Answer]) -> String {
    let name = |answer: &Answer| {
        let short = SHORT_NAMES.iter().find(|(_, named)| named == answer);
        short.map_or(answer.name(), |(name, _)| name)
    };
    joined(answers.iter().map(name), ",")
}

/// The items with `between` them. Each use of a slice's own `join` adds a kilobyte to the wasm.
pub fn joined(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let mut text = String::new();
    let mut before = "";
    for item in items {
        text += &format!("{before}{item}");
        before = between;
    }
    text
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']'))
        .filter(|item| !item.is_empty())
}
