//! What every wasm module here shares: the allocator, the panic hook, and copying to and from
//! JavaScript.
//!
//! Only plain data crosses the border, so nothing that JavaScript keeps points into the module's
//! memory. serde copies each value, and tsify writes its TypeScript type.

mod shapes;

use serde::Serialize;
pub use shapes::{Point, Rectangle, points};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// No input should cause a panic. If one does, the call throws and the console shows the message.
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Copies a value to JavaScript. It could only fail for an integer above 2^53.
pub fn to_js<T: Serialize + Tsify>(value: T) -> Ts<T> {
    value.into_ts().ok().unwrap_throw()
}
