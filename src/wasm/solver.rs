use wasm_bindgen::prelude::*;

use super::from_js::{integer, property, string};
use super::to_js::{ToJs, object};
use crate::grid::{Building, Window};
use crate::strategy::{self, Strategy};

/// Turns hints into jumps. Call `free()` when the game is over.
#[wasm_bindgen]
pub struct Solver(strategy::Solver);

#[wasm_bindgen]
impl Solver {
    /// Throws an `Error` that names the option at fault.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(
            unchecked_param_type = "{ variant: string, width: number, height: number, start?: { x: number, y: number }, strategy?: string }"
        )]
        options: &JsValue,
    ) -> Result<Self, JsError> {
        let option = |name| property(options, name);
        let side = |name| integer(&option(name), name).map(|side| side.max(0) as u32);
        let variant = string(&option("variant"), "variant")?.parse()?;
        let building = Building::new(side("width")?, side("height")?)?;
        let start = match option("start") {
            start if start.is_undefined() => Window::new(0, 0),
            start => Window::new(
                integer(&property(&start, "x"), "start.x")?,
                integer(&property(&start, "y"), "start.y")?,
            ),
        };
        let strategy = match option("strategy") {
            name if name.is_undefined() => Strategy::default(),
            name => string(&name, "strategy")?.parse()?,
        };
        Ok(Self(strategy::Solver::new(variant, building, start, strategy)?))
    }

    /// Hears a hint and returns the next jump. A hint that is misspelt, from the other variant or
    /// at odds with the earlier ones throws an `Error`, and leaves the solver as it was.
    #[wasm_bindgen(unchecked_return_type = "{ x: number, y: number }")]
    pub fn next_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] hint: &JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(self.0.next_move(string(hint, "the hint")?.parse()?)?.to_js())
    }

    /// How many windows agree with every hint so far, and the convex polygon round them.
    #[wasm_bindgen(
        unchecked_return_type = "{ windows: number, outline: { x: number, y: number }[] }"
    )]
    pub fn search_area(&self) -> JsValue {
        let area = self.0.search_area();
        object! { windows: area.windows(), outline: area.outline() }
    }
}
