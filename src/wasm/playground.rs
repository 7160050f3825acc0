//! What the playground needs beyond the element: its menus, new levels, and links to share.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::to_js::{ToJs, array, object};
use crate::game::{OFFICIAL_LEVELS, OfficialLevel, random_bomb, random_level};
use crate::grid::{Variant, find_by_name};
use crate::playback::Purpose;
use crate::strategy::Strategy;
use crate::text::{Setup, Words, narration};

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

#[wasm_bindgen]
impl Game {
    /// The slug, if this is an official level, wherever its bomb may be.
    pub fn official(&self) -> Option<String> {
        OfficialLevel::matching(self.0.setup().level).map(|official| official.slug.to_owned())
    }

    /// The words of a link for `purpose`, when `step` is on show.
    #[wasm_bindgen(unchecked_return_type = "Words")]
    pub fn words(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Purpose")] purpose: &str,
        step: usize,
    ) -> Result<JsValue, JsError> {
        let purpose = find_by_name("purpose", purpose, &Purpose::ALL, Purpose::name)?;
        Ok(self.0.shared(purpose, step).words().to_js())
    }

    /// The same game from its start, with the bomb somewhere new.
    #[wasm_bindgen(js_name = withRandomBomb, unchecked_return_type = "Words")]
    pub fn with_random_bomb(&self, seed: u32) -> JsValue {
        let Setup { level, strategy, mode, is_veiled, .. } = *self.0.setup();
        let fresh = Setup::new(random_bomb(level, seed.into()));
        Setup { strategy, mode, is_veiled, ..fresh }.words().to_js()
    }
}

/// The part of a link after `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> String {
    Words::to_link(&super::from_js::words(words))
}
