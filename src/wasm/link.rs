//! Links, read and written.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::from_js;
use super::js;
use crate::playback::Purpose;
use crate::strategy::Strategy;
use crate::text::{self, Layer, Params, View};
use crate::wording::printable;

/// A link as the playground reads it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageLink {
    params: Params,
    /// Without a level, the link opens its view and keeps the current game.
    has_level: bool,
    view: Option<View>,
    rival: Option<Strategy>,
    layers: Option<Vec<Layer>>,
    /// The first error in `view`, `rival` or `layers`. An invalid value counts as missing.
    problem: Option<String>,
}

/// Throws if the link can show no game.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Params>, JsError> {
    Ok(js(Params::from_link(link)?))
}

/// An iframe's address as a link that has a size. A damaged address is returned unchanged, so that
/// the element reports the error.
#[wasm_bindgen(js_name = completeIframeLink)]
pub fn complete_iframe_link(link: &str) -> String {
    Params::from_iframe_link(link).map_or_else(|_| link.into(), |params| params.to_link())
}

/// Throws if the link is damaged.
#[wasm_bindgen(js_name = readPageLink)]
pub fn read_page_link(link: &str) -> Result<Ts<PageLink>, JsError> {
    let text::PageLink { params, has_level, view, rival, layers, errors } =
        text::PageLink::read(link)?;
    let problem = errors.first().map(ToString::to_string);
    Ok(js(PageLink { params, has_level, view, rival, layers, problem }))
}

/// Who sent a challenge, and how they did.
#[derive(Serialize, Tsify)]
pub struct Sender {
    name: Option<String>,
    /// The link that shows their game, if they sent one.
    replay: Option<String>,
    problem: Option<String>,
}

#[wasm_bindgen(js_name = readSender)]
pub fn read_sender(params: &Ts<Params>) -> Ts<Sender> {
    let params = from_js::params(&params.js_value());
    let sent = params.sent_game();
    js(Sender {
        name: params.sender().map(|name| name.chars().map(printable).collect()),
        replay: sent.iter().flatten().next().map(|game| game.shared(Purpose::Replay).link()),
        problem: sent.and_then(Result::err).map(|error| error.to_string()),
    })
}

/// Whether a link's parameters set its game with no aids.
#[wasm_bindgen(js_name = isUnaided)]
pub fn is_unaided(params: &Ts<Params>) -> bool {
    from_js::params(&params.js_value()).is_unaided()
}

/// The part of a link after `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(params: &Ts<Params>) -> String {
    from_js::params(&params.js_value()).to_link()
}

/// Throws if the text names anything but layers.
#[wasm_bindgen(js_name = readLayers)]
pub fn read_layers(text: &str) -> Result<Vec<Ts<Layer>>, JsError> {
    Ok(text::read_layers(text)?.into_iter().map(js).collect())
}

/// The text with HTML's character references replaced.
#[wasm_bindgen(js_name = unescapeHtml)]
pub fn unescape_html(text: &str) -> String {
    text::unescape_html(text)
}
