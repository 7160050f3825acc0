//! What the playground needs beyond the element: its menus, new levels, links to share, and
//! guesses at a bot's code.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::js;
use crate::game::{self, OFFICIAL_LEVELS, random_bomb, random_level};
use crate::grid::{Variant, find_by_name};
use crate::playback::Purpose;
use crate::strategy::Strategy;
use crate::text::{self, Setup, Words};
use crate::wording;

#[derive(Serialize, Tsify)]
pub struct OfficialLevel {
    slug: &'static str,
    name: &'static str,
    words: Words,
}

#[derive(Serialize, Tsify)]
pub struct StrategyInfo {
    name: &'static str,
    /// One sentence on how it chooses its jumps.
    description: &'static str,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SourceLanguage {
    name: &'static str,
    /// That by which `knight judge` knows it, if it does.
    extension: Option<&'static str>,
}

#[wasm_bindgen(js_name = officialLevels)]
pub fn official_levels(variant: &str) -> Result<Vec<Ts<OfficialLevel>>, JsError> {
    let variant: Variant = variant.parse()?;
    let levels = OFFICIAL_LEVELS.iter().filter(|official| official.level.variant() == variant);
    let levels = levels.map(|official| OfficialLevel {
        slug: official.slug,
        name: official.name,
        words: Setup::new(official.level).words(),
    });
    Ok(levels.into_iter().map(js).collect())
}

#[wasm_bindgen]
pub fn strategies(variant: &str) -> Result<Vec<Ts<StrategyInfo>>, JsError> {
    let variant = variant.parse()?;
    let strategies = Strategy::ALL.iter().filter(|strategy| strategy.plays(variant));
    let strategies = strategies.map(|&strategy| StrategyInfo {
        name: strategy.name(),
        description: wording::game::strategy(strategy, variant),
    });
    Ok(strategies.into_iter().map(js).collect())
}

#[wasm_bindgen(js_name = randomLevel)]
pub fn random_level_words(variant: &str, seed: u32) -> Result<Ts<Words>, JsError> {
    Ok(js(Setup::new(random_level(variant.parse()?, seed.into())).words()))
}

#[wasm_bindgen(js_name = guessLanguage)]
pub fn guess_language(code: &str) -> Option<Ts<SourceLanguage>> {
    let guess = text::guess_language(code);
    guess.map(|guess| SourceLanguage { name: guess.name, extension: guess.extension }).map(js)
}

#[wasm_bindgen(js_name = guessVariant)]
pub fn guess_variant(code: &str) -> Option<Ts<Variant>> {
    text::guess_variant(code).map(js)
}

#[wasm_bindgen]
impl Game {
    /// The slug, if this is an official level, wherever its bomb may be.
    pub fn official(&self) -> Option<String> {
        game::OfficialLevel::matching(self.0.setup().level).map(|official| official.slug.to_owned())
    }

    /// The words of a link for `purpose`, when `step` is on show.
    pub fn words(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Purpose")] purpose: &str,
        step: usize,
    ) -> Result<Ts<Words>, JsError> {
        let purpose = find_by_name("purpose", purpose, Purpose::ALL, Purpose::name)?;
        Ok(js(self.0.shared(purpose, step).words()))
    }

    /// The windows left at each step, if every jump halved perfectly.
    #[wasm_bindgen(js_name = perfectHalving)]
    pub fn perfect_halving(&self) -> Vec<f64> {
        self.0.step(0).search.perfect_halving().into_iter().map(|windows| windows as f64).collect()
    }

    /// The same game from its start, with the bomb somewhere new.
    #[wasm_bindgen(js_name = withRandomBomb)]
    pub fn with_random_bomb(&self, seed: u32) -> Ts<Words> {
        let Setup { level, strategy, mode, has_numbers, is_veiled, .. } = *self.0.setup();
        let fresh = Setup::new(random_bomb(level, seed.into()));
        js(Setup { strategy, mode, has_numbers, is_veiled, ..fresh }.words())
    }
}

/// The part of a link after `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> String {
    Words::to_link(&super::from_js::words(words))
}
