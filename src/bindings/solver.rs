use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::options::{self, optional, refused, string};
use knight_core::strategy::{self, Strategy};
use knight_wasm_support::to_js;
use knight_wasm_support::{Point, points};

#[derive(Serialize, Tsify)]
pub struct SearchArea {
    /// How many windows agree with every hint so far.
    windows: u64,
    /// The corners of the convex polygon round them.
    outline: Vec<Point>,
}

/// Turns hints into jumps. Call `free()` when the game is over.
#[wasm_bindgen]
pub struct Solver(strategy::Solver);

#[wasm_bindgen]
impl Solver {
    /// Throws an `Error` that names the option that is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(
            unchecked_param_type = "{ variant: string, width: number, height: number, start?: Point, strategy?: string }"
        )]
        options: &JsValue,
    ) -> Result<Self, JsError> {
        let level = options::level(options)?;
        let strategy = match optional(options, "strategy") {
            Some(name) => {
                string(&name, "strategy")?.parse().map_err(|error| refused("strategy", &error))?
            }
            None => Strategy::default(),
        };
        let solver = strategy::Solver::for_level(level, strategy);
        Ok(Self(solver.map_err(|error| refused("strategy", &error))?))
    }

    /// Hears a hint and returns the next jump. A hint that is misspelt, from the other variant or
    /// at odds with the earlier ones throws an `Error`, and leaves the solver as it was.
    pub fn next_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] hint: &JsValue,
    ) -> Result<Ts<Point>, JsError> {
        Ok(to_js(Point::from(self.0.next_move(string(hint, "hint")?.parse()?)?)))
    }

    pub fn search_area(&self) -> Ts<SearchArea> {
        let area = self.0.search_area();
        to_js(SearchArea { windows: area.windows(), outline: points(area.outline()) })
    }
}
