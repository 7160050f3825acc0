//! The windows that an author points out: `8,0:middle; 3,2`.

use super::{FieldError, Setup};
use crate::grid::{Building, Window, trim};

pub const MOST_MARKS: usize = 100;

/// In characters.
pub const LONGEST_LABEL: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub window: Window,
    /// It may be empty.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MarksError {
    Field(FieldError),
    Outside(Window, Building),
    TooMany,
    LongLabel(String),
}

impl std::error::Error for MarksError {}

/// A `;` or a line break ends a mark, and its first `:` begins its label. East Asian keyboards give
/// full-width forms of both, which count too.
pub fn read_marks(text: &str, setup: &Setup) -> Result<Vec<Mark>, MarksError> {
    let building = setup.level.building();
    let mut marks = Vec::new();
    for item in text.split([';', '；', '\n']).filter(|item| !trim(item).is_empty()) {
        let (place, label) = item.split_once([':', '：']).unwrap_or((item, ""));
        let window = setup.read_window(place).map_err(MarksError::Field)?;
        let label = trim(label).to_owned();
        if !building.contains(window) {
            return Err(MarksError::Outside(window, building));
        } else if label.chars().nth(LONGEST_LABEL).is_some() {
            return Err(MarksError::LongLabel(label));
        } else if marks.len() == MOST_MARKS {
            return Err(MarksError::TooMany);
        }
        marks.push(Mark { window, label });
    }
    Ok(marks)
}
