//! The protocol from a bot's side: reading what a referee sends.

use knight_core::game::{LevelError, check_start, check_turns};
use knight_core::grid::{Building, Hint, UnknownName, Window, trim};
use knight_session::text::{FieldError, parse_count, parse_size, parse_window};

/// Why a line from the referee cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProtocolError {
    /// Holds the reader, whose state says which line it expected.
    Field(ProtocolReader, FieldError),
    Level(LevelError),
    Hint(UnknownName),
    CutShort(ProtocolReader),
}

impl From<LevelError> for ProtocolError {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

impl From<UnknownName> for ProtocolError {
    fn from(error: UnknownName) -> Self {
        Self::Hint(error)
    }
}

/// A hint, with all that a solver needs to start on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub building: Building,
    pub start: Window,
    pub hint: Hint,
}

/// Reads what a referee sends, a line at a time. Blank lines are skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        let expected = *self;
        let field = |error| ProtocolError::Field(expected, error);
        *self = match *self {
            Self::Size => Self::Turns(parse_size(line).map_err(field)?),
            Self::Turns(building) => {
                check_turns(parse_count(line).map_err(field)?)?;
                Self::Start(building)
            }
            Self::Start(building) => {
                let start = parse_window(line).map_err(field)?;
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
            _ => Err(ProtocolError::CutShort(self)),
        }
    }
}
