//! What the playground needs beyond the element: its menus, new levels, links to share, and
//! guesses at a bot's code.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::to_js::{ToJs, records};
use crate::game::{self, OFFICIAL_LEVELS, random_bomb, random_level};
use crate::grid::{NameKind, Variant, find_by_name};
use crate::playback::Purpose;
use crate::strategy::Strategy;
use crate::text::{self, Setup, Words};
use crate::wording;

records! {
    pub struct OfficialLevel {
        slug: &'static str,
        name: &'static str,
        words: Words,
    }

    pub struct StrategyInfo {
        name: &'static str,
        /// One sentence on how it chooses its jumps.
        description: &'static str,
    }

    pub struct SourceLanguage {
        name: &'static str,
        /// That by which `knight judge` knows it, if it does.
        extension: Option<&'static str>,
    }
}

#[wasm_bindgen(js_name = officialLevels, unchecked_return_type = "OfficialLevel[]")]
pub fn official_levels(variant: &str) -> Result<JsValue, JsError> {
    let variant: Variant = variant.parse()?;
    let levels = OFFICIAL_LEVELS.iter().filter(|official| official.level.variant() == variant);
    let levels = levels.map(|official| OfficialLevel {
        slug: official.slug,
        name: official.name,
        words: Setup::new(official.level).words(),
    });
    Ok(levels.collect::<Vec<_>>().to_js())
}

#[wasm_bindgen(unchecked_return_type = "StrategyInfo[]")]
pub fn strategies(variant: &str) -> Result<JsValue, JsError> {
    let variant = variant.parse()?;
    let strategies = Strategy::ALL.iter().filter(|strategy| strategy.plays(variant));
    let strategies = strategies.map(|&strategy| StrategyInfo {
        name: strategy.name(),
        description: wording::game::strategy(strategy, variant),
    });
    Ok(strategies.collect::<Vec<_>>().to_js())
}

#[wasm_bindgen(js_name = randomLevel, unchecked_return_type = "Words")]
pub fn random_level_words(variant: &str, seed: u32) -> Result<JsValue, JsError> {
    Ok(Setup::new(random_level(variant.parse()?, seed.into())).words().to_js())
}

#[wasm_bindgen(js_name = guessLanguage, unchecked_return_type = "SourceLanguage | null")]
pub fn guess_language(code: &str) -> JsValue {
    let guess = text::guess_language(code);
    guess.map(|guess| SourceLanguage { name: guess.name, extension: guess.extension }).to_js()
}

#[wasm_bindgen(js_name = guessVariant, unchecked_return_type = "Variant | null")]
pub fn guess_variant(code: &str) -> JsValue {
    text::guess_variant(code).map(Variant::name).to_js()
}

#[wasm_bindgen]
impl Game {
    /// The slug, if this is an official level, wherever its bomb may be.
    pub fn official(&self) -> Option<String> {
        game::OfficialLevel::matching(self.0.setup().level).map(|official| official.slug.to_owned())
    }

    /// The words of a link for `purpose`, when `step` is on show.
    #[wasm_bindgen(unchecked_return_type = "Words")]
    pub fn words(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Purpose")] purpose: &str,
        step: usize,
    ) -> Result<JsValue, JsError> {
        let purpose = find_by_name(NameKind::Purpose, purpose, Purpose::ALL, Purpose::name)?;
        Ok(self.0.shared(purpose, step).words().to_js())
    }

    /// The windows left at each step, if every jump halved perfectly.
    #[wasm_bindgen(js_name = perfectHalving, unchecked_return_type = "number[]")]
    pub fn perfect_halving(&self) -> JsValue {
        self.0.step(0).search.perfect_halving().to_js()
    }

    /// The same game from its start, with the bomb somewhere new.
    #[wasm_bindgen(js_name = withRandomBomb, unchecked_return_type = "Words")]
    pub fn with_random_bomb(&self, seed: u32) -> JsValue {
        let Setup { level, strategy, mode, has_numbers, is_veiled, .. } = *self.0.setup();
        let fresh = Setup::new(random_bomb(level, seed.into()));
        Setup { strategy, mode, has_numbers, is_veiled, ..fresh }.words().to_js()
    }
}

/// The part of a link after `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> String {
    Words::to_link(&super::from_js::words(words))
}
