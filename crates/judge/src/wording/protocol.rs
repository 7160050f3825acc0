//! What is wrong with a referee's lines.

use std::fmt::{Display, Formatter, Result};

use crate::prompt::{ProtocolError, ProtocolReader};

impl Display for ProtocolError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Field(reader, error) => write!(f, "expected {}, but {error}", expected(*reader)),
            Self::Level(error) => error.fmt(f),
            Self::Hint(error) => error.fmt(f),
            Self::CutShort(reader) => write!(f, "the input ends before {}", expected(*reader)),
        }
    }
}

fn expected(reader: ProtocolReader) -> &'static str {
    match reader {
        ProtocolReader::Size => "the building's size, as \"W H\"",
        ProtocolReader::Turns(_) => "the number of turns",
        ProtocolReader::Start(_) => "the start, as \"X Y\"",
        ProtocolReader::Hints(..) => "a hint",
    }
}
