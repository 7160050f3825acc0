//! Any pasted text gets a message, or a game whose link opens as that game.

#![no_main]

use knight_english::{english, paragraph};
use knight_judge::log::read_log;
use knight_judge::wording;
use knight_session::playback::Setup;
use knight_session::text::{Param, Params};

libfuzzer_sys::fuzz_target!(|text: &str| check(text));

fn check(text: &str) {
    let mut sized = Params::default();
    sized.set(Param::Size, Some("40x60".into()));
    sized.set(Param::Start, Some("6,6".into()));
    for entered in [Params::default(), sized] {
        let reading = read_log(text, &entered);
        let ending = paragraph(&wording::log::ending(&reading));
        assert!(!ending.contains(char::is_control));
        match reading.game {
            Err(error) => assert!(!english(&error.into()).contains(char::is_control)),
            Ok(replay) => {
                let params = Params::from_link(&Setup::recorded(&replay).link()).unwrap();
                assert_eq!(params.open().game.replay().jumps(), replay.jumps());
            }
        }
    }
}
