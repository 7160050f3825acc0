//! A visitor's bot as one more strategy for the heat map and the ranking.

use wasm_bindgen::prelude::*;

use crate::judge::{DueGame, Trial};
use knight_core::game::Level;
use knight_core::sweep::BudgetedSweep;
use knight_judge::wording;
use knight_judge::{self as judge, MAX_HANGS};
use knight_wasm_support::to_js;
use tsify::Ts;

/// The games that the bot has to play, and the jumps that each has taken.
#[wasm_bindgen]
pub struct BotSweep {
    levels: Vec<Level>,
    jumps: Vec<u32>,
    hangs: u32,
}

#[wasm_bindgen]
impl BotSweep {
    /// Throws if the link has a problem.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsError> {
        let levels = BudgetedSweep::levels_for_bot(crate::parse_link(link)?.level);
        Ok(Self { levels, jumps: Vec::new(), hangs: 0 })
    }

    /// Up to `count` games to play next. The sweep is over when there are none.
    pub fn upcoming(&self, count: usize) -> Vec<Ts<DueGame>> {
        let due = |&level| {
            to_js(
                judge::DueGame { level, recording: judge::Recording::Off, is_extra: false }.into(),
            )
        };
        self.levels.iter().skip(self.jumps.len()).take(count).map(due).collect()
    }

    /// Throws once the bot keeps hanging, since every game would then take its whole time.
    pub fn record(&mut self, trial: &Trial) -> Result<(), JsValue> {
        let verdict = trial.0.verdict();
        self.jumps.push(if verdict.is_won() { verdict.replay.jumps().len() as u32 } else { 0 });
        self.hangs = if verdict.has_hung { self.hangs + 1 } else { 0 };
        if self.hangs < MAX_HANGS {
            Ok(())
        } else {
            Err(to_js(wording::judge::kept_hanging()).into())
        }
    }

    /// For each game so far, the jumps that reached its bomb, or 0 if none did.
    pub fn jumps(&self) -> Vec<u32> {
        self.jumps.clone()
    }
}

/// From the numbers of [`BotSweep::jumps`].
pub fn sweep_of_bot(level: Level, jumps: &[u32]) -> BudgetedSweep {
    BudgetedSweep::of_bot(level, jumps.iter().map(|&jumps| (jumps > 0).then_some(jumps)).collect())
}
