//! What the playground's menus offer, and its guesses at a bot's code.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::js;
use crate::game::{Idea, LADDER, NUMBER_LEVELS, OFFICIAL_LEVELS};
use crate::grid::Variant;
use crate::playback::{Mode, Setup};
use crate::strategy::Strategy;
use crate::text::{self, Params};
use crate::wording;

#[derive(Serialize, Tsify)]
pub struct NamedLevel {
    slug: &'static str,
    name: &'static str,
    params: Params,
}

#[derive(Serialize, Tsify)]
pub struct StrategyInfo {
    name: Strategy,
    /// One sentence on how it chooses its jumps.
    description: &'static str,
}

#[wasm_bindgen(js_name = officialLevels)]
pub fn official_levels(variant: &str) -> Result<Vec<Ts<NamedLevel>>, JsError> {
    let variant: Variant = variant.parse()?;
    let levels = OFFICIAL_LEVELS.iter().filter(|official| official.level.variant() == variant);
    Ok(levels
        .map(|official| NamedLevel {
            slug: official.slug,
            name: official.name,
            params: Setup::new(official.level).params(),
        })
        .map(js)
        .collect())
}

/// The levels of the ladder, in play mode. The playground has their names.
#[wasm_bindgen(js_name = ladderLevels)]
pub fn ladder_levels() -> Vec<Ts<NamedLevel>> {
    let named = |&(idea, level): &(Idea, _)| {
        let params = Setup { mode: Mode::Play, ..Setup::new(level) }.params();
        js(NamedLevel { slug: idea.slug(), name: idea.slug(), params })
    };
    LADDER.iter().map(named).collect()
}

/// The levels of guess the number, from the smallest. The playground has their names.
#[wasm_bindgen(js_name = numberLevels)]
pub fn number_levels() -> Vec<Ts<NamedLevel>> {
    let named = |&(slug, level): &(&'static str, _)| {
        let params = Setup { has_numbers: true, ..Setup::new(level) }.params();
        js(NamedLevel { slug, name: slug, params })
    };
    NUMBER_LEVELS.iter().map(named).collect()
}

#[wasm_bindgen]
pub fn strategies(variant: &str) -> Result<Vec<Ts<StrategyInfo>>, JsError> {
    let variant = variant.parse()?;
    let strategies = Strategy::ALL.iter().filter(|strategy| strategy.plays(variant));
    Ok(strategies
        .map(|&name| StrategyInfo { name, description: wording::game::strategy(name, variant) })
        .map(js)
        .collect())
}

#[wasm_bindgen(js_name = guessLanguage)]
pub fn guess_language(code: &str) -> Option<String> {
    text::guess_language(code).map(|guess| guess.name.into())
}

#[wasm_bindgen(js_name = guessVariant)]
pub fn guess_variant(code: &str) -> Option<Ts<Variant>> {
    text::guess_variant(code).map(js)
}
