//! The judge for a visitor's bot, the hunt, and the probe for its variant.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::review::DiagnosisView;
use super::{from_js, js};
use crate::game::Level;
use crate::grid::Variant;
use crate::judge::{self, BotEvent, Mistake, Turn};
use crate::playback::Setup;
use crate::text::write_bomb;
use crate::wording;

/// A bot's game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Verdict {
    /// The level and the jumps, as the part of a link after `#`.
    link: String,
    /// As a link spells it.
    bomb: String,
    variant: Variant,
    is_won: bool,
    jumps: usize,
    message: String,
    /// Why the game was lost. It is `null` for a win, and where the message or the excuse says it all.
    diagnosis: Option<DiagnosisView>,
    /// What CodinGame may not forgive, in a won game too.
    warnings: Vec<String>,
    /// Why the loss is not the bot's fault.
    excuse: Option<String>,
    /// The line of the bot's code that failed.
    line: Option<u32>,
    /// Every turn that began, so the last may have no jump.
    turns: Vec<BotTurn>,
    /// The turn that took the largest fraction of its time.
    slowest: Option<BotTurn>,
}

/// What a bot did in one turn, besides its jump.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct BotTurn {
    milliseconds: f64,
    /// The milliseconds that CodinGame allows.
    allowed: u32,
    is_slow: bool,
    debug: String,
}

#[derive(Serialize, Tsify)]
pub struct HuntProgress {
    games: usize,
    played: usize,
    lost: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct HuntReport {
    summary: String,
    /// The bot's worst and mean, beside those of `best`.
    figures: String,
    /// Each is a value for the parameter `bomb`.
    lost_bombs: Vec<String>,
    simplest_loss: Option<Verdict>,
}

/// One game of a bot. The sandbox keeps one for the hints, and the page another for the verdict.
#[wasm_bindgen]
pub struct Trial(pub(super) judge::Trial);

#[wasm_bindgen]
impl Trial {
    /// Throws if the link has a problem.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsError> {
        Ok(Self(judge::Trial::new(level(link)?)))
    }

    /// Takes in what the bot did. After a read, it gives the bot's input, unless the game is over.
    pub fn apply(&mut self, event: Ts<BotEvent>) -> Result<Option<String>, JsError> {
        Ok(self.0.apply(&event.to_rust()?))
    }

    #[wasm_bindgen(getter, js_name = awaitsJump)]
    pub fn awaits_jump(&self) -> bool {
        self.0.awaits_jump()
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    pub fn verdict(&self) -> Ts<Verdict> {
        js(Verdict::from(&self.0.verdict()))
    }
}

#[wasm_bindgen]
pub struct Hunt(judge::Hunt);

#[wasm_bindgen]
impl Hunt {
    /// Throws if the link has a problem.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsError> {
        Ok(Self(judge::Hunt::new(level(link)?)))
    }

    /// The link of the level to play now, until the hunt is over.
    #[wasm_bindgen(js_name = nextLevel)]
    pub fn next_level(&self) -> Option<String> {
        self.0.next_level().map(|level| Setup::new(level).link())
    }

    /// The links of the next so many levels.
    pub fn upcoming(&self, count: usize) -> Vec<String> {
        self.0.levels_left().take(count).map(|level| Setup::new(level).link()).collect()
    }

    pub fn record(&mut self, trial: &Trial) {
        self.0.record(trial.0.verdict());
    }

    pub fn progress(&self) -> Ts<HuntProgress> {
        let hunt = &self.0;
        let lost = hunt.lost().len();
        js(HuntProgress { games: hunt.games(), played: hunt.played(), lost })
    }

    pub fn report(&self) -> Ts<HuntReport> {
        let report = HuntReport {
            summary: wording::judge::hunt(&self.0),
            figures: wording::judge::figures(self.0.summary(), &self.0.summary_of_best()),
            lost_bombs: self.0.lost().iter().copied().map(write_bomb).collect(),
            simplest_loss: self.0.simplest_loss().map(Verdict::from),
        };
        js(report)
    }
}

/// Finds out which variant a bot plays, in at most four short games.
#[wasm_bindgen]
pub struct VariantProbe(judge::VariantProbe);

#[wasm_bindgen]
impl VariantProbe {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str) -> Self {
        Self(judge::VariantProbe::new(source))
    }

    /// The link of the level to play now, until the probe is over.
    #[wasm_bindgen(js_name = nextLevel)]
    pub fn next_level(&self) -> Option<String> {
        self.0.next_level().map(|level| Setup::new(level).link())
    }

    pub fn record(&mut self, trial: &Trial) {
        self.0.record(trial.0.verdict());
    }

    /// The one variant that the bot plays, if that is clear.
    pub fn variant(&self) -> Option<Ts<Variant>> {
        self.0.variant().map(js)
    }
}

fn level(link: &str) -> Result<Level, JsError> {
    Ok(judge::playable(from_js::setup(link)?.level)?)
}

impl From<&judge::Verdict> for Verdict {
    fn from(verdict: &judge::Verdict) -> Self {
        let setup = Setup::recorded(&verdict.replay);
        Self {
            bomb: write_bomb(setup.level.bomb()),
            link: setup.link(),
            variant: setup.level.variant(),
            is_won: verdict.is_won(),
            jumps: verdict.replay.jumps().len(),
            message: wording::judge::message(verdict),
            diagnosis: verdict.diagnosis().as_ref().map(DiagnosisView::from),
            warnings: verdict.warnings.iter().map(wording::judge::warning).collect(),
            excuse: wording::judge::excuse(verdict),
            line: verdict.mistake.as_ref().and_then(Mistake::line),
            turns: verdict.turns.iter().map(BotTurn::from).collect(),
            slowest: verdict.slowest_turn().map(BotTurn::from),
        }
    }
}

impl From<&Turn> for BotTurn {
    fn from(turn: &Turn) -> Self {
        Self {
            milliseconds: turn.milliseconds,
            allowed: turn.allowed_milliseconds,
            is_slow: turn.is_slow(),
            debug: turn.debug.to_string(),
        }
    }
}
