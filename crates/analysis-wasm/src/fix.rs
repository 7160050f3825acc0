//! The search for a small edit that fixes a visitor's bot.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::judge::{DueGame, Trial};
use knight_core::grid::Variant;
use knight_judge::Recording;
use knight_judge::fix::{Attempt, Clue, DEFAULT_BUDGET_SECONDS, FixReport, Round, Search, Syntax};
use knight_session::message::Message;
use knight_wasm_support::to_js;

#[derive(Deserialize, Tsify)]
pub struct FixRequest {
    source: String,
    /// That of the language's files, without a dot.
    extension: String,
    variant: Variant,
    clue: Clue,
}

/// The methods that take an `attempt` take an index into the current round.
#[wasm_bindgen]
pub struct FixSearch {
    search: Search,
    round: Option<Round>,
}

#[wasm_bindgen]
impl FixSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<FixRequest>) -> Result<Self, JsError> {
        let FixRequest { source, extension, variant, clue } = request.to_rust()?;
        Ok(Self {
            search: Search::new(source, Syntax::of_extension(&extension), variant, clue),
            round: None,
        })
    }

    #[wasm_bindgen(js_name = budgetSeconds)]
    pub fn budget_seconds() -> u32 {
        DEFAULT_BUDGET_SECONDS
    }

    /// Ends the current round, which must have been played, and returns the sources of the next.
    /// The search is over when there are none.
    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&mut self, size: usize) -> Vec<String> {
        if let Some(round) = self.round.take() {
            self.search.record(round);
        }
        self.round = self.search.next_round(size);
        self.attempts().iter().map(|attempt| attempt.source().into()).collect()
    }

    /// Whether the round is one source, which must run as it does in any other run.
    #[wasm_bindgen(getter, js_name = isCheck)]
    pub fn is_check(&self) -> bool {
        matches!(self.round, Some(Round::Check(_)))
    }

    /// Whether a short timeout has stopped the source before.
    #[wasm_bindgen(js_name = isRetry)]
    pub fn is_retry(&mut self, attempt: usize) -> bool {
        self.attempts().get(attempt).is_some_and(Attempt::is_retry)
    }

    /// Up to `count` games to play next.
    pub fn upcoming(&mut self, attempt: usize, count: usize) -> Vec<Ts<DueGame>> {
        let levels = self.attempts().get(attempt).map_or(&[][..], Attempt::levels_left);
        let due =
            |&level| knight_judge::DueGame { level, recording: Recording::Off, is_extra: false };
        levels.iter().take(count).map(due).map(DueGame::from).map(to_js).collect()
    }

    pub fn record(&mut self, attempt: usize, trial: &Trial) {
        if let Some(attempt) = self.attempts().get_mut(attempt) {
            attempt.record(trial.0.verdict());
        }
    }

    pub fn status(&self) -> Ts<Message> {
        to_js(self.search.status())
    }

    /// A search that is not over is reported as out of time.
    pub fn report(&self) -> Ts<FixReport> {
        to_js(self.search.report(DEFAULT_BUDGET_SECONDS))
    }

    fn attempts(&mut self) -> &mut [Attempt] {
        match &mut self.round {
            Some(Round::Screen(attempts)) => attempts,
            Some(Round::Check(attempt)) => std::slice::from_mut(attempt),
            None => &mut [],
        }
    }
}
