//! Any pasted text gets a message, or a game whose link opens as that game.

#![no_main]

use shadows_of_the_knight::internal::{Playback, Setup, Word, Words, read_log};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut sized = Words::default();
    sized.set(Word::Size, Some("40x60".into()));
    sized.set(Word::Start, Some("6,6".into()));
    for given in [Words::default(), sized] {
        let reading = read_log(text, &given);
        reading.possible_win();
        match reading.game {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(replay) => {
                let words = Words::from_link(&Setup::recorded(&replay).link()).unwrap();
                assert_eq!(Playback::from_words(&words).replay().jumps(), replay.jumps());
            }
        }
    }
});
