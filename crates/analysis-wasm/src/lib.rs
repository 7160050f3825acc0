//! The WebAssembly that the playground loads on demand: sweeps, reviews, the judge, pasted logs
//! and class results. Unlike the others, it is optimised for speed.

mod bot_sweep;
mod class;
mod fix;
mod heat_map;
mod judge;
mod log;
mod ranking;
mod review;
mod run;
mod sweep;

use knight_session::playback::Setup;
use knight_session::text::Params;
use wasm_bindgen::JsError;

/// This module shares no memory with the page's, so a game comes to it as a link.
fn parse_link(link: &str) -> Result<Setup, JsError> {
    Setup::parse_strict(&Params::from_link(link).map_err(invalid_link)?).map_err(invalid_link)
}

/// The page made the link itself, so an invalid one is a bug and needs no translation.
fn invalid_link<E>(_: E) -> JsError {
    JsError::new("invalid link")
}
