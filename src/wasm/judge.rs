//! The judge for one game of a visitor's bot.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::review::DiagnosisView;
use super::values::{Thoughts, thoughts};
use super::{from_js, js};
use crate::game::Level;
use crate::judge::{self, BotEvent, Findings, Mistake, Turn};
use crate::playback::Setup;
use crate::wording;

/// A game for a bot to play.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DueGame {
    link: String,
    records_values: bool,
}

/// A bot's game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Verdict {
    /// The level and the jumps, as the part of a link after `#`.
    link: String,
    is_won: bool,
    jumps: usize,
    message: String,
    /// Why the game was lost. It is `null` for a win, and where the message or the excuse says it all.
    diagnosis: Option<DiagnosisView>,
    /// By step.
    thoughts: Vec<Thoughts>,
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
        js(Verdict::new(&self.0.verdict(), &Findings::default()))
    }
}

pub(super) fn level(link: &str) -> Result<Level, JsError> {
    Ok(judge::playable(from_js::setup(link)?.level)?)
}

impl From<judge::DueGame> for DueGame {
    fn from(due: judge::DueGame) -> Self {
        Self { link: Setup::new(due.level).link(), records_values: due.records_values }
    }
}

impl Verdict {
    pub(super) fn new(verdict: &judge::Verdict, findings: &Findings) -> Self {
        let setup = Setup::recorded(&verdict.replay);
        Self {
            link: setup.link(),
            is_won: verdict.is_won(),
            jumps: verdict.replay.jumps().len(),
            message: wording::judge::message(verdict),
            diagnosis: findings.blame(verdict).map(|blame| DiagnosisView::of_bot(&blame, verdict)),
            thoughts: thoughts(&verdict.recording(), &findings.limits),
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
