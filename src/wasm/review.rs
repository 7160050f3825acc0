//! The review of a game, for the analysis worker. It is no part of the public interface.

use wasm_bindgen::prelude::*;

use super::from_js;
use super::to_js::{ToJs, object};
use crate::analysis::{Remark, Review, TurningPoint};
use crate::playback::Playback;
use crate::text::{Mode, Setup};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("review.d.ts");

#[wasm_bindgen(unchecked_return_type = "ReviewView")]
pub fn review(#[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue) -> JsValue {
    let playback = Playback::from_words(&from_js::words(words));
    let review = Review::of(playback.replay());
    let better = |TurningPoint { last_sure, keeping_jump, .. }| {
        // Watching another game would show the bomb to someone who may yet undo and play on.
        let game = review.taken_over_at(last_sure).filter(|_| playback.setup().mode != Mode::Play);
        let step = Some(last_sure as u32 + 1);
        let words = game.map(|game| Setup { step, ..Setup::recorded(&game) }.words());
        object! { step: last_sure, to: keeping_jump, words: words }
    };
    object! {
        verdict: review.verdict(),
        tally: review.tally(),
        standing: review.standing().sentence(),
        isUnwinnable: review.standing().is_unwinnable(),
        remarks: (0..=playback.last_step()).map(|step| review.remarks(step)).collect::<Vec<_>>(),
        stall: review.stall().map(|stall| object! { step: stall.step, remark: stall.remark }),
        better: review.turning_point().map(better),
    }
}

impl ToJs for Remark {
    fn to_js(&self) -> JsValue {
        object! { tone: self.tone.name(), text: self.text }
    }
}
