//! CodinGame's protocol: three opening lines, then one hint a turn.

use super::{FieldError, read_count, read_size, read_window};
use crate::game::{Level, LevelError, check_start, check_turns};
use crate::grid::{Building, Hint, UnknownName, Window, trim};

/// The longest line of the protocol that anything here reads, in bytes.
pub const LONGEST_LINE: usize = 4096;

/// What a bot reads before its first hint: the size, the turns and the start.
pub fn opening_lines(level: Level) -> [String; 3] {
    let building = level.building();
    let start = level.start();
    [
        format!("{} {}", building.width(), building.height()),
        level.turns().to_string(),
        format!("{} {}", start.x, start.y),
    ]
}

/// Why a line from the referee cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProtocolError {
    #[error("expected {0}, but {1}")]
    Field(&'static str, FieldError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Hint(#[from] UnknownName),
    #[error("the input ends before {0}")]
    CutShort(&'static str),
}

/// A hint, with all that a solver needs to start on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub building: Building,
    pub start: Window,
    pub hint: Hint,
}

/// Reads what a referee sends, a line at a time. Blank lines are skipped.
#[derive(Clone, Copy, Debug, Default)]
pub enum ProtocolReader {
    #[default]
    Size,
    Turns(Building),
    Start(Building),
    Hints(Building, Window),
}

impl ProtocolReader {
    /// Takes one line, and returns the prompt if it calls for a jump.
    pub fn read(&mut self, line: &str) -> Result<Option<Prompt>, ProtocolError> {
        if trim(line).is_empty() {
            return Ok(None);
        }
        let expected = self.expected();
        let field = |error| ProtocolError::Field(expected, error);
        *self = match *self {
            Self::Size => Self::Turns(read_size(line).map_err(field)?),
            Self::Turns(building) => {
                check_turns(read_count(line).map_err(field)?)?;
                Self::Start(building)
            }
            Self::Start(building) => {
                let start = read_window(line).map_err(field)?;
                check_start(building, start)?;
                Self::Hints(building, start)
            }
            Self::Hints(building, start) => {
                return Ok(Some(Prompt { building, start, hint: line.parse()? }));
            }
        };
        Ok(None)
    }

    /// Refuses input that ended within the opening lines.
    pub fn finish(self) -> Result<(), ProtocolError> {
        match self {
            Self::Hints(..) => Ok(()),
            _ => Err(ProtocolError::CutShort(self.expected())),
        }
    }

    fn expected(self) -> &'static str {
        match self {
            Self::Size => "the building's size, as \"W H\"",
            Self::Turns(_) => "the number of turns",
            Self::Start(_) => "the start, as \"X Y\"",
            Self::Hints(..) => "a hint",
        }
    }
}
