//! The `jumps` and `hints` of a recorded game, as one word each.

use super::plain_integer;
use crate::game::{Answer, Level};
use crate::grid::{Grouped, Hint, Quoted, UnknownName, Window, joined, trim};

/// What could be read of a list, and what stopped the reading.
pub type Partial<T> = (Vec<T>, Option<String>);

const SHORT_NAMES: [(&str, Answer); 4] = [
    ("W", Answer::Hint(Hint::Warmer)),
    ("C", Answer::Hint(Hint::Colder)),
    ("S", Answer::Hint(Hint::Same)),
    ("FOUND", Answer::Found),
];

/// `3,5;4,5`. Spaces and brackets may part the numbers too, but a jump never spans a `;`.
pub fn read_jumps(text: &str) -> Partial<Window> {
    let mut jumps = Vec::new();
    for group in text.split(';') {
        let mut numbers = items(group).map(plain_integer);
        while let Some(x) = numbers.next() {
            let (Some(x), Some(Some(y))) = (x, numbers.next()) else {
                let number = jumps.len() + 1;
                let fault = format!("jump {number} is not a window such as 17,29");
                return (jumps, Some(format!("{fault}: see {}", Quoted(trim(group)))));
            };
            if jumps.len() == Level::MAX_TURNS as usize {
                let most = Grouped(Level::MAX_TURNS.into());
                return (jumps, Some(format!("a game has at most {most} jumps")));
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
            Err(error) => return (answers, Some(error.to_string())),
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

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']'))
        .filter(|item| !item.is_empty())
}
