//! The fuzz targets that need the crate's private items. It exists only under `--cfg fuzzing`.

use crate::game::Level;
use crate::judge::Trial;
use crate::log::read_log;
use crate::playback::{Game, Purpose, Setup};
use crate::text::{Param, Params, ProtocolReader, read_answer, read_window};
use crate::wording;

/// Any attributes, one to a line, give a game that can be shown and taken part in.
pub fn attributes(text: &str) {
    let pairs = || text.lines().filter_map(|line| line.split_once('='));
    let mut params = Params::default();
    for (param, text) in pairs().filter_map(|(key, text)| Some((Param::named(key)?, text))) {
        params.set(param, Some(text.into()));
    }
    let mut game = params.open().game;
    for (key, text) in pairs().take(12) {
        let step = game.opening_step(false);
        let setup = match (key, read_window(text), read_answer(text)) {
            ("jump", Ok(to), _) => {
                wording::moves::preview(&game.preview(step, to), game.setup());
                Some(game.after_jump(step, to))
            }
            ("answer", _, Ok(answer)) => game.after_answer(step, answer).ok(),
            ("finish", ..) => Some(game.after_finish(step)),
            ("undo", ..) => Some(game.after_undo()),
            _ => None,
        };
        game = setup.map_or(game, Game::new);
    }
    wording::game::ending(&game);
    for step in 0..=game.last_step() {
        assert!(!game.step(step).search.area().outline().is_empty());
        assert!(wording::game::step(&game, step).ends_with('.'));
    }
}

/// Any link is refused or opens a game, and that game's own link opens the same game cleanly.
pub fn link(link: &str) {
    let Ok(params) = Params::from_link(link) else { return };
    let game = params.open().game;
    let again = Params::from_link(&game.shared(Purpose::Replay).link()).unwrap();
    let again = again.open();
    assert_eq!(again.errors, []);
    let again = again.game;
    assert_eq!(again.replay().jumps(), game.replay().jumps());
    assert_eq!(again.replay().hints(), game.replay().hints());
}

/// Any pasted text gets a message, or a game whose link opens as that game.
pub fn log(text: &str) {
    let mut sized = Params::default();
    sized.set(Param::Size, Some("40x60".into()));
    sized.set(Param::Start, Some("6,6".into()));
    for entered in [Params::default(), sized] {
        let reading = read_log(text, &entered);
        let ending = wording::log::ending(&reading).unwrap_or_default();
        assert!(!ending.contains(char::is_control));
        match reading.game {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(replay) => {
                let params = Params::from_link(&Setup::recorded(&replay).link()).unwrap();
                assert_eq!(params.open().game.replay().jumps(), replay.jumps());
            }
        }
    }
}

/// Any text, as a referee's lines and as a bot's, gets a message that is safe on a terminal.
pub fn protocol(text: &str) {
    let mut reader = ProtocolReader::default();
    let mut trial = Trial::new(Level::official("ep2-more-windows").unwrap());
    let mut messages = Vec::new();
    for line in text.split_inclusive('\n') {
        messages.extend(reader.read(line).err().map(|error| error.to_string()));
        trial.next_turn();
        trial.debug(line);
        trial.print(line);
    }
    messages.extend(reader.finish().err().map(|error| error.to_string()));
    messages.push(wording::judge::message(&trial.verdict()));
    assert!(!messages.concat().contains(char::is_control));
}
