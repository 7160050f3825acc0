//! What the playground's menus offer, and its guesses at a bot's code.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knight_core::game::{Idea, LADDER, NUMBER_LEVELS, OFFICIAL_LEVELS};
use knight_core::grid::Variant;
use knight_core::strategy::Strategy;
use knight_element_wasm::from_js;
use knight_session::playback::{Mode, Setup};
use knight_session::text::Params;
use knight_wasm_support::to_js;

#[derive(Serialize, Tsify)]
pub struct NamedLevel {
    slug: &'static str,
    name: &'static str,
    params: Params,
}

#[wasm_bindgen(js_name = officialLevels)]
pub fn official_levels(variant: &Ts<Variant>) -> Vec<Ts<NamedLevel>> {
    let variant = from_js(variant);
    let levels = OFFICIAL_LEVELS.iter().filter(|official| official.level.variant() == variant);
    levels
        .map(|official| NamedLevel {
            slug: official.slug,
            name: official.name,
            params: Setup::new(official.level).params(),
        })
        .map(to_js)
        .collect()
}

/// The levels of the ladder, in play mode. The playground has their names.
#[wasm_bindgen(js_name = ladderLevels)]
pub fn ladder_levels() -> Vec<Ts<NamedLevel>> {
    let named = |&(idea, level): &(Idea, _)| {
        let params = Setup { mode: Mode::Play, ..Setup::new(level) }.params();
        to_js(NamedLevel { slug: idea.slug(), name: idea.slug(), params })
    };
    LADDER.iter().map(named).collect()
}

/// The levels of guess the number, from the smallest. The playground has their names.
#[wasm_bindgen(js_name = numberLevels)]
pub fn number_levels() -> Vec<Ts<NamedLevel>> {
    let named = |&(slug, level): &(&'static str, _)| {
        let params = Setup { has_numbers: true, ..Setup::new(level) }.params();
        to_js(NamedLevel { slug, name: slug, params })
    };
    NUMBER_LEVELS.iter().map(named).collect()
}

#[wasm_bindgen]
pub fn strategies(variant: &Ts<Variant>) -> Vec<Ts<Strategy>> {
    let variant = from_js(variant);
    Strategy::ALL.iter().copied().filter(|strategy| strategy.plays(variant)).map(to_js).collect()
}

#[derive(Serialize, Tsify)]
pub struct LanguageGuess {
    name: &'static str,
    /// The file extension, if `knight` supports the language.
    extension: Option<&'static str>,
}

#[wasm_bindgen(js_name = guessLanguage)]
pub fn guess_language(code: &str) -> Option<Ts<LanguageGuess>> {
    let guess = knight_judge::source::guess_language(code)?;
    Some(to_js(LanguageGuess { name: guess.name, extension: guess.extension }))
}

#[wasm_bindgen(js_name = guessVariant)]
pub fn guess_variant(code: &str) -> Option<Ts<Variant>> {
    knight_judge::source::guess_variant(code).map(to_js)
}
