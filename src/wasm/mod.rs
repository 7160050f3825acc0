//! The JavaScript bindings: the only code that knows wasm-bindgen, js-sys and web-sys.
//!
//! Only plain data crosses the border, copied, so nothing that JavaScript keeps points into the
//! wasm's memory. Each shape is a Rust type here, from which tsify writes the TypeScript. `Solver`
//! and `Referee` are public, and the rest is for the project's own page.

#[cfg(feature = "analysis")]
mod bot_sweep;
mod from_js;
mod game;
mod game_view;
#[cfg(feature = "analysis")]
mod heat_map;
#[cfg(feature = "analysis")]
mod judge;
#[cfg(feature = "playground")]
mod ladder;
#[cfg(feature = "analysis")]
mod log;
mod moves;
mod names;
#[cfg(feature = "playground")]
mod playground;
#[cfg(feature = "analysis")]
mod ranking;
mod referee;
#[cfg(feature = "analysis")]
mod review;
mod shapes;
mod solver;
#[cfg(feature = "analysis")]
mod sweep;
mod to_js;

#[cfg(feature = "allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// No input should reach a panic. If one does, the call throws. To save the embed's weight, only the
/// playground also writes its message to the console.
#[cfg(any(feature = "playground", feature = "analysis"))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
