//! The visitor's moves in a game. Each gives the game that follows, or nothing if it changes nothing.

use knight_session::message::Message;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::GameHandle;
use crate::game_view::Preview;
use knight_core::grid::Window;
use knight_session::text::parse_answer;
use knight_session::wording::{self};
use knight_wasm_support::Point;
use knight_wasm_support::to_js;

/// The jump that a reader picked in an exercise, beside a best one.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    to: Point,
    is_right: bool,
    /// The most windows that each can leave.
    windows: u64,
    best_windows: u64,
    sentence: Message,
}

/// The answer that was wrong in hide mode. If every answer was true, it has only a sentence.
#[derive(Serialize, Tsify)]
pub struct WrongAnswer {
    step: Option<usize>,
    /// The name of the answer that would have been true.
    truth: Option<&'static str>,
    sentence: Message,
}

#[wasm_bindgen(js_class = Game)]
impl GameHandle {
    pub fn preview(&self, step: usize, x: i32, y: i32) -> Ts<Preview> {
        to_js(Preview::new(&self.played().preview(step, Window::new(x, y)), &self.setup))
    }

    pub fn suggestion(&self, step: usize) -> Option<Ts<Point>> {
        self.played().suggestion(step).map(Point::from).map(to_js)
    }

    /// Throws if the window is outside, since a slip of the keyboard should not lose the game.
    #[wasm_bindgen(js_name = afterJump)]
    pub fn after_jump(&self, step: usize, x: i32, y: i32) -> Result<Option<Self>, Message> {
        Ok(self.changed(self.played().after_jump(step, self.window_inside(x, y)?)))
    }

    #[wasm_bindgen(js_name = afterFinish)]
    pub fn after_finish(&self, step: usize) -> Option<Self> {
        self.changed(self.played().after_finish(step))
    }

    /// Takes a hint or `FOUND`, and throws an explanation if that cannot be true.
    #[wasm_bindgen(js_name = afterAnswer)]
    pub fn after_answer(&self, step: usize, answer: &str) -> Result<Option<Self>, Message> {
        let answer = parse_answer(answer)?;
        let refusal = |_| wording::moves::impossible_answer(answer);
        Ok(self.changed(self.played().after_answer(step, answer).map_err(refusal)?))
    }

    #[wasm_bindgen(js_name = afterUndo)]
    pub fn after_undo(&self) -> Option<Self> {
        self.changed(self.played().after_undo())
    }

    #[wasm_bindgen(js_name = afterRestart)]
    pub fn after_restart(&self) -> Option<Self> {
        self.changed(self.played().after_restart())
    }

    #[wasm_bindgen(js_name = afterHelp)]
    pub fn after_help(&self) -> Option<Self> {
        self.changed(self.played().after_help())
    }

    /// The game with its start, or else its bomb, on another window, if the level allows it there.
    #[wasm_bindgen(js_name = afterDrag)]
    pub fn after_drag(&self, is_start: bool, x: i32, y: i32) -> Option<Self> {
        self.changed(self.played().after_drag(is_start, Window::new(x, y)).ok()?)
    }

    /// Checks the answers against a window, after one was refused at `step` or the game ended
    /// there. Throws if the bomb cannot be on that window.
    #[wasm_bindgen(js_name = wrongAnswer)]
    pub fn wrong_answer(&self, step: usize, x: i32, y: i32) -> Result<Ts<WrongAnswer>, Message> {
        let game = self.played();
        let bomb = self.window_inside(x, y)?;
        let wrong = match game.takes_move(step) {
            true => Some(game.wrong_answer(step, bomb)?),
            false => game.first_wrong_answer(bomb)?,
        };
        Ok(to_js(WrongAnswer {
            step: wrong.map(|wrong| wrong.step),
            truth: wrong.map(|wrong| wrong.truth.name()),
            sentence: wording::moves::checked_answers(wrong, bomb),
        }))
    }

    #[wasm_bindgen(js_name = bestJump)]
    pub fn best_jump(&self, step: usize) -> Option<Ts<Point>> {
        self.played().best_jump(step).map(Point::from).map(to_js)
    }

    /// Grades a jump from `step`, which the reader picked or was shown. Throws if it is outside.
    pub fn grade(&self, step: usize, x: i32, y: i32, is_shown: bool) -> Result<Ts<Grade>, Message> {
        let to = self.window_inside(x, y)?;
        let grade = self.played().grade(step, to);
        let view = Grade {
            to: to.into(),
            is_right: grade.is_right(),
            windows: grade.windows,
            best_windows: grade.best_windows,
            sentence: wording::moves::grade(grade, to, is_shown),
        };
        Ok(to_js(view))
    }

    fn window_inside(&self, x: i32, y: i32) -> Result<Window, Message> {
        let window = Window::new(x, y);
        if !self.setup.level.building().contains(window) {
            return Err(wording::moves::outside(window, &self.setup));
        }
        Ok(window)
    }
}
