//! The heat map and the ranking, for the analysis worker. Neither is part of the public interface.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::{ImageData, Performance};

use super::from_js;
use super::to_js::{ToJs, array, object};
use crate::analysis::{self, Budget, BudgetedSweep, Entry, Measure};
use crate::text::Setup;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("survey.d.ts");

/// Steps of a sweep between looks at the clock.
const STRIDE: u32 = 64;

#[wasm_bindgen]
pub struct HeatMap(analysis::HeatMap);

#[wasm_bindgen]
impl HeatMap {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue,
    ) -> Result<Self, JsError> {
        let (setup, _) = Setup::read(&from_js::words(words));
        let strategy = setup.strategy.unwrap_or_default();
        Ok(Self(analysis::HeatMap::new(setup.level, strategy, Budget::of(strategy))?))
    }

    /// Works for about so long, and gives all that there is to show by then.
    #[wasm_bindgen(unchecked_return_type = "HeatMapView")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, JsValue> {
        work_for(milliseconds, || {
            self.0.advance(STRIDE);
            self.0.survey().is_finished()
        });
        let survey = self.0.survey();
        let scale = self.0.scale();
        // A copy, or the image would be a view of the wasm's memory.
        let pixels = Uint8ClampedArray::from(self.0.pixels().as_slice());
        let image = ImageData::new_with_js_u8_clamped_array(&pixels, self.0.patches().columns)?;
        Ok(object! {
            progress: survey.progress(),
            isFinished: survey.is_finished(),
            image: JsValue::from(image),
            figures: survey,
            coverage: survey.coverage(),
            scale: scale.map(|scale| object! { least: scale.least, most: scale.most }),
            bars: self.bars(),
        })
    }

    /// The game that colours a pixel of the image.
    #[wasm_bindgen(unchecked_return_type = "SpotView | null")]
    pub fn spot(&self, column: u32, row: u32) -> JsValue {
        let level = self.0.survey().level();
        let spot = self.0.spot(column, row);
        spot.map(|spot| object! { bomb: spot.bomb, sentence: spot.sentence(level) }).to_js()
    }
}

impl HeatMap {
    fn bars(&self) -> JsValue {
        let summary = self.0.survey().summary();
        let scale = self.0.scale();
        let reached = (0..).map(Some).zip(summary.histogram().iter().copied()).skip(1);
        let never = (summary.lost() > 0).then_some((None, summary.lost()));
        array(reached.chain(never).map(|(jumps, bombs): (Option<u32>, u64)| {
            let won_in = jumps.filter(|jumps| *jumps <= self.0.survey().level().turns());
            let colour = scale.zip(won_in).map(|(scale, jumps)| scale.colour(jumps));
            let colour = colour.map(|[red, green, blue]| format!("rgb({red} {green} {blue})"));
            object! { jumps: jumps, bombs: bombs, colour: colour }
        }))
    }
}

#[wasm_bindgen]
pub struct Ranking(analysis::Ranking);

#[wasm_bindgen]
impl Ranking {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> Self {
        let (setup, _) = Setup::read(&from_js::words(words));
        Self(analysis::Ranking::new(setup.level, Budget::of))
    }

    /// Works for about so long, and gives all that there is to show by then.
    #[wasm_bindgen(unchecked_return_type = "RankingView")]
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        work_for(milliseconds, || {
            self.0.advance(STRIDE);
            self.0.is_finished()
        });
        let standing = self.0.standing();
        let by = |measure| array(self.0.by(measure).into_iter().map(|placed| self.row(placed)));
        object! {
            progress: self.0.progress(),
            isFinished: self.0.is_finished(),
            floor: standing.floor.jumps,
            isFloorExact: standing.floor.is_exact,
            standing: standing.sentence(),
            by: object! { worst: by(Measure::Worst), mean: by(Measure::Mean), won: by(Measure::Won) },
        }
    }
}

impl Ranking {
    fn row(&self, (place, entry): (Option<usize>, &Entry)) -> JsValue {
        object! {
            place: place,
            strategy: entry.strategy.name(),
            figures: entry.finished(),
            claim: self.0.claim(entry),
        }
    }
}

impl ToJs for &BudgetedSweep {
    fn to_js(&self) -> JsValue {
        let summary = self.summary();
        object! {
            bombs: summary.bombs(),
            isSampled: self.is_sampled(),
            worst: summary.worst().filter(|_| summary.lost() == 0),
            worstBomb: self.worst_bomb(),
            mean: summary.mean(),
            lost: summary.bombs() - self.won(),
            shareWon: self.share_won(),
        }
    }
}

/// Calls `step` until it says that it has finished, or the time is up.
fn work_for(milliseconds: f64, mut step: impl FnMut() -> bool) {
    let clock: Performance = from_js::property(&js_sys::global(), "performance").unchecked_into();
    let end = clock.now() + milliseconds;
    while !step() && clock.now() < end {}
}
