//! What is wrong with a referee's lines.

use crate::prompt::{ProtocolError, ProtocolReader};
use knight_session::message;
use knight_session::message::Message;
use knight_session::wording::errors::ToMessage;

impl ToMessage for ProtocolError {
    fn to_message(&self) -> Message {
        match self {
            Self::Field(reader, error) => message!(
                "protocol-bad-line",
                expected = expected(*reader),
                error = error.to_message()
            ),
            Self::Level(error) => error.to_message(),
            Self::Hint(error) => error.to_message(),
            Self::CutShort(reader) => message!("protocol-cut-short", expected = expected(*reader)),
        }
    }
}

fn expected(reader: ProtocolReader) -> Message {
    match reader {
        ProtocolReader::Size => message!("protocol-size"),
        ProtocolReader::Turns(_) => message!("protocol-turns"),
        ProtocolReader::Start(_) => message!("protocol-start"),
        ProtocolReader::Hints(..) => message!("protocol-hint"),
    }
}
