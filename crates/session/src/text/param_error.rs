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

impl std::error::Error for ParamError {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParamErrorKind {
    TooLong,
    Name(UnknownName),
    Field(FieldError),
    Level(LevelError),
    Strategy(SolverError),
    NotABomb(FieldError),
    /// A veiled bomb that gives no window of this level. The window is left out, to keep it hidden.
    DamagedBomb(String),
    UnknownBombInPlay,
    SeedWithoutEvasiveBomb,
    NotAnId(String),
    /// Only a building that is a line can have numbers.
    NotALine,
    /// There are as many hints as jumps, though the first answers the start.
    MissingOpeningHint,
    AnswerCount,
    /// `answers` stands beside `hints`, or beside a bomb that gives its own.
    ConflictingAnswers,
    /// `number` counts from 1.
    NotAJump {
        number: usize,
        text: String,
    },
    TooManyJumps,
    Move(crate::playback::MoveError),
}
