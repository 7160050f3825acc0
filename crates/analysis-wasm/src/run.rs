//! A visitor's bot on some levels, on a hunt, or on Submit.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::judge::{DueGame, Trial, level};
use knight_core::grid::Variant;
use knight_judge::report::{GameReport, Report, ReportOptions};
use knight_judge::wording;
use knight_judge::{self as judge, Hunt, RunKind, RunPlan, VariantProbe};
use knight_session::message::Message;
use knight_wasm_support::to_js;

/// A [`RunPlan`] whose level is a link.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunRequest {
    kind: RunKind,
    link: String,
    starts_with_level: bool,
    /// The variant that the source suggests.
    guess: Option<Variant>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunProgress {
    /// How many of the games that count have been played.
    played: usize,
    label: Message,
    /// How much is done, unless there is only one game.
    fraction: Option<f64>,
    /// Whether a hunt has lost a game, while there are more to play.
    has_early_loss: bool,
}

#[wasm_bindgen]
pub struct BotRun(judge::Run);

#[wasm_bindgen]
impl BotRun {
    /// Throws if the link is invalid.
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<RunRequest>) -> Result<Self, JsError> {
        let RunRequest { kind, link, starts_with_level, guess } = request.to_rust()?;
        let plan = RunPlan { starts_with_level, ..RunPlan::new(kind, level(&link)?) };
        Ok(Self(plan.start(VariantProbe::new(guess))))
    }

    /// Up to `count` games to play next. The run is over when there are none.
    pub fn upcoming(&self, count: usize) -> Vec<Ts<DueGame>> {
        self.0.upcoming().take(count).map(DueGame::from).map(to_js).collect()
    }

    pub fn record(&mut self, trial: &Trial) {
        self.0.record(trial.0.verdict());
    }

    pub fn progress(&self) -> Ts<RunProgress> {
        let [played, _, games] = self.0.progress();
        let has_loss = |hunt: &Hunt| !hunt.is_one_game() && !hunt.lost().is_empty();
        to_js(RunProgress {
            played,
            label: wording::run::progress(&self.0),
            fraction: (games > 1).then(|| played as f64 / games as f64),
            has_early_loss: played < games && self.0.hunts().iter().any(has_loss),
        })
    }

    /// The variant that the bot has turned out to play, if it was given the other.
    #[wasm_bindgen(js_name = otherVariant)]
    pub fn other_variant(&self) -> Option<Ts<Variant>> {
        self.0.other_variant().map(to_js)
    }

    /// A single game as soon as it has been played.
    pub fn game(&self, index: usize) -> Option<Ts<GameReport>> {
        Some(to_js(GameReport::undiagnosed(self.0.hunts().get(index)?.worst_game()?)))
    }

    /// `name` is the bot's file or its command.
    pub fn report(&self, name: &str, is_in_browser: bool) -> Ts<Report> {
        let options = ReportOptions { bot_name: name, is_in_browser, compares_every_hunt: false };
        to_js(Report::new(&self.0, options))
    }
}
