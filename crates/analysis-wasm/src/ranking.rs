use knight_session::message::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bot_sweep::sweep_of_bot;
use crate::sweep::{Figures, work_for};
use knight_core::game::Level;
use knight_core::strategy::Strategy;
use knight_core::sweep::{self, Budget, Entry, Measure};
use knight_judge::wording;
use knight_wasm_support::to_js;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RankingView {
    /// From 0 to 1.
    progress: f64,
    is_finished: bool,
    floor: u32,
    is_floor_exact: bool,
    summary: Vec<Message>,
    by: Orders,
}

/// The rows from first to last, by each measure.
#[derive(Serialize, Tsify)]
struct Orders {
    worst: Vec<RankingRow>,
    mean: Vec<RankingRow>,
    won: Vec<RankingRow>,
}

#[wasm_bindgen(typescript_custom_section)]
const MEASURE: &str = "export type Measure = keyof Orders;";

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct RankingRow {
    place: Option<usize>,
    /// `null` for the visitor's bot.
    strategy: Option<&'static str>,
    /// `null` until its bombs have been played, and if it refuses the building.
    figures: Option<Figures>,
    /// What is proven of its worst case, or why it refuses.
    claim: Option<Message>,
}

#[wasm_bindgen]
pub struct Ranking {
    level: Level,
    ranking: sweep::Ranking,
}

#[wasm_bindgen]
impl Ranking {
    /// Throws if the link has a problem.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsError> {
        let level = crate::parse_link(link)?.level;
        Ok(Self { level, ranking: sweep::Ranking::new(level, Budget::of) })
    }

    /// Ranks a bot too, by its `BotSweep.jumps`. Without those it ranks none.
    #[wasm_bindgen(js_name = setBot)]
    pub fn set_bot(&mut self, jumps: Option<Vec<u32>>) {
        self.ranking.set_bot(jumps.map(|jumps| sweep_of_bot(self.level, &jumps)));
    }

    /// Works for about so long, and gives all that there is to show by then.
    pub fn advance(&mut self, milliseconds: f64) -> Ts<RankingView> {
        work_for(milliseconds, |steps| {
            self.ranking.advance(steps);
            self.ranking.is_finished()
        });
        let ranking = &self.ranking;
        let row = |(place, entry): (Option<usize>, &Entry)| RankingRow {
            place,
            strategy: entry.strategy.map(Strategy::name),
            figures: entry.finished().map(Figures::from),
            claim: wording::sweep::claim(ranking, entry),
        };
        let by = |measure| ranking.by(measure).into_iter().map(row).collect();
        let view = RankingView {
            progress: ranking.progress(),
            is_finished: ranking.is_finished(),
            floor: ranking.bounds().floor.jumps,
            is_floor_exact: ranking.bounds().floor.is_exact,
            summary: wording::sweep::ranking(ranking),
            by: Orders {
                worst: by(Measure::Worst),
                mean: by(Measure::Mean),
                won: by(Measure::Won),
            },
        };
        to_js(view)
    }
}
