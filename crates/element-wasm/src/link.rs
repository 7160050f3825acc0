//! Links, read and written.

use knight_session::message::Message;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::from_js;
use knight_session::text::{self, Layer, Params};
use knight_wasm_support::to_js;

/// Throws if the link can show no game.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Params>, Message> {
    Ok(to_js(Params::from_link(link)?))
}

/// Whether a link's parameters set its game with no aids.
#[wasm_bindgen(js_name = isUnaided)]
pub fn has_no_aids(params: &Ts<Params>) -> bool {
    from_js(params).has_no_aids()
}

/// The part of a link after `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(params: &Ts<Params>) -> String {
    from_js(params).to_link()
}

/// Throws if the text names anything but layers.
#[wasm_bindgen(js_name = readLayers)]
pub fn parse_layers(text: &str) -> Result<Vec<Ts<Layer>>, Message> {
    Ok(text::parse_layers(text)?.into_iter().map(to_js).collect())
}
