//! The record of a visitor's attempts. A handle never changes: each change gives another.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::GameHandle;
use super::js;
use crate::playback::{self, Attempt, Purpose, Setup};
use crate::text::{Params, read_seen_bomb, write_seen_bomb};

#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Attempts(playback::Attempts);

/// The record after a change, and the game that comes of it.
#[wasm_bindgen(getter_with_clone)]
pub struct Judged {
    pub attempts: Attempts,
    setup: Setup,
}

/// An attempt as the browser keeps it. Each text is a link.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StoredAttempt {
    level: String,
    game: String,
    best: Option<String>,
    is_challenge: bool,
}

#[wasm_bindgen]
impl Judged {
    /// The game, unless it is the same as `before`.
    pub fn game(&self, before: &GameHandle) -> Option<GameHandle> {
        (self.setup != before.setup).then(|| self.setup.clone().into())
    }
}

#[wasm_bindgen]
impl Attempts {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The game that somebody's link opens. `playing` is the game in Play, or any other.
    pub fn receive(&self, link: &GameHandle, playing: &GameHandle) -> Judged {
        self.judged(|attempts| attempts.receive(&link.game(), &playing.game()))
    }

    /// A game to play on a level that the visitor chose.
    pub fn start(&self, level: &GameHandle, seed: u32) -> Judged {
        self.judged(|attempts| attempts.start(&level.setup, seed.into()))
    }

    /// Keeps the game as the latest try at its level, and marks it if it had help.
    pub fn keep(&self, game: &GameHandle) -> Judged {
        self.judged(|attempts| Setup {
            is_helped: attempts.keep(&game.game()),
            ..game.setup.clone()
        })
    }

    /// The game as the visitor's attempt at it stands, unless that is how it is.
    pub fn resume(&self, game: &GameHandle) -> Option<GameHandle> {
        game.changed(self.0.resume(&game.setup))
    }

    /// The visitor's shortest win without help on this level, unless it is this game.
    pub fn best(&self, game: &GameHandle) -> Option<GameHandle> {
        game.changed(self.0.best(&game.setup)?)
    }

    pub fn see(&self, game: &GameHandle) -> Self {
        self.changed(|attempts| attempts.see(game.setup.level))
    }

    pub fn send(&self, game: &GameHandle) -> Self {
        self.changed(|attempts| attempts.send(&game.game()))
    }

    pub fn stored(&self, game: &GameHandle) -> Option<Ts<StoredAttempt>> {
        self.0
            .get(game.setup.level)
            .map(|attempt| StoredAttempt {
                level: game.game().shared(Purpose::Challenge).link(),
                game: attempt.setup.link(),
                best: self.0.best(&attempt.setup).map(|best| best.link()),
                is_challenge: attempt.is_challenge,
            })
            .map(js)
    }

    /// Takes in the parts of a `StoredAttempt`, unless they are damaged.
    pub fn restore(&self, game: &str, best: Option<String>, is_challenge: bool) -> Self {
        let read = |link: &str| Setup::read_strictly(&Params::from_link(link).ok()?).ok();
        let Some(setup) = read(game) else { return self.clone() };
        let best = best.and_then(|best| read(&best)?.jumps);
        self.changed(|attempts| attempts.insert(Attempt { setup, best, is_challenge }))
    }

    /// The bombs that have been on show, the latest first.
    #[wasm_bindgen(js_name = seenBombs)]
    pub fn seen_bombs(&self) -> Vec<String> {
        self.0
            .seen()
            .iter()
            .rev()
            .map(|&(building, bomb)| write_seen_bomb(building, bomb))
            .collect()
    }

    /// Takes in what `seenBombs` gave, but for any that is damaged.
    #[wasm_bindgen(js_name = restoreSeenBombs)]
    pub fn restore_seen_bombs(&self, texts: Vec<String>) -> Self {
        let bombs = texts.iter().rev().filter_map(|text| read_seen_bomb(text));
        self.changed(|attempts| {
            bombs.for_each(|(building, bomb)| attempts.see_bomb(building, bomb))
        })
    }
}

impl Attempts {
    fn changed(&self, change: impl FnOnce(&mut playback::Attempts)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.0);
        changed
    }

    fn judged(&self, judge: impl FnOnce(&mut playback::Attempts) -> Setup) -> Judged {
        let mut attempts = self.clone();
        Judged { setup: judge(&mut attempts.0), attempts }
    }
}
