//! The handle through which the element shows a game.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::from_js;
use super::game_view::{Belief, GameView};
use super::js;
use super::shapes::{Point, points};
use crate::area::HalfPlane;
use crate::grid::Window;
use crate::playback::Playback;
use crate::text::{self, Words, read_marks};
use crate::wording::{self, Terms};

#[derive(Serialize, Tsify)]
pub struct Marks {
    marks: Vec<Mark>,
    sentence: String,
}

/// A window that the author points out. Its label may be empty.
#[derive(Serialize, Tsify)]
pub struct Mark {
    x: i32,
    y: i32,
    label: String,
}

#[wasm_bindgen]
pub struct Game(pub(super) Playback);

#[wasm_bindgen]
impl Game {
    /// There is always a game. What was wrong with the words is in `view().problems`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> Self {
        Self(Playback::from_words(&from_js::words(words)))
    }

    /// The game as a whole. What only the step on show needs is asked for apart, since a long game
    /// has many steps and few are ever drawn.
    pub fn view(&self) -> Ts<GameView> {
        js(GameView::new(&self.0))
    }

    pub fn sentence(&self, step: usize) -> String {
        wording::game::step(&self.0, step)
    }

    pub fn belief(&self, step: usize) -> Ts<Belief> {
        js(Belief::from(self.0.step(step).belief))
    }

    /// The convex polygon round the windows left at `step`.
    pub fn outline(&self, step: usize) -> Vec<Ts<Point>> {
        points(self.0.step(step).search.area().outline()).into_iter().map(js).collect()
    }

    /// The windows left at `step` in the columns `left..=right`, as triples of column, top row and
    /// bottom row.
    pub fn runs(&self, step: usize, left: i32, right: i32) -> Vec<i32> {
        let search = &self.0.step(step).search;
        let column = |x| search.building().clamp(Window::new(x, 0)).x;
        let area = search.area().cut(HalfPlane::x_at_least(column(left)));
        let area = area.cut(HalfPlane::x_at_most(column(right)));
        area.runs().flat_map(|run| [run.x, run.top, run.bottom]).collect()
    }

    /// The part of a link after `#`, for the game as it stands.
    pub fn link(&self, step: usize) -> String {
        self.0.setup_at(step).link()
    }

    /// The author's marks, for `Scene.marks`. Throws if the text has a problem.
    pub fn marks(&self, text: &str) -> Result<Ts<Marks>, JsError> {
        let setup = self.0.setup();
        let marks = read_marks(text, setup)?;
        let sentence = wording::moves::marks(&marks, Terms::of(setup));
        let mark = |text::Mark { window, label }| Mark { x: window.x, y: window.y, label };
        Ok(js(Marks { sentence, marks: marks.into_iter().map(mark).collect() }))
    }

    /// Throws if the text is no window.
    #[wasm_bindgen(js_name = readWindow)]
    pub fn read_window(&self, text: &str) -> Result<Ts<Point>, JsError> {
        Ok(js(Point::from(self.0.setup().read_window(text)?)))
    }

    #[wasm_bindgen(js_name = writeWindow)]
    pub fn write_window(&self, x: i32, y: i32) -> String {
        Terms::of(self.0.setup()).window(Window::new(x, y))
    }
}

/// Throws if the link can show no game.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Words>, JsError> {
    Ok(js(Words::from_link(link)?))
}

/// The text with HTML's character references replaced.
#[wasm_bindgen(js_name = unescapeHtml)]
pub fn unescape_html(text: &str) -> String {
    text::unescape_html(text)
}

/// The link as it was before chat or mail programs changed it.
#[wasm_bindgen(js_name = repairLink)]
pub fn repair_link(link: &str) -> String {
    text::repair_link(link)
}
