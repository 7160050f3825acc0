//! The judge for one game of a visitor's bot.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knight_core::game::Level;
use knight_judge::report::GameReport;
use knight_judge::{self as judge, BotEvent};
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

    pub fn verdict(&self) -> Ts<GameReport> {
        to_js(GameReport::undiagnosed(&self.0.verdict()))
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
