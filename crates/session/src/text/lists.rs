//! The `jumps` and `hints` of a recorded game, as one parameter each.

use super::{ParamErrorKind, parse_plain_integer, parse_window};
use itertools::Itertools;
use knight_core::game::{Answer, Level};
use knight_core::grid::{Building, Hint, UnknownName, Window, trim};

/// The items parsed so far, and the error that stopped the parser, if any.
pub type Partial<T> = (Vec<T>, Option<ParamErrorKind>);

const SHORT_NAMES: [(&str, Answer); 4] = [
    ("W", Answer::Hint(Hint::Warmer)),
    ("C", Answer::Hint(Hint::Colder)),
    ("S", Answer::Hint(Hint::Same)),
    ("FOUND", Answer::Found),
];

/// `3,5;4,5`. Spaces and brackets may separate the numbers too, but a jump never spans a `;`.
///
/// In a building that is a line, a single number is a jump. With `has_numbers`, every number is a
/// jump, so `50, 25` is two jumps, except in a pair on the line such as `50,0`.
pub fn parse_jumps(text: &str, building: Building, has_numbers: bool) -> Partial<Window> {
    let mut jumps = Vec::new();
    for group in text.split(';') {
        let count = items(group).count();
        let mut numbers = items(group).map(parse_plain_integer);
        let is_pair = count == 2 && parse_window(group).is_ok_and(|to| is_on_line(to, building));
        let are_single = count == 1 || (has_numbers && !is_pair);
        while let Some(first) = numbers.next() {
            let jump = first.and_then(|x| match are_single {
                true => building.numbered(x),
                false => Some(Window::new(x, numbers.next()??)),
            });
            let Some(jump) = jump else {
                let number = jumps.len() + 1;
                let text = trim(group).into();
                return (jumps, Some(ParamErrorKind::NotAJump { number, text }));
            };
            if jumps.len() == Level::MAX_TURNS as usize {
                return (jumps, Some(ParamErrorKind::TooManyJumps));
            }
            jumps.push(jump);
        }
    }
    (jumps, None)
}

/// Whether `place` lies on the building's line, inside the building or beyond its ends.
pub fn is_on_line(place: Window, building: Building) -> bool {
    building.numbered(place.x.saturating_add(place.y)) == Some(place)
}

pub fn write_jumps(jumps: &[Window]) -> String {
    jumps.iter().join(";")
}

/// `W,C,S,FOUND` or `UR,D`. An opening `UNKNOWN` may be there or not. `higher` and `lower` go along
/// a row, or down and up a tower.
pub fn parse_answers(text: &str, is_tower: bool) -> Partial<Answer> {
    let mut answers = Vec::new();
    for mut item in items(text) {
        if item.eq_ignore_ascii_case("higher") {
            item = if is_tower { "D" } else { "R" };
        } else if item.eq_ignore_ascii_case("lower") {
            item = if is_tower { "U" } else { "L" };
        }
        match parse_answer(item) {
            Ok(Answer::Hint(Hint::Unknown)) if answers.is_empty() => {}
            Ok(answer) => answers.push(answer),
            Err(error) => return (answers, Some(ParamErrorKind::Name(error))),
        }
    }
    (answers, None)
}

/// A hint by its name or its short name, or `FOUND`.
pub fn parse_answer(text: &str) -> Result<Answer, UnknownName> {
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
    answers.iter().map(name).join(",")
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '(' | ')' | '[' | ']'))
        .filter(|item| !item.is_empty())
}
