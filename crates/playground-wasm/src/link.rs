//! Links as the site's pages read them.

use knight_core::format::printable;
use knight_core::strategy::Strategy;
use knight_element_wasm::from_js;
use knight_session::message::Message;
use knight_session::playback::Purpose;
use knight_session::text::{self, Layer, Params, View};
use knight_session::wording::errors::ToMessage;
use knight_wasm_support::to_js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
    problem: Option<Message>,
}

/// An iframe's address as a link that has a size. A damaged address is returned unchanged, so that
/// the element reports the error.
#[wasm_bindgen(js_name = completeIframeLink)]
pub fn complete_iframe_link(link: &str) -> String {
    Params::from_iframe_link(link).map_or_else(|_| link.into(), |params| params.to_link())
}

/// Throws if the link is damaged.
#[wasm_bindgen(js_name = readPageLink)]
pub fn read_page_link(link: &str) -> Result<Ts<PageLink>, Message> {
    let text::PageLink { params, has_level, view, rival, layers, errors } =
        text::PageLink::parse(link)?;
    let problem = errors.first().map(ToMessage::to_message);
    Ok(to_js(PageLink { params, has_level, view, rival, layers, problem }))
}

/// Who sent a challenge, and how they did.
#[derive(Serialize, Tsify)]
pub struct Sender {
    name: Option<String>,
    /// The link that shows their game, if they sent one.
    replay: Option<String>,
    problem: Option<Message>,
}

#[wasm_bindgen(js_name = readSender)]
pub fn read_sender(params: &Ts<Params>) -> Ts<Sender> {
    let params = from_js(params);
    let sent = params.sent_game();
    to_js(Sender {
        name: params.sender().map(|name| name.chars().map(printable).collect()),
        replay: sent.iter().flatten().next().map(|game| game.shared(Purpose::Replay).link()),
        problem: sent.and_then(Result::err).map(Message::from),
    })
}

/// The text with HTML's character references replaced.
#[wasm_bindgen(js_name = unescapeHtml)]
pub fn unescape_html(text: &str) -> String {
    text::unescape_html(text)
}
