//! The visitor's moves in a game. Each gives the words of the game that follows.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::game_view::Preview;
use super::js;
use super::shapes::Point;
use crate::grid::Window;
use crate::text::{Words, read_answer};
use crate::wording::{self, Terms};

/// The jump that a reader picked in an exercise, beside a best one.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    to: Point,
    is_right: bool,
    /// The most windows that each can leave.
    windows: u64,
    best_windows: u64,
    sentence: String,
}

/// The answer that was wrong in hide mode.
#[derive(Serialize, Tsify)]
pub struct Slip {
    step: usize,
    sentence: String,
    /// The game up to that answer, with the true one in its place.
    words: Words,
}

#[wasm_bindgen]
impl Game {
    pub fn preview(&self, step: usize, x: i32, y: i32) -> Ts<Preview> {
        let preview = self.0.preview(step, Window::new(x, y));
        js(Preview::new(&preview, self.0.setup()))
    }

    pub fn suggestion(&self, step: usize) -> Option<Ts<Point>> {
        self.0.suggestion(step).map(Point::from).map(js)
    }

    #[wasm_bindgen(js_name = afterJump)]
    pub fn after_jump(&self, step: usize, x: i32, y: i32) -> Ts<Words> {
        js(self.0.after_jump(step, Window::new(x, y)).words())
    }

    #[wasm_bindgen(js_name = afterFinish)]
    pub fn after_finish(&self, step: usize) -> Ts<Words> {
        js(self.0.after_finish(step).words())
    }

    /// Takes a hint or `FOUND`, and throws an explanation if that cannot be true.
    #[wasm_bindgen(js_name = afterAnswer)]
    pub fn after_answer(&self, step: usize, answer: &str) -> Result<Ts<Words>, JsError> {
        let answer = read_answer(answer)?;
        let refusal = |_| wording::moves::impossible_answer(answer, Terms::of(self.0.setup()));
        let setup = self.0.after_answer(step, answer).map_err(refusal);
        Ok(js(setup.map_err(|refusal| JsError::new(&refusal))?.words()))
    }

    #[wasm_bindgen(js_name = afterUndo)]
    pub fn after_undo(&self) -> Ts<Words> {
        js(self.0.after_undo().words())
    }

    #[wasm_bindgen(js_name = afterRestart)]
    pub fn after_restart(&self) -> Ts<Words> {
        js(self.0.after_restart().words())
    }

    #[wasm_bindgen(js_name = afterHelp)]
    pub fn after_help(&self) -> Ts<Words> {
        js(self.0.after_help().words())
    }

    /// Checks the answers before `step` against a window. Throws if the bomb cannot be there.
    pub fn slip(&self, step: usize, x: i32, y: i32) -> Result<Ts<Slip>, JsError> {
        let bomb = Window::new(x, y);
        let slip = self.0.slip(step, bomb)?;
        let words = self.0.after_answer(slip.step, slip.truth)?.words();
        let sentence = wording::moves::slip(slip, bomb, Terms::of(self.0.setup()));
        Ok(js(Slip { step: slip.step, sentence, words }))
    }

    #[wasm_bindgen(js_name = bestJump)]
    pub fn best_jump(&self, step: usize) -> Option<Ts<Point>> {
        self.0.best_jump(step).map(Point::from).map(js)
    }

    /// Grades a jump from `step`, which the reader picked or was shown. Throws if it is outside.
    pub fn grade(&self, step: usize, x: i32, y: i32, is_shown: bool) -> Result<Ts<Grade>, JsError> {
        let setup = self.0.setup();
        let to = Window::new(x, y);
        if !setup.level.building().contains(to) {
            return Err(JsError::new(&wording::moves::outside(to, setup)));
        }
        let grade = self.0.grade(step, to);
        let view = Grade {
            to: to.into(),
            is_right: grade.is_right(),
            windows: grade.windows,
            best_windows: grade.best_windows,
            sentence: wording::moves::grade(grade, to, is_shown, Terms::of(setup)),
        };
        Ok(js(view))
    }
}
