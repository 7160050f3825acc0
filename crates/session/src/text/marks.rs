//! The windows that an author points out: `8,0:middle; 3,2`.

use super::lists::is_on_line;
use super::{Field, FieldError, parse_window_in};
use crate::playback::Setup;
use knight_core::grid::{Building, Window, trim};

/// Every redraw searches for a free position for each label, so their number is limited.
pub const MAX_MARKS: usize = 100;

/// In characters. A longer label would not fit across the board.
pub const MAX_LABEL_LENGTH: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub window: Window,
    /// May be empty.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MarksError {
    Field(FieldError),
    Outside(Window, Building),
    TooMany,
    LongLabel(String),
    /// A label that seems to include the next mark, because a separator is missing.
    RunOn(String),
}

/// East Asian keyboards give the full-width forms.
const SEPARATORS: [char; 3] = [';', '；', '\n'];
const COLONS: [char; 2] = [':', '：'];

/// A mark's first colon starts its label. Marks on the same window are merged, with all their
/// labels.
pub fn parse_marks(text: &str, setup: &Setup) -> Result<Vec<Mark>, MarksError> {
    let building = setup.level.building();
    let mut marks: Vec<Mark> = Vec::new();
    for (index, item) in text.split(SEPARATORS).filter(|item| !trim(item).is_empty()).enumerate() {
        let (place, label) = item.split_once(COLONS).unwrap_or((item, ""));
        let window = setup.parse_window(place).map_err(MarksError::Field)?;
        let label = trim(label).to_owned();
        if !building.contains(window) {
            return Err(MarksError::Outside(window, building));
        } else if has_missing_separator(&label) {
            return Err(MarksError::RunOn(label));
        } else if label.chars().nth(MAX_LABEL_LENGTH).is_some() {
            return Err(MarksError::LongLabel(label));
        } else if index == MAX_MARKS {
            return Err(MarksError::TooMany);
        }
        match marks.iter_mut().find(|mark| mark.window == window) {
            Some(mark) if mark.label.is_empty() => mark.label = label,
            Some(mark) if !label.is_empty() => mark.label += &format!(", {label}"),
            Some(_) => {}
            None => marks.push(Mark { window, label }),
        }
    }
    Ok(marks)
}

/// Detects a missing separator, as in `low, 12:middle`, but not `12:30` or `step 1: the middle`.
fn has_missing_separator(label: &str) -> bool {
    let is_digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    label.split_once(COLONS).is_some_and(|(before, after)| {
        let is_prose = after.starts_with(' ') && !before.contains(',');
        is_digit(before.chars().next_back()) && !is_digit(after.chars().next()) && !is_prose
    })
}

impl Setup {
    /// A window as the visitor would type it.
    pub fn write_window(&self, window: Window) -> String {
        // On a line, one coordinate is 0 and the other is the number.
        if self.has_numbers {
            window.x.saturating_add(window.y).to_string()
        } else {
            window.to_string()
        }
    }

    /// Parses a window that a visitor or an author typed. Guess the number accepts only a number.
    pub fn parse_window(&self, text: &str) -> Result<Window, FieldError> {
        let building = self.level.building();
        let window = parse_window_in(building, text);
        if self.has_numbers && !window.as_ref().is_ok_and(|at| is_on_line(*at, building)) {
            return Err(FieldError::Malformed(trim(text).into(), Field::Count));
        }
        window
    }
}
