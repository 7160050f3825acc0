//! What the board and the caption show of one step of a game.

use knight_session::message::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::GameHandle;
use crate::game_view::Belief;
use knight_core::area::HalfPlane;
use knight_core::grid::Window;
use knight_session::text::{self, parse_marks};
use knight_session::wording::{self};
use knight_wasm_support::to_js;
use knight_wasm_support::{Point, points};

#[derive(Serialize, Tsify)]
pub struct Marks {
    marks: Vec<Mark>,
    sentence: Message,
}

/// A window that the author points out. Its label may be empty.
#[derive(Serialize, Tsify)]
struct Mark {
    x: i32,
    y: i32,
    label: String,
}

#[wasm_bindgen(js_class = Game)]
impl GameHandle {
    pub fn sentence(&self, step: usize) -> Ts<Message> {
        to_js(wording::game::step(&self.played(), step))
    }

    pub fn belief(&self, step: usize) -> Ts<Belief> {
        to_js(Belief::from(self.played().step(step).belief))
    }

    /// The convex polygon round the windows left at `step`.
    pub fn outline(&self, step: usize) -> Vec<Ts<Point>> {
        points(self.played().step(step).search.area().outline()).into_iter().map(to_js).collect()
    }

    /// The windows left at `step` in the columns `left..=right`, as triples of column, top row and
    /// bottom row.
    pub fn runs(&self, step: usize, left: i32, right: i32) -> Vec<i32> {
        let game = self.played();
        let search = &game.step(step).search;
        let column = |x| search.building().clamp(Window::new(x, 0)).x;
        let area = search.area().cut(HalfPlane::x_at_least(column(left)));
        let area = area.cut(HalfPlane::x_at_most(column(right)));
        area.runs().flat_map(|run| [run.x, run.top, run.bottom]).collect()
    }

    /// The author's marks, for `Scene.marks`. Throws if the text has a problem.
    pub fn marks(&self, text: &str) -> Result<Ts<Marks>, Message> {
        let marks = parse_marks(text, &self.setup)?;
        let sentence = wording::moves::marks(&marks);
        let mark = |text::Mark { window, label }| Mark { x: window.x, y: window.y, label };
        Ok(to_js(Marks { sentence, marks: marks.into_iter().map(mark).collect() }))
    }

    /// Throws if the text is no window.
    #[wasm_bindgen(js_name = readWindow)]
    pub fn parse_window(&self, text: &str) -> Result<Ts<Point>, Message> {
        Ok(to_js(Point::from(self.setup.parse_window(text)?)))
    }

    #[wasm_bindgen(js_name = writeWindow)]
    pub fn write_window(&self, x: i32, y: i32) -> String {
        self.setup.write_window(Window::new(x, y))
    }
}
