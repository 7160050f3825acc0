//! The handle through which the element shows a game.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::from_js;
use super::game_view::{Belief, GameView, Preview};
use super::shapes::{Point, points};
use super::to_js::ToJs;
use crate::area::HalfPlane;
use crate::grid::Window;
use crate::playback::Playback;
use crate::text::{Words, read_answer, read_window};
use crate::wording;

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

    pub fn preview(&self, step: usize, x: i32, y: i32) -> Ts<Preview> {
        let preview = self.0.preview(step, Window::new(x, y));
        Preview::new(&preview, self.0.setup().level.building()).to_ts()
    }

    #[wasm_bindgen(unchecked_return_type = "Point | null")]
    pub fn suggestion(&self, step: usize) -> JsValue {
        self.0.suggestion(step).map(Point::from).to_js()
    }

    #[wasm_bindgen(js_name = afterJump, unchecked_return_type = "Words")]
    pub fn after_jump(&self, step: usize, x: i32, y: i32) -> JsValue {
        self.0.after_jump(step, Window::new(x, y)).words().to_js()
    }

    #[wasm_bindgen(js_name = afterFinish, unchecked_return_type = "Words")]
    pub fn after_finish(&self, step: usize) -> JsValue {
        self.0.after_finish(step).words().to_js()
    }

    /// Takes a hint or `FOUND`, and throws an explanation if that cannot be true.
    #[wasm_bindgen(js_name = afterAnswer, unchecked_return_type = "Words")]
    pub fn after_answer(&self, step: usize, answer: &str) -> Result<JsValue, JsError> {
        let setup = self.0.after_answer(step, read_answer(answer)?);
        Ok(setup
            .map_err(|error| JsError::new(&wording::game::impossible_answer(&error)))?
            .words()
            .to_js())
    }

    #[wasm_bindgen(js_name = afterUndo, unchecked_return_type = "Words")]
    pub fn after_undo(&self) -> JsValue {
        self.0.after_undo().words().to_js()
    }
}

/// Throws if the link can show no game.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Words")]
pub fn read_link(link: &str) -> Result<JsValue, JsError> {
    Ok(Words::from_link(link)?.to_js())
}

/// Throws if the text is no window.
#[wasm_bindgen(js_name = readWindow)]
pub fn read_typed_window(text: &str) -> Result<Ts<Point>, JsError> {
    Ok(Point::from(read_window(text)?).to_ts())
}
