//! The visitor's attempts. A handle never changes: each change returns another.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knight_element_wasm::GameHandle;
use knight_session::playback::{self, Attempt, Setup};
use knight_session::text::Params;
use knight_wasm_support::to_js;

#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Attempts(playback::Attempts);

/// An attempt as the browser stores it. Each text is a link.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StoredAttempt {
    key: String,
    game: String,
    best: Option<String>,
    is_challenge: bool,
}

#[wasm_bindgen]
impl Attempts {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The game that somebody's link opens, unless that is the link's own. A first attempt at a
    /// class test takes `seed`.
    pub fn open(&self, link: &GameHandle, seed: u32) -> Option<GameHandle> {
        link.changed(self.0.open(&link.setup, seed))
    }

    /// The latest try at this game's challenge, unless it is this game.
    pub fn resume(&self, game: &GameHandle) -> Option<GameHandle> {
        game.changed(self.0.resume(&game.setup))
    }

    /// The shortest win without help in this game's challenge, unless it is this game.
    pub fn best(&self, game: &GameHandle) -> Option<GameHandle> {
        game.changed(self.0.best(&game.setup)?)
    }

    /// Records the game as the latest try. `is_shared` says that it was sent or received.
    pub fn record(&self, game: &GameHandle, is_shared: bool) -> Self {
        let mut attempts = self.clone();
        attempts.0.record(&game.played(), is_shared);
        attempts
    }

    pub fn stored(&self, game: &GameHandle) -> Option<Ts<StoredAttempt>> {
        let attempt = self.0.get(&game.setup)?;
        Some(to_js(StoredAttempt {
            key: attempt.setup.unplayed().link(),
            game: attempt.setup.link(),
            best: self.0.best(&attempt.setup).map(|best| best.link()),
            is_challenge: attempt.is_challenge,
        }))
    }

    /// Loads the parts of a `StoredAttempt`, unless they are damaged.
    pub fn restore(&self, game: &str, best: Option<String>, is_challenge: bool) -> Self {
        let parse = |link: &str| Setup::parse_strict(&Params::from_link(link).ok()?).ok();
        let mut attempts = self.clone();
        if let Some(setup) = parse(game) {
            let best = best.and_then(|best| parse(&best)?.jumps);
            attempts.0.insert(Attempt { setup, best, is_challenge });
        }
        attempts
    }
}
