//! Challenges: making one, and reporting its result.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use knight_core::format::printable;
use knight_element_wasm::GameHandle;
use knight_element_wasm::from_js;
use knight_session::text::Params;
use knight_wasm_support::to_js;

/// A new game on this level for the visitor, with a new bomb if that is fixed.
#[wasm_bindgen]
pub fn practice(game: &GameHandle, seed: u32) -> GameHandle {
    game.played().practice(seed).into()
}

/// The parameters of a link that challenges somebody to find the same bomb.
#[wasm_bindgen(js_name = friendChallenge)]
pub fn friend_challenge(game: &GameHandle, seed: u32) -> Ts<Params> {
    to_js(game.played().friend_challenge(seed).params())
}

/// The parameters of a link that sets a class test in this building.
#[wasm_bindgen(js_name = classTest)]
pub fn class_test(game: &GameHandle, seed: u32, note: &str) -> Ts<Params> {
    let mut params = game.played().class_test(seed).params();
    params.set_note(note);
    to_js(params)
}

/// The parameters of the link that reports this game.
#[wasm_bindgen(js_name = resultParams)]
pub fn result_params(game: &GameHandle, name: &str) -> Ts<Params> {
    to_js(game.played().result_params(name))
}

#[wasm_bindgen(js_name = hasSameChallenge)]
pub fn has_same_challenge(game: &GameHandle, other: &GameHandle) -> bool {
    game.setup.has_same_challenge(&other.setup)
}

/// The instructions in a challenge's link.
#[wasm_bindgen(js_name = readNote)]
pub fn read_note(params: &Ts<Params>) -> Option<String> {
    Some(from_js(params).note()?.chars().map(printable).collect())
}
