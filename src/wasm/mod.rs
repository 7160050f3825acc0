//! The JavaScript bindings: the only code that knows wasm-bindgen, js-sys and web-sys.
//!
//! Only plain data crosses the border, copied, so nothing that JavaScript keeps points into the
//! wasm's memory. `types.d.ts` describes its shapes.

#[cfg(feature = "analysis")]
mod bots;
mod from_js;
mod game;
#[cfg(feature = "analysis")]
mod log;
#[cfg(feature = "playground")]
mod playground;
#[cfg(feature = "analysis")]
mod review;
mod solver;
#[cfg(feature = "analysis")]
mod survey;
mod to_js;

use wasm_bindgen::prelude::wasm_bindgen;

#[cfg(feature = "allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// No input should reach a panic. If one does, its message is in the console.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
