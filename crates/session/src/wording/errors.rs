//! Errors as messages, for the page and the command. The public API's errors also have `Display`.

use knight_core::format::printable;
use knight_core::{
    Building, HintError, Level, LevelError, SizeError, SolverError, UnknownName, Window,
};

use crate::message;
use crate::message::{Argument, Message};
use crate::playback::MoveError;
use crate::text::{
    DamagedResult, Field, FieldError, LINK_VERSION, LinkError, MAX_ID_LENGTH, MAX_LABEL_LENGTH,
    MAX_LINK_BYTES, MAX_MARKS, MarksError, ParamError, ParamErrorKind,
};

/// In characters. A longer quotation would hide the rest of its sentence.
const MAX_EXCERPT_LENGTH: usize = 60;

pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl<E: ToMessage> From<E> for Message {
    fn from(error: E) -> Self {
        error.to_message()
    }
}

/// Somebody's text, short and printable enough to quote.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(MAX_EXCERPT_LENGTH).map(printable).collect();
    if chars.next().is_some() { start + "…" } else { start }
}

/// The last column and row, as text, since coordinates take no thousands separator.
pub fn max_coordinates(building: Building) -> (String, String) {
    let last = building.last();
    (last.x.to_string(), last.y.to_string())
}

pub fn outside_building(window: Window, building: Building) -> Message {
    let (x, y) = max_coordinates(building);
    message!("outside-building", window = window, maxX = x, maxY = y)
}

impl ToMessage for UnknownName {
    fn to_message(&self) -> Message {
        let names = Argument::any_of(self.names.iter().copied());
        message!("error-unknown-name", kind = self.kind, text = excerpt(&self.text), names = names)
    }
}

impl ToMessage for FieldError {
    fn to_message(&self) -> Message {
        match self {
            Self::Malformed(text, Field::Count) => {
                message!("error-not-a-count", text = excerpt(text))
            }
            Self::Malformed(text, Field::Size) => {
                message!("error-not-a-size", text = excerpt(text))
            }
            Self::Malformed(text, Field::Window) => {
                message!("error-not-a-window", text = excerpt(text))
            }
            Self::Ambiguous(text) => message!("error-ambiguous", text = excerpt(text)),
            Self::Size(_, SizeError::OneWindow) => message!("error-one-window"),
            Self::Size(text, _) => {
                message!("error-side", text = excerpt(text), max = Building::MAX_SIDE)
            }
        }
    }
}

impl ToMessage for LevelError {
    fn to_message(&self) -> Message {
        match *self {
            Self::StartOutside(start, building) => {
                let (x, y) = max_coordinates(building);
                message!("error-start-outside", window = start, maxX = x, maxY = y)
            }
            Self::BombOutside(bomb, building) => {
                let (x, y) = max_coordinates(building);
                message!("error-bomb-outside", window = bomb, maxX = x, maxY = y)
            }
            Self::BombOnStart(start) => message!("error-bomb-on-start", window = start),
            Self::Turns => message!("error-turns", max = Level::MAX_TURNS),
            _ => unexpected(self),
        }
    }
}

impl ToMessage for HintError {
    fn to_message(&self) -> Message {
        match self {
            Self::OtherVariant(hint, variant) => {
                message!("error-hint-variant", hint = hint.name(), variant = variant.name())
            }
            Self::TooEarly(hint) => message!("error-hint-too-early", hint = hint.name()),
            Self::TooLate => message!("error-hint-too-late"),
            Self::Contradiction { hint, possible, .. } if possible.is_empty() => {
                message!("error-hint-last-window", hint = hint.name())
            }
            Self::Contradiction { hint, possible, .. } => {
                let possible = Argument::any_of(possible.iter().map(|hint| hint.name()));
                message!("error-hint-contradiction", hint = hint.name(), possible = possible)
            }
            Self::RuledOut(window) => message!("error-hint-ruled-out", window = *window),
            Self::NotDue => message!("error-hint-not-due"),
            _ => unexpected(self),
        }
    }
}

