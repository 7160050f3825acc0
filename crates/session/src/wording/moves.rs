//! Messages about a move: its preview, its grade, and an answer that cannot be true.

use knight_core::Window;
use knight_core::game::Answer;

use super::errors::outside_building;
use super::game::answer;
use crate::message;
use crate::message::{Argument, Message};
use crate::playback::{Grade, Preview, PreviewPart, Setup, WrongAnswer};
use crate::text::Mark;

/// What a jump would leave, for somebody who cannot see the picture.
pub fn preview(preview: &Preview, setup: &Setup) -> Message {
    let window = preview.to;
    if !setup.level.building().contains(window) {
        return outside(window, setup);
    }
    let part = |part: &PreviewPart| {
        message!("preview-part", hint = answer(Answer::Hint(part.hint)), left = part.windows)
    };
    let parts = Argument::series(preview.parts.iter().map(part));
    match preview.may_win {
        _ if preview.parts.is_empty() => message!("preview-last", window = window),
        true => message!("preview-may-win", window = window, parts = parts),
        false => message!("preview", window = window, parts = parts),
    }
}

pub fn outside(window: Window, setup: &Setup) -> Message {
    let building = setup.level.building();
    match setup.has_numbers {
        true => message!("outside-numbers", window = window, last = building.last()),
        false => outside_building(window, building),
    }
}

/// It does not say where a best jump is, since the reader may want to try again.
pub fn grade(grade: Grade, window: Window, is_shown: bool) -> Message {
    let left = grade.windows;
    match (is_shown, grade.is_right()) {
        (true, _) => message!("exercise-shown", window = window, left = left),
        (_, true) => message!("exercise-right", window = window, left = left),
        _ => message!("exercise-wrong", window = window, left = left, best = grade.best_windows),
    }
}

/// For the visitor who hides the bomb, and gave an answer that no window left would.
pub fn impossible_answer(said: Answer) -> Message {
    message!("hide-impossible", answer = answer(said))
}

/// The result of checking the visitor's answers against the window that they had in mind.
pub fn checked_answers(wrong: Option<WrongAnswer>, bomb: Window) -> Message {
    match wrong {
        None => message!("hide-all-true", window = bomb),
        Some(WrongAnswer { said: None, truth, .. }) => {
            message!("hide-wrong-last", window = bomb, truth = answer(truth))
        }
        Some(WrongAnswer { said: Some(said), truth, step }) => {
            message!(
                "hide-wrong",
                step = step,
                said = answer(said),
                window = bomb,
                truth = answer(truth)
            )
        }
    }
}

/// The author's marks, for somebody who cannot see them.
pub fn marks(marks: &[Mark]) -> Message {
    let mark = |Mark { window, label }: &Mark| match label.as_str() {
        "" => Argument::from(*window),
        label => message!("mark", label = label, window = *window).into(),
    };
    message!("marks", marks = Argument::series(marks.iter().map(mark)))
}
