use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::options::{self, optional, refused, string};
use knight_core::Window;
use knight_core::strategy::{self, Strategy};
use knight_wasm_support::to_js;
use knight_wasm_support::{Point, points};

#[derive(Serialize, Tsify)]
pub struct SearchArea {
    /// How many windows agree with every hint so far.
    windows: u64,
    /// The windows at the corners of their convex hull.
    outline: Vec<Point>,
    /// The convex polygon that encloses them whole. The window `x,y` is the square from `x,y` to
    /// `x + 1,y + 1`.
    polygon: Vec<Point>,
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
            unchecked_param_type = "{ variant: Variant, width: number, height: number, start?: Point, strategy?: Strategy }"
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
        let polygon = area.polygon().into_iter().map(|(x, y)| Window::new(x, y)).collect();
        to_js(SearchArea {
            windows: area.windows(),
            outline: points(area.outline()),
            polygon: points(polygon),
        })
    }

    /// Whether the bomb can still be behind this window.
    pub fn contains(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Point")] window: &JsValue,
    ) -> Result<bool, JsError> {
        Ok(self.0.search_area().contains(options::window(window, "window")?))
    }
}
