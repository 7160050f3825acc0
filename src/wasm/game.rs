//! The handle through which the element shows a game.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::from_js;
use super::game_view::{Belief, GameView};
use super::shapes::{Point, points};
use super::to_js::{ToJs, records};
use crate::area::HalfPlane;
use crate::grid::Window;
use crate::playback::Playback;
use crate::text::{self, Words, read_marks};
use crate::wording::{self, Terms};

records! {
    pub struct Marks {
        marks: Vec<Mark>,
        sentence: String,
    }

    /// A window that the author points out. Its label may be empty.
    pub struct Mark {
        x: i32,
        y: i32,
        label: String,
    }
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
        GameView::new(&self.0).to_ts()
    }

    pub fn sentence(&self, step: usize) -> String {
        wording::game::step(&self.0, step)
    }

    pub fn belief(&self, step: usize) -> Ts<Belief> {
        Belief::from(self.0.step(step).belief).to_ts()
    }

    /// The convex polygon round the windows left at `step`.
    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn outline(&self, step: usize) -> JsValue {
        points(self.0.step(step).search.area().outline()).to_js()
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
        Ok(Marks { sentence, marks: marks.into_iter().map(mark).collect() }.to_ts())
    }

    /// Throws if the text is no window.
    #[wasm_bindgen(js_name = readWindow)]
    pub fn read_window(&self, text: &str) -> Result<Ts<Point>, JsError> {
        Ok(Point::from(self.0.setup().read_window(text)?).to_ts())
    }

    #[wasm_bindgen(js_name = writeWindow)]
    pub fn write_window(&self, x: i32, y: i32) -> String {
        Terms::of(self.0.setup()).window(Window::new(x, y))
    }
}

/// Throws if the link can show no game.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Words")]
pub fn read_link(link: &str) -> Result<JsValue, JsError> {
    Ok(Words::from_link(link)?.to_js())
}
