//! Any text, as a referee's lines and as a bot's, gets a message that is safe on a terminal.

#![no_main]

use shadows_of_the_knight::Level;
use shadows_of_the_knight::internal::{ProtocolReader, Trial};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut reader = ProtocolReader::default();
    let mut trial = Trial::new(Level::official("ep2-more-windows").unwrap());
    let mut messages = Vec::new();
    for line in text.split_inclusive('\n') {
        messages.extend(reader.read(line).err().map(|error| error.to_string()));
        trial.next_turn();
        trial.debug(line);
        trial.print(line);
    }
    messages.extend(trial.verdict().mistake.map(|mistake| mistake.to_string()));
    assert!(!messages.concat().contains(char::is_control));
});
