//! Any attributes, one to a line, give a game that can be shown and taken part in.

#![no_main]

use knight_session::playback::Game;
use knight_session::text::{Param, Params, parse_answer, parse_window};
use knight_session::wording;

libfuzzer_sys::fuzz_target!(|text: &str| check(text));

fn check(text: &str) {
    let pairs = || text.lines().filter_map(|line| line.split_once('='));
    let mut params = Params::default();
    for (param, text) in pairs().filter_map(|(key, text)| Some((Param::named(key)?, text))) {
        params.set(param, Some(text.into()));
    }
    let mut game = params.open().game;
    for (key, text) in pairs().take(12) {
        let step = game.opening_step(false);
        let setup = match (key, parse_window(text), parse_answer(text)) {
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
        assert!(knight_english::english(&wording::game::step(&game, step)).ends_with(['.', '?']));
    }
}
