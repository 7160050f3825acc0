//! What the playground's menus offer.

use wasm_bindgen::prelude::*;

use super::from_js;
use super::to_js::{ToJs, array, object};
use crate::game::{OFFICIAL_LEVELS, random_bomb, random_level};
use crate::grid::Variant;
use crate::strategy::Strategy;
use crate::text::{Setup, narration};

#[wasm_bindgen(js_name = officialLevels, unchecked_return_type = "OfficialLevel[]")]
pub fn official_levels(variant: &str) -> Result<JsValue, JsError> {
    let variant: Variant = variant.parse()?;
    let levels = OFFICIAL_LEVELS.iter().filter(|official| official.level.variant() == variant);
    Ok(array(levels.map(|official| {
        object! { slug: official.slug, name: official.name, words: Setup::new(official.level).words() }
    })))
}

#[wasm_bindgen(unchecked_return_type = "StrategyInfo[]")]
pub fn strategies(variant: &str) -> Result<JsValue, JsError> {
    let variant = variant.parse()?;
    let strategies = Strategy::ALL.iter().filter(|strategy| strategy.plays(variant));
    Ok(array(strategies.map(|&strategy| {
        object! { name: strategy.name(), method: narration::method(strategy, variant) }
    })))
}

#[wasm_bindgen(js_name = randomLevel, unchecked_return_type = "Words")]
pub fn random_level_words(variant: &str, seed: u32) -> Result<JsValue, JsError> {
    Ok(Setup::new(random_level(variant.parse()?, seed.into())).words().to_js())
}

/// The same game from its start, with the bomb somewhere new.
#[wasm_bindgen(js_name = withRandomBomb, unchecked_return_type = "Words")]
pub fn with_random_bomb(
    #[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue,
    seed: u32,
) -> JsValue {
    let (Setup { level, strategy, mode, is_veiled, .. }, _) = Setup::read(&from_js::words(words));
    let fresh = Setup::new(random_bomb(level, seed.into()));
    Setup { strategy, mode, is_veiled, ..fresh }.words().to_js()
}
