//! Any attributes, one to a line, give a game that can be shown and taken part in.

#![no_main]

use shadows_of_the_knight::internal::{Playback, Word, Words, read_answer, read_window};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let pairs = || text.lines().filter_map(|line| line.split_once('='));
    let mut words = Words::default();
    for (word, text) in pairs().filter_map(|(key, text)| Some((Word::named(key)?, text))) {
        words.set(word, Some(text.into()));
    }
    let mut game = Playback::from_words(&words);
    for (key, text) in pairs().take(12) {
        let step = game.first_step_shown();
        let setup = match (key, read_window(text), read_answer(text)) {
            ("jump", Ok(to), _) => {
                game.preview(step, to);
                Some(game.after_jump(step, to))
            }
            ("answer", _, Ok(answer)) => game.after_answer(step, answer).ok(),
            ("finish", ..) => Some(game.after_finish(step)),
            ("undo", ..) => Some(game.after_undo()),
            _ => None,
        };
        game = setup.map_or(game, Playback::new);
    }
    game.ending();
    for step in 0..=game.last_step() {
        assert!(!game.stage(step).search.area().outline().is_empty());
        assert!(game.sentence(step).ends_with('.'));
    }
});
