//! Any link is refused or opens a game, and that game's own link opens the same game cleanly.

#![no_main]

use shadows_of_the_knight::internal::{Playback, Purpose, Words};

libfuzzer_sys::fuzz_target!(|link: &str| {
    let Ok(words) = Words::from_link(link) else { return };
    let game = Playback::from_words(&words);
    let again = Words::from_link(&game.shared(Purpose::Replay, 0).link()).unwrap();
    let again = Playback::from_words(&again);
    assert_eq!(again.problems(), []);
    assert_eq!(again.replay().jumps(), game.replay().jumps());
    assert_eq!(again.replay().hints(), game.replay().hints());
});
