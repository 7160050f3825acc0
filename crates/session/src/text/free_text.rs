//! Free text in a link: a sender's name, and a teacher's instructions.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Param, Params};
use knight_core::grid::trim;

/// In characters. Longer text is truncated, to keep links short.
const MAX_NAME_LENGTH: usize = 40;
const MAX_NOTE_LENGTH: usize = 200;

impl Params {
    pub fn sender(&self) -> Option<String> {
        Some(decode(self.get(Param::Name)?, MAX_NAME_LENGTH))
    }

    pub fn set_sender(&mut self, name: &str) {
        self.set(Param::Name, Some(encode(name, MAX_NAME_LENGTH)));
    }

    pub fn note(&self) -> Option<String> {
        Some(decode(self.get(Param::Note)?, MAX_NOTE_LENGTH))
    }

    pub fn set_note(&mut self, note: &str) {
        self.set(Param::Note, Some(encode(note, MAX_NOTE_LENGTH)));
    }
}

/// `~` stands for `%`, since repairing a link would turn an escaped `&` or `+` into syntax.
fn encode(text: &str, max_length: usize) -> String {
    utf8_percent_encode(&truncate(text, max_length), NON_ALPHANUMERIC).to_string().replace('%', "~")
}

fn decode(text: &str, max_length: usize) -> String {
    truncate(&percent_decode_str(&text.replace('~', "%")).decode_utf8_lossy(), max_length)
}

fn truncate(text: &str, max_length: usize) -> String {
    trim(text).chars().take(max_length).collect()
}
