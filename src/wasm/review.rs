//! The review of a game.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::from_js;
use super::shapes::Point;
use crate::playback::Playback;
use crate::review::{Review, TurningPoint};
use crate::text::{Mode, Setup, Words};
use crate::wording::{self, review as remark};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ReviewView {
    verdict: Remark,
    tally: Option<String>,
    /// What the level's worst bomb takes.
    floor_sentence: String,
    is_unwinnable: bool,
    /// By step, on the jump that led to it.
    remarks: Vec<Vec<Remark>>,
    /// Where a game that ran out of turns stopped ruling out windows.
    stall: Option<StepRemark>,
    better: Option<BetterJump>,
}

#[derive(Serialize, Tsify)]
struct Remark {
    tone: Tone,
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Tone {
    Good,
    Doubtful,
    Bad,
}

#[derive(Serialize, Tsify)]
struct StepRemark {
    step: usize,
    remark: Remark,
}

/// The jump that would have kept the win.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct BetterJump {
    /// How many of the game's own jumps come before it.
    step: usize,
    to: Point,
    /// The game in which `best` takes over there. It is `null` in play mode.
    words: Option<Words>,
}

/// Throws if a word is wrong.
#[wasm_bindgen]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Words")] words: &JsValue,
) -> Result<Ts<ReviewView>, JsError> {
    let game = Playback::from_words(&from_js::words(words));
    if let Some(error) = game.errors().first() {
        return Err(error.into());
    }
    let review = Review::of(game.replay());
    let better = |TurningPoint { last_sure, keeping_jump, .. }| {
        // Watching another game would show the bomb to someone who may yet undo and play on.
        let other = review.taken_over_at(last_sure).filter(|_| game.setup().mode != Mode::Play);
        let step = Some(last_sure as u32 + 1);
        let words = other.map(|other| Setup { step, ..Setup::recorded(&other) }.words());
        BetterJump { step: last_sure, to: keeping_jump.into(), words }
    };
    let remarks = |step| remark::remarks(&review, step).into_iter().map(Remark::from).collect();
    let view = ReviewView {
        verdict: remark::conclusion(&review).into(),
        tally: remark::tally(&review),
        floor_sentence: wording::sweep::floor_sentence(review.bounds()),
        is_unwinnable: review.bounds().is_unwinnable(),
        remarks: (0..=game.last_step()).map(remarks).collect(),
        stall: review
            .no_progress()
            .map(|from| StepRemark { step: from.step, remark: remark::no_progress(from).into() }),
        better: review.main_turning_point().map(better),
    };
    Ok(view.into_ts()?)
}

impl From<remark::Remark> for Remark {
    fn from(remark::Remark { tone, text }: remark::Remark) -> Self {
        let tone = match tone {
            remark::Tone::Good => Tone::Good,
            remark::Tone::Doubtful => Tone::Doubtful,
            remark::Tone::Bad => Tone::Bad,
        };
        Self { tone, text }
    }
}
