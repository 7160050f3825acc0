use super::{FieldError, Word};
use crate::game::LevelError;
use crate::grid::UnknownName;
use crate::strategy::SolverError;

/// What is wrong with one word of a link, one attribute or one flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordError {
    pub word: Word,
    pub kind: WordErrorKind,
}

impl std::error::Error for WordError {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordErrorKind {
    TooLong,
    Name(UnknownName),
    Field(FieldError),
    Level(LevelError),
    Strategy(SolverError),
    NotABomb(FieldError),
    /// A veiled bomb that gives no window of this level. The window is left out, to keep it hidden.
    DamagedBomb(String),
    UnknownBombInPlay,
    /// Only a building that is a line can have numbers.
    NotALine,
    /// `number` counts from 1.
    NotAJump {
        number: usize,
        text: String,
    },
    TooManyJumps,
    /// `number` counts from 1.
    #[cfg(any(bindings, test))]
    ImpossibleHint {
        number: usize,
        error: crate::game::HintError,
    },
    /// The hints or the game ended after `made` of the `given` jumps.
    #[cfg(any(bindings, test))]
    UnusedJumps {
        made: usize,
        given: usize,
        is_game_over: bool,
    },
}
