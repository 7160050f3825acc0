//! Challenges: making one, and reporting its result.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::game::GameHandle;
use super::{from_js, js};
use crate::text::Params;
use crate::wording::printable;

#[wasm_bindgen(js_class = Game)]
impl GameHandle {
    /// A new game on this level for the visitor, with a new bomb if that is fixed.
    pub fn practice(&self, seed: u32) -> Self {
        self.game().practice(seed).into()
    }

    /// The parameters of a link that challenges somebody to find the same bomb.
    #[wasm_bindgen(js_name = friendChallenge)]
    pub fn friend_challenge(&self, seed: u32) -> Ts<Params> {
        js(self.game().friend_challenge(seed).params())
    }

    /// The parameters of a link that sets a class test in this building.
    #[wasm_bindgen(js_name = classTest)]
    pub fn class_test(&self, seed: u32, note: &str) -> Ts<Params> {
        let mut params = self.game().class_test(seed).params();
        params.set_note(note);
        js(params)
    }

    /// The parameters of the link that reports this game.
    #[wasm_bindgen(js_name = resultParams)]
    pub fn result_params(&self, name: &str) -> Ts<Params> {
        js(self.game().result_params(name))
    }

    #[wasm_bindgen(js_name = hasSameChallenge)]
    pub fn has_same_challenge(&self, other: &Self) -> bool {
        self.setup.has_same_challenge(&other.setup)
    }
}

/// The instructions in a challenge's link.
#[wasm_bindgen(js_name = readNote)]
pub fn read_note(params: &Ts<Params>) -> Option<String> {
    Some(from_js::params(&params.js_value()).note()?.chars().map(printable).collect())
}
