//! Any link is refused or opens a game, and that game's own link opens the same game cleanly.

#![no_main]

use knight_session::playback::Purpose;
use knight_session::text::Params;

libfuzzer_sys::fuzz_target!(|text: &str| check(text));

fn check(link: &str) {
    let Ok(params) = Params::from_link(link) else { return };
    let game = params.open().game;
    let again = Params::from_link(&game.shared(Purpose::Replay).link()).unwrap();
    let again = again.open();
    assert_eq!(again.errors, []);
    let again = again.game;
    assert_eq!(again.replay().jumps(), game.replay().jumps());
    assert_eq!(again.replay().hints(), game.replay().hints());
}
