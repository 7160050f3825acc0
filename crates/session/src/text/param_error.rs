use super::{FieldError, Param};
use knight_core::game::LevelError;
use knight_core::grid::UnknownName;
use knight_core::strategy::SolverError;

/// What is wrong with one parameter of a link, one attribute or one flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParamError {
    pub param: Param,
    pub kind: ParamErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParamErrorKind {
    TooLong,
    Name(UnknownName),
    Field(FieldError),
    Level(LevelError),
    Strategy(SolverError),
    NotABomb(FieldError),
    /// An obfuscated bomb that is invalid for this level. The decoded window is omitted, to keep it
    /// secret.
    DamagedBomb(String),
    UnknownBombInPlay,
    SeedWithoutEvasiveBomb,
    NotAnId(String),
    /// Only a building that is a line can have numbers.
    NotALine,
    /// `hints` has one hint per jump, but also needs the hint that comes before the first jump.
    MissingOpeningHint,
    AnswerCount,
    /// `answers` is combined with `hints`, or with a bomb that generates its own hints.
    ConflictingAnswers,
    /// `number` counts from 1.
    NotAJump {
        number: usize,
        text: String,
    },
    TooManyJumps,
    Move(crate::playback::MoveError),
}
