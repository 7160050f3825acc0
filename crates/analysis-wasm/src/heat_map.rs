use js_sys::Uint8ClampedArray;
use knight_session::message::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::bot_sweep::sweep_of_bot;
use crate::sweep::{Figures, work_for};
use knight_core::sweep::{self, Budget, Scale};
use knight_judge::wording;
use knight_wasm_support::Point;
use knight_wasm_support::to_js;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct HeatMapView {
    /// From 0 to 1.
    progress: f64,
    is_finished: bool,
    /// It covers the building from wall to wall. A lost game is transparent.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    image: ImageData,
    figures: Figures,
    coverage: Message,
    /// `null` until a game is won.
    scale: Option<ColourScale>,
    bars: Vec<Bar>,
}

/// The jumps of the darkest and the lightest colour.
#[derive(Serialize, Tsify)]
struct ColourScale {
    least: u32,
    most: u32,
}

/// The bombs that take one number of jumps.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Bar {
    /// `null` for those that are never reached.
    jumps: Option<u32>,
    bombs: u64,
    /// `null` if their games are lost.
    colour: Option<String>,
    description: Message,
}

#[derive(Serialize, Tsify)]
pub struct SpotView {
    bomb: Point,
    sentence: Message,
}

#[wasm_bindgen]
pub struct HeatMap(sweep::HeatMap);

#[wasm_bindgen]
impl HeatMap {
    /// Of the link's strategy, or else of a bot's `BotSweep.jumps`. Throws if the link has a problem.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, bot: Option<Vec<u32>>) -> Result<Self, JsError> {
        let setup = crate::parse_link(link)?;
        if let Some(jumps) = bot {
            return Ok(Self(sweep::HeatMap::of(sweep_of_bot(setup.level, &jumps))));
        }
        let strategy = setup.strategy.unwrap_or_default();
        Ok(Self(sweep::HeatMap::new(setup.level, strategy, Budget::of(strategy))?))
    }

    /// Works for about so long, and gives all that there is to show by then.
    pub fn advance(&mut self, milliseconds: f64) -> Result<Ts<HeatMapView>, JsValue> {
        work_for(milliseconds, |steps| {
            self.0.advance(steps);
            self.0.sweep().is_finished()
        });
        let sweep = self.0.sweep();
        // A copy, or the image would point into the wasm's memory.
        let pixels = Uint8ClampedArray::from(self.0.pixels().as_slice());
        let view = HeatMapView {
            progress: sweep.progress(),
            is_finished: sweep.is_finished(),
            image: ImageData::new_with_js_u8_clamped_array(&pixels, self.0.patches().columns)?,
            figures: sweep.into(),
            coverage: wording::sweep::coverage(sweep),
            scale: self.0.scale().map(|Scale { least, most }| ColourScale { least, most }),
            bars: self.bars(),
        };
        Ok(to_js(view))
    }

    /// The game that colours a pixel of the image.
    pub fn spot(&self, column: u32, row: u32) -> Result<Option<Ts<SpotView>>, JsError> {
        let Some(result) = self.0.result(column, row) else { return Ok(None) };
        let sentence = wording::sweep::bomb_result(result, self.0.sweep().level());
        Ok(Some(to_js(SpotView { bomb: result.bomb.into(), sentence })))
    }
}

impl HeatMap {
    fn bars(&self) -> Vec<Bar> {
        let summary = self.0.sweep().summary();
        let scale = self.0.scale();
        let reached = (0..).map(Some).zip(summary.histogram().iter().copied()).skip(1);
        let never = Some((None, self.0.sweep().never_reached())).filter(|(_, bombs)| *bombs > 0);
        let bar = |(jumps, bombs): (Option<u32>, u64)| {
            let won_in = jumps.filter(|jumps| *jumps <= self.0.sweep().level().turns());
            let colour = scale.zip(won_in).map(|(scale, jumps)| scale.colour(jumps));
            let colour = colour.map(|[red, green, blue]| format!("rgb({red} {green} {blue})"));
            let description = wording::sweep::bar(jumps, colour.is_none(), bombs);
            Bar { jumps, bombs, colour, description }
        };
        reached.chain(never).map(bar).collect()
    }
}
