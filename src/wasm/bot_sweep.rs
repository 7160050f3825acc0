//! A visitor's bot as one more strategy for the heat map and the ranking.

use wasm_bindgen::prelude::*;

use super::from_js;
use super::judge::Trial;
use crate::game::Level;
use crate::playback::Setup;
use crate::sweep::BudgetedSweep;

/// The games that the bot has to play, and the jumps that each has taken.
#[wasm_bindgen]
pub struct BotSweep {
    levels: Vec<Level>,
    jumps: Vec<u32>,
}

#[wasm_bindgen]
impl BotSweep {
    /// Throws if the link has a problem.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsError> {
        let levels = BudgetedSweep::levels_for_bot(from_js::setup(link)?.level);
        Ok(Self { levels, jumps: Vec::new() })
    }

    /// The link of the level to play now, until all have been played.
    #[wasm_bindgen(js_name = nextLevel)]
    pub fn next_level(&self) -> Option<String> {
        self.levels.get(self.jumps.len()).map(|level| Setup::new(*level).link())
    }

    /// The links of the next so many levels.
    pub fn upcoming(&self, count: usize) -> Vec<String> {
        let levels = self.levels.iter().skip(self.jumps.len()).take(count);
        levels.map(|level| Setup::new(*level).link()).collect()
    }

    pub fn record(&mut self, trial: &Trial) {
        let verdict = trial.0.verdict();
        self.jumps.push(if verdict.is_won() { verdict.replay.jumps().len() as u32 } else { 0 });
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