impl ToMessage for SolverError {
    fn to_message(&self) -> Message {
        match self {
            Self::Level(error) => error.to_message(),
            Self::Hint(error) => error.to_message(),
            Self::OtherVariant(strategy, variant) => {
                message!(
                    "error-strategy-variant",
                    strategy = strategy.name(),
                    variant = variant.name()
                )
            }
            Self::TooLarge(strategy, max) => {
                message!("error-strategy-size", strategy = strategy.name(), max = *max)
            }
            Self::Lost(strategy) => message!("error-strategy-lost", strategy = strategy.name()),
            _ => unexpected(self),
        }
    }
}

impl ToMessage for ParamError {
    fn to_message(&self) -> Message {
        message!("error-in", name = self.param.name(), problem = self.kind.to_message())
    }
}

impl ToMessage for ParamErrorKind {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLong => message!("error-too-long", max = MAX_LINK_BYTES),
            Self::Name(error) => error.to_message(),
            Self::NotABomb(FieldError::Malformed(text, _)) => {
                message!("error-not-a-bomb", text = excerpt(text))
            }
            Self::Field(error) | Self::NotABomb(error) => error.to_message(),
            Self::Level(error) => error.to_message(),
            Self::Strategy(error) => error.to_message(),
            Self::DamagedBomb(text) => message!("error-damaged-bomb", text = excerpt(text)),
            Self::UnknownBombInPlay => message!("error-unknown-bomb"),
            Self::SeedWithoutEvasiveBomb => message!("error-seed"),
            Self::NotAnId(text) => message!("error-id", text = excerpt(text), max = MAX_ID_LENGTH),
            Self::MissingOpeningHint => message!("error-missing-opening-hint"),
            Self::AnswerCount => message!("error-answer-count"),
            Self::ConflictingAnswers => message!("error-conflicting-answers"),
            Self::NotALine => message!("error-not-a-line"),
            Self::NotAJump { number, text } => {
                message!("error-not-a-jump", number = *number, text = excerpt(text))
            }
            Self::TooManyJumps => message!("error-too-many-jumps", max = Level::MAX_TURNS),
            Self::Move(MoveError::ImpossibleHint { number, error }) => {
                message!("error-at-hint", number = *number, problem = error.to_message())
            }
            Self::Move(MoveError::UnusedJumps { made, all, is_game_over }) => {
                message!("error-unused-jumps", isOver = *is_game_over, made = *made, all = *all)
            }
        }
    }
}

impl ToMessage for LinkError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLong => message!("error-link-too-long", max = MAX_LINK_BYTES),
            Self::Newer(text) => {
                message!("error-link-newer", text = excerpt(text), version = LINK_VERSION)
            }
            Self::NoSuchVersion(text) => {
                message!("error-link-version", text = excerpt(text), version = LINK_VERSION)
            }
            Self::CutShort => message!("error-link-cut-short"),
            Self::NoLevel => message!("error-link-no-level"),
        }
    }
}

impl ToMessage for MarksError {
    fn to_message(&self) -> Message {
        match self {
            Self::Field(error) => message!("error-marks-separator", problem = error.to_message()),
            Self::RunOn(label) => message!("error-marks-run-on", text = excerpt(label)),
            Self::Outside(window, building) => outside_building(*window, *building),
            Self::TooMany => message!("error-too-many-marks", max = MAX_MARKS),
            Self::LongLabel(label) => {
                message!("error-long-label", text = excerpt(label), max = MAX_LABEL_LENGTH)
            }
        }
    }
}

impl ToMessage for DamagedResult {
    fn to_message(&self) -> Message {
        message!("error-link-result")
    }
}

/// The public errors are non-exhaustive, so a new kind has its English text until it gets a message.
fn unexpected(error: &impl ToString) -> Message {
    message!("error-unexpected", cause = error.to_string())
}
