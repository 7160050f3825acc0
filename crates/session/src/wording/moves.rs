//! What the visitor is told of a move: its preview, its grade, and an answer that cannot be true.

use itertools::Itertools;
use std::fmt;

use super::Terms;
use crate::playback::{Grade, Preview, PreviewPart, Setup, WrongAnswer};
use crate::text::{DamagedResult, MAX_LABEL_LENGTH, MAX_MARKS, Mark, MarksError};
use knight_core::format::{Grouped, Quoted, ranges};
use knight_core::game::Answer;
use knight_core::grid::Window;

/// What a jump would leave, for someone who cannot see its cut.
pub fn preview(preview: &Preview, setup: &Setup) -> String {
    let terms = Terms::of(setup);
    let to = terms.window(preview.to);
    if !setup.level.building().contains(preview.to) {
        return outside(preview.to, setup);
    }
    let part = |part: &PreviewPart| format!("{} {}", terms.hint(part.hint), Grouped(part.windows));
    match (preview.parts.iter().map(part).join(" · "), preview.may_win) {
        (none, _) if none.is_empty() => format!("{to} is the last {} left.", terms.windows(1).1),
        (parts, true) => format!("A jump to {to} may win, or leaves: {parts}."),
        (parts, false) => format!("A jump to {to} leaves: {parts}."),
    }
}

pub fn outside(place: Window, setup: &Setup) -> String {
    let terms = Terms::of(setup);
    let building = setup.level.building();
    let place = terms.window(place);
    match terms.has_numbers {
        true => format!("{place} is not among the numbers 0 to {}.", terms.window(building.last())),
        false => format!("{place} is outside the building, where {}.", ranges(building)),
    }
}

/// It does not say where a best jump is, since the reader may want to try again.
pub fn grade(grade: Grade, to: Window, is_shown: bool, terms: Terms) -> String {
    let to = terms.window(to);
    let leaves = format!("leaves {} at worst", terms.windows(grade.windows));
    match (is_shown, grade.is_right()) {
        (true, _) => format!("One answer is {to}, which {leaves}."),
        (_, true) => format!("Right: {to} {leaves}, as a best jump does."),
        _ => format!("Not yet: {to} {leaves}. A best jump leaves {}.", Grouped(grade.best_windows)),
    }
}

/// For the visitor who hides the bomb, and gave an answer that no window left would.
pub fn impossible_answer(answer: Answer, terms: Terms) -> String {
    let noun = terms.windows(1).1;
    let answer = terms.answer(answer);
    format!("\"{answer}\" fits no lit {noun}, so an answer has slipped. Which was your {noun}?")
}

pub fn wrong_answer(wrong_answer: WrongAnswer, bomb: Window, terms: Terms) -> String {
    let bomb = terms.window(bomb);
    let truth = terms.answer(wrong_answer.truth);
    let when = match wrong_answer.step {
        0 => "At the start".to_owned(),
        step => format!("At jump {step}"),
    };
    match wrong_answer.said.map(|said| terms.answer(said)) {
        Some(said) => format!("{when} you said \"{said}\", but for {bomb} it was \"{truth}\"."),
        None => format!("Only that last answer slipped: for {bomb} it is \"{truth}\"."),
    }
}

/// For the visitor whose bomb was not found, and who made no mistake.
pub fn true_answers(bomb: Window, terms: Terms) -> String {
    format!("Every answer was true for {}, so you win.", terms.window(bomb))
}

/// The author's marks, for someone who cannot see them.
pub fn marks(marks: &[Mark], terms: Terms) -> String {
    let mark = |Mark { window, label }: &Mark| match label.is_empty() {
        true => terms.window(*window),
        false => format!("{label} at {}", terms.window(*window)),
    };
    format!("Marked: {}.", marks.iter().map(mark).join("; "))
}

const PARTING_MARKS: &str = "put a ; between marks, as in 8,0:middle; 3,2";

impl fmt::Display for MarksError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Field(error) => write!(f, "{error}: {PARTING_MARKS}"),
            Self::RunOn(label) => {
                write!(f, "{} reads like more than a label: {PARTING_MARKS}", Quoted(label))
            }
            Self::Outside(window, building) => {
                write!(f, "{window} is outside the building, where {}", ranges(*building))
            }
            Self::TooMany => write!(f, "there are at most {MAX_MARKS} marks"),
            Self::LongLabel(label) => {
                write!(f, "{} is longer than {MAX_LABEL_LENGTH} characters", Quoted(label))
            }
        }
    }
}

impl fmt::Display for DamagedResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            "the result in this link is damaged or was edited: its jumps are no game on this level",
        )
    }
}
