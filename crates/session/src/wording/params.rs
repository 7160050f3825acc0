//! What is wrong with a field, a parameter or a link.

use std::fmt::{Display, Formatter, Result};

use crate::playback::MoveError;
use crate::text::{
    Field, FieldError, LINK_VERSION, LinkError, MAX_ID_LENGTH, MAX_LINK_BYTES, ParamError,
    ParamErrorKind,
};
use knight_core::format::{Grouped, Quoted};
use knight_core::game::Level;

impl Display for FieldError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Malformed(text, field) => {
                let expected = match field {
                    Field::Count => "a whole number such as 16",
                    Field::Size => "a size such as 50x50",
                    Field::Window => "a window such as 17,29",
                };
                write!(f, "{} is not {expected}", Quoted(text))
            }
            Self::Ambiguous(text) => write!(
                f,
                "{} can be read in two ways: leave out the thousands separators",
                Quoted(text)
            ),
            Self::Size(text, error) => write!(f, "{} is not a valid size: {error}", Quoted(text)),
        }
    }
}

impl Display for ParamError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{}: {}", self.param.name(), self.kind)
    }
}

impl Display for ParamErrorKind {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::TooLong => write!(f, "longer than {} characters", Grouped(MAX_LINK_BYTES as u64)),
            Self::Name(error) => error.fmt(f),
            Self::Field(error) => error.fmt(f),
            Self::Level(error) => error.fmt(f),
            Self::Strategy(error) => error.fmt(f),
            Self::NotABomb(error) => write!(f, "{error}, or evasive, or unknown"),
            Self::DamagedBomb(text) => {
                write!(f, "{} is damaged, or belongs to another level", Quoted(text))
            }
            Self::UnknownBombInPlay => f.write_str("to play, the bomb must be a window or evasive"),
            Self::SeedWithoutEvasiveBomb => f.write_str("only an evasive bomb takes a seed"),
            Self::NotAnId(text) => write!(
                f,
                "{} is not an id: use up to {MAX_ID_LENGTH} letters, digits and hyphens",
                Quoted(text)
            ),
            Self::MissingOpeningHint => f.write_str("the first hint answers the start, so the last jump has none: use answers, which has one for each"),
            Self::AnswerCount => f.write_str("there must be one for each of the jumps"),
            Self::ConflictingAnswers => f.write_str("leave out hints and bomb, which give answers too"),
            Self::NotALine => {
                f.write_str("the building must be one window high or wide, such as 101x1")
            }
            Self::NotAJump { number, text } => {
                write!(f, "jump {number} is not a window such as 17,29: see {}", Quoted(text))
            }
            Self::TooManyJumps => {
                write!(f, "a game has at most {} jumps", Grouped(Level::MAX_TURNS.into()))
            }
            Self::Move(MoveError::ImpossibleHint { number, error }) => {
                write!(f, "at hint {number}, {error}")
            }
            Self::Move(MoveError::UnusedJumps { made, all, is_game_over }) => {
                let cause = if *is_game_over { "the game is over" } else { "the hints end" };
                write!(f, "{cause} after {made} of the {all} jumps")
            }
        }
    }
}

impl Display for LinkError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::TooLong => {
                write!(f, "this link is longer than {} characters", Grouped(MAX_LINK_BYTES as u64))
            }
            Self::Newer(version) => write!(
                f,
                "this link has format version {}, and this page reads version {LINK_VERSION}: \
                 open it in a newer playground",
                Quoted(version)
            ),
            Self::NoSuchVersion(version) => write!(
                f,
                "this link has format version {}, which does not exist: use v={LINK_VERSION}",
                Quoted(version)
            ),
            Self::CutShort => f.write_str(
                "this link was cut short, so it would show the wrong game: copy the whole of it",
            ),
            Self::NoLevel => {
                f.write_str("this link has no size and no level: it may have been cut short")
            }
        }
    }
}
