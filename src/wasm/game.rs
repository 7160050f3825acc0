//! The handle through which the element shows a game. It is no part of the public interface.

use wasm_bindgen::prelude::*;

use super::from_js;
use super::to_js::{ToJs, array, object};
use crate::area::HalfPlane;
use crate::game::{Bomb, Outcome};
use crate::grid::Window;
use crate::playback::Playback;
use crate::text::{Words, narration, read_answer, read_window};

#[wasm_bindgen]
pub struct Game(pub(super) Playback);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> Self {
        Self(Playback::from_words(&from_js::words(words)))
    }

    /// The game as a whole. What only the step on show needs is asked for apart, since a long game
    /// has many steps and few are ever drawn.
    #[wasm_bindgen(unchecked_return_type = "GameView")]
    pub fn view(&self) -> JsValue {
        let playback = &self.0;
        let setup = self.0.setup();
        let level = setup.level;
        object! {
            variant: level.variant().name(),
            width: level.building().width(),
            height: level.building().height(),
            turns: level.turns(),
            bomb: playback.visible_bomb(),
            bombKind: match level.bomb() {
                Bomb::At(_) => "fixed",
                Bomb::Evasive => "evasive",
                Bomb::Unknown => "unknown",
            },
            strategy: setup.strategy.map(|strategy| strategy.name()),
            mode: setup.mode.name(),
            isRecorded: setup.jumps.is_some(),
            isHelped: setup.is_helped,
            canUndo: playback.can_undo(),
            firstStep: playback.first_step_shown(),
            steps: array((0..=playback.last_step()).map(|step| self.step(step))),
            outcome: playback.replay().outcome().map(Outcome::name),
            ending: playback.ending(),
            problems: playback.problems(),
        }
    }

    pub fn sentence(&self, step: usize) -> String {
        self.0.sentence(step)
    }

    #[wasm_bindgen(unchecked_return_type = "Belief")]
    pub fn belief(&self, step: usize) -> JsValue {
        self.0.stage(step).belief.to_js()
    }

    /// The convex polygon round the windows left at `step`.
    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn outline(&self, step: usize) -> JsValue {
        self.0.stage(step).search.area().outline().to_js()
    }

    /// The windows left at `step` in the columns `left..=right`, as triples of column, top row and
    /// bottom row.
    pub fn runs(&self, step: usize, left: i32, right: i32) -> Vec<i32> {
        let search = &self.0.stage(step).search;
        let column = |x| search.building().clamp(Window::new(x, 0)).x;
        let area = search.area().cut(HalfPlane::x_at_least(column(left)));
        let area = area.cut(HalfPlane::x_at_most(column(right)));
        area.runs().flat_map(|run| [run.x, run.top, run.bottom]).collect()
    }

    /// The part of a link after `#`, for the game as it stands.
    pub fn link(&self, step: usize) -> String {
        self.0.setup_at(step).link()
    }

    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&self, step: usize, x: i32, y: i32) -> JsValue {
        let preview = self.0.preview(step, Window::new(x, y));
        let parts = preview.parts.iter().map(|part| {
            object! { hint: part.hint, windows: part.windows, centre: part.centre }
        });
        object! { to: Window::new(x, y), parts: array(parts), sentence: preview.sentence }
    }

    #[wasm_bindgen(unchecked_return_type = "Point | null")]
    pub fn suggestion(&self, step: usize) -> JsValue {
        self.0.suggestion(step).to_js()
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
        Ok(setup.map_err(|explanation| JsError::new(&explanation))?.words().to_js())
    }

    #[wasm_bindgen(js_name = afterUndo, unchecked_return_type = "Words")]
    pub fn after_undo(&self) -> JsValue {
        self.0.after_undo().words().to_js()
    }
}

impl Game {
    fn step(&self, step: usize) -> JsValue {
        let stage = self.0.stage(step);
        let replay = self.0.replay();
        let hint = replay.hints().get(step).copied();
        object! {
            knight: replay.knight_at(step),
            hint: hint,
            hintInWords: hint.map(narration::hint_in_words),
            windows: stage.search.area().windows(),
            takesMove: self.0.takes_move(step),
        }
    }
}

/// Throws if the link can show no game.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Words")]
pub fn read_link(link: &str) -> Result<JsValue, JsError> {
    Ok(Words::from_link(link)?.to_js())
}

/// Throws if the text is no window.
#[wasm_bindgen(js_name = readWindow, unchecked_return_type = "Point")]
pub fn read_typed_window(text: &str) -> Result<JsValue, JsError> {
    Ok(read_window(text)?.to_js())
}
