//! The JavaScript bindings: the only code that knows wasm-bindgen, js-sys and web-sys.
//!
//! Only plain data crosses the border, copied, so nothing that JavaScript keeps points into the
//! wasm's memory. serde copies each value, and tsify writes its TypeScript type. `Solver` and
//! `Referee` are public, and the rest is for the project's own page.

mod attempts;
#[cfg(analysis)]
mod bot_sweep;
mod challenge;
#[cfg(analysis)]
mod class;
mod from_js;
mod game;
mod game_view;
#[cfg(analysis)]
mod heat_map;
#[cfg(analysis)]
mod judge;
mod level;
mod link;
#[cfg(analysis)]
mod log;
mod menus;
mod moves;
#[cfg(analysis)]
mod ranking;
mod referee;
#[cfg(analysis)]
mod review;
#[cfg(analysis)]
mod run;
mod shapes;
mod solver;
mod step;
#[cfg(analysis)]
mod sweep;
#[cfg(analysis)]
mod values;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::UnwrapThrowExt;

/// It is smaller and quicker than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A copy for JavaScript. It fails only for a count past 2^53, which none here comes near.
fn js<T: Serialize + Tsify>(value: T) -> Ts<T> {
    value.into_ts().ok().unwrap_throw()
}

/// No input should reach a panic. If one does, the call throws, and the analysis also writes its
/// message to the console.
#[cfg(analysis)]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
