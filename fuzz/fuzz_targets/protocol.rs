//! Any text, as a referee's lines and as a bot's, gets a message that is safe on a terminal.

#![no_main]

use knight_core::Level;
use knight_english::{english, paragraph};
use knight_judge::prompt::ProtocolReader;
use knight_judge::{Trial, wording};

libfuzzer_sys::fuzz_target!(|text: &str| check(text));

fn check(text: &str) {
    let mut reader = ProtocolReader::default();
    let mut trial = Trial::new(Level::official("ep2-more-windows").unwrap());
    let mut messages = Vec::new();
    for line in text.split_inclusive('\n') {
        messages.extend(reader.read(line).err().map(|error| english(&error.into())));
        trial.next_turn();
        trial.debug(line);
        trial.print(line);
    }
    messages.extend(reader.finish().err().map(|error| english(&error.into())));
    messages.push(paragraph(&wording::judge::message(&trial.verdict())));
    assert!(!messages.concat().contains(char::is_control));
}
