//! The referee for a visitor's bot, and the hunt. Neither is part of the public interface.

use wasm_bindgen::prelude::*;

use super::from_js;
use super::to_js::{ToJs, array, object};
use crate::analysis::{self, Mistake, Turn, Verdict};
use crate::game::{Bomb, Level};
use crate::text::{Setup, write_bomb};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("bots.d.ts");

/// One game of a bot. The sandbox keeps one for the hints, and the page another for the verdict.
#[wasm_bindgen]
pub struct Trial(analysis::Trial);

#[wasm_bindgen]
impl Trial {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> Self {
        Self(analysis::Trial::new(level(words)))
    }

    /// Begins a turn and gives the bot's input for it, unless the game is over.
    #[wasm_bindgen(js_name = nextTurn)]
    pub fn next_turn(&mut self) -> Option<String> {
        self.0.next_turn()
    }

    pub fn print(&mut self, text: &str) {
        self.0.print(text);
    }

    pub fn debug(&mut self, text: &str) {
        self.0.debug(text);
    }

    pub fn clock(&mut self, milliseconds: f64) {
        self.0.clock(milliseconds);
    }

    pub fn late(&mut self, limit: u32) {
        self.0.stop(Mistake::Late(limit));
    }

    pub fn exited(&mut self, status: Option<i32>) {
        self.0.stop(Mistake::Exited(status.map(|status| format!("with status {status}"))));
    }

    pub fn threw(&mut self, error: String, line: Option<u32>) {
        self.0.stop(Mistake::Threw(error, line));
    }

    #[wasm_bindgen(js_name = missedImport)]
    pub fn missed_import(&mut self, name: String, line: Option<u32>) {
        self.0.stop(Mistake::MissingImport(name, line));
    }

    #[wasm_bindgen(getter, js_name = awaitsJump)]
    pub fn awaits_jump(&self) -> bool {
        self.0.awaits_jump()
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn verdict(&self) -> JsValue {
        self.0.verdict().to_js()
    }
}

#[wasm_bindgen]
pub struct Hunt(analysis::Hunt);

#[wasm_bindgen]
impl Hunt {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> Self {
        Self(analysis::Hunt::new(level(words)))
    }

    /// The level to play now, until the hunt is over.
    #[wasm_bindgen(js_name = nextLevel, unchecked_return_type = "Words | null")]
    pub fn next_level(&self) -> JsValue {
        self.0.next_level().map(|level| Setup::new(level).words()).to_js()
    }

    pub fn record(&mut self, trial: &Trial) {
        self.0.record(trial.0.verdict());
    }

    #[wasm_bindgen(unchecked_return_type = "HuntProgress")]
    pub fn progress(&self) -> JsValue {
        object! { games: self.0.games(), played: self.0.played(), lost: self.0.lost().len() }
    }

    #[wasm_bindgen(unchecked_return_type = "HuntReport")]
    pub fn report(&self) -> JsValue {
        let lost = self.0.lost().iter().map(|bomb| write_bomb(*bomb).to_js());
        object! {
            summary: self.0.summary(),
            lostBombs: array(lost),
            simplestLoss: self.0.simplest_loss().map(Verdict::to_js),
        }
    }
}

/// The level that the words name. Where they don't know the bomb, it is evasive.
fn level(words: &JsValue) -> Level {
    let level = Setup::read(&from_js::words(words)).0.level;
    let known = if level.bomb() == Bomb::Unknown { Bomb::Evasive } else { level.bomb() };
    level.with_bomb(known).unwrap_or(level)
}

impl ToJs for Verdict {
    fn to_js(&self) -> JsValue {
        object! {
            words: Setup::recorded(&self.replay).words(),
            link: Setup::recorded(&self.replay).link(),
            isWon: self.is_won(),
            jumps: self.replay.jumps().len(),
            message: self.message(),
            excuse: self.excuse(),
            line: self.mistake.as_ref().and_then(Mistake::line),
            turns: self.turns,
            slowest: self.slowest_turn().map(Turn::to_js),
        }
    }
}

impl ToJs for Turn {
    fn to_js(&self) -> JsValue {
        object! {
            milliseconds: self.milliseconds,
            allowed: self.allowed_milliseconds,
            isSlow: self.is_slow(),
            debug: self.debug,
        }
    }
}
