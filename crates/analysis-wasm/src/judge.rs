//! The judge for one game of a visitor's bot.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::review::DiagnosisView;
use crate::values::{Thoughts, thoughts};
use knight_core::game::Level;
use knight_judge::wording;
use knight_judge::{self as judge, BotEvent, Findings, Mistake, Turn};
use knight_session::playback::Setup;
use knight_wasm_support::to_js;

/// A game for a bot to play.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DueGame {
    link: String,
    recording: judge::Recording,
    is_extra: bool,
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
    /// By step, what the bot wrote while it chose that jump. A last turn with no jump adds one.
    debug: Vec<String>,
    /// By step, that text with any slow time.
    notes: Vec<String>,
    /// The time of the turn that took the largest fraction of what is allowed.
    slowest: Option<String>,
    is_slow: bool,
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

    /// The memory that CodinGame allows a bot, in bytes.
    #[wasm_bindgen(js_name = maxMemory)]
    pub fn max_memory() -> u32 {
        (judge::Trial::MEMORY_MB << 20) as u32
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
        to_js(Verdict::new(&self.0.verdict(), &Findings::default()))
    }
}

pub(super) fn level(link: &str) -> Result<Level, JsError> {
    Ok(judge::playable(crate::parse_link(link)?.level)?)
}

impl From<judge::DueGame> for DueGame {
    fn from(due: judge::DueGame) -> Self {
        Self {
            link: Setup::new(due.level).link(),
            recording: due.recording,
            is_extra: due.is_extra,
        }
    }
}

impl Verdict {
    pub(super) fn new(verdict: &judge::Verdict, findings: &Findings) -> Self {
        let setup = Setup::recorded(&verdict.replay);
        let written = verdict.turns.iter().map(|turn| turn.debug.to_string());
        let debug: Vec<_> = [String::new()].into_iter().chain(written).collect();
        Self {
            link: setup.link(),
            is_won: verdict.is_won(),
            jumps: verdict.replay.jumps().len(),
            message: wording::judge::message(verdict),
            diagnosis: findings.blame(verdict).map(|blame| DiagnosisView::of_bot(&blame, verdict)),
            thoughts: thoughts(&verdict.recording(), &findings.limits),
            excuse: wording::judge::excuse(verdict),
            line: verdict.mistake.as_ref().and_then(Mistake::line),
            notes: wording::page::notes(&debug, &verdict.turns, verdict.replay.jumps().len()),
            debug,
            slowest: verdict.slowest_turn().map(wording::page::duration),
            is_slow: verdict.turns.iter().any(Turn::is_slow),
        }
    }
}
