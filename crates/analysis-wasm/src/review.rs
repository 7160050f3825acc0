//! The review of a game.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knight_core::game::Replay;
use knight_core::grid::Window;
use knight_core::strategy::Solver;
use knight_judge::review::{Cause, Diagnosis, Finding, Review};
use knight_judge::values::Fault;
use knight_judge::wording::{self, review as remark};
use knight_judge::{Blame, Verdict};
use knight_session::playback::{Mode, Setup};
use knight_session::text::Params;
use knight_wasm_support::Point;
use knight_wasm_support::to_js;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ReviewView {
    verdict: Remark,
    tally: Option<String>,
    /// What the level's worst bomb takes.
    floor_sentence: knight_session::message::Message,
    is_unwinnable: bool,
    /// By step, on the jump that led to it.
    remarks: Vec<Vec<Remark>>,
    /// Why the game was lost. It is `null` for any other game.
    diagnosis: Option<DiagnosisView>,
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

/// Why a game was lost.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DiagnosisView {
    /// `null` where the evidence is weak.
    cause: Option<&'static str>,
    /// The step that the blamed jump led to. Where no jump is to blame, it is the last step.
    step: usize,
    /// The turn whose debug text goes with it, from 1.
    turn: usize,
    sentence: String,
    /// The id of a section of the tutorial.
    section: Option<&'static str>,
    /// What there is to add to a loss to the evasive bomb.
    note: Option<String>,
    /// The jump that a bot is told to make. The review's own may be for another turn.
    better: Option<BetterJump>,
}

/// What `best` does in place of the jump that is blamed, or that gave up the sure win.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct BetterJump {
    /// How many of the game's own jumps come before it.
    step: usize,
    to: Point,
    /// The game in which `best` takes over there.
    link: Option<String>,
}

/// Of what could be kept of the link's game.
#[wasm_bindgen]
pub fn review(link: &str) -> Result<Ts<ReviewView>, JsError> {
    let game = Params::from_link(link)?.open().game;
    let review = Review::of(game.replay());
    let diagnosis =
        review.diagnosis(|cause| cause != Cause::WrongVariant || game.setup().mode == Mode::Watch);
    let better = |(step, to): (usize, Window)| {
        let link = review.taken_over_at(step).map(|other| Setup::recorded(&other).link());
        BetterJump { step, to: to.into(), link }
    };
    let remarks = |step| remark::remarks(&review, step).into_iter().map(Remark::from).collect();
    let view = ReviewView {
        verdict: remark::conclusion(&review).into(),
        tally: remark::tally(&review),
        floor_sentence: wording::sweep::level_bounds(review.bounds()),
        is_unwinnable: review.bounds().is_unwinnable(),
        remarks: (0..=game.last_step()).map(remarks).collect(),
        diagnosis: diagnosis.as_ref().map(|found| DiagnosisView::in_mode(found, game.setup().mode)),
        better: review.better_jump(diagnosis).map(better),
    };
    Ok(to_js(view))
}

impl BetterJump {
    fn new(replay: &Replay, step: usize, to: Window) -> Self {
        let mut referee = replay.referee_at(step);
        let link = referee.jump(to).is_ok().then(|| {
            if let Some(search) = referee.replay().searches().pop() {
                Solver::take_over(search).play_out(&mut referee);
            }
            Setup::recorded(referee.replay()).link()
        });
        Self { step, to: to.into(), link }
    }
}

impl DiagnosisView {
    /// In hide mode an answer may have been wrong, so the level cannot be blamed for the loss.
    fn in_mode(diagnosis: &Diagnosis, mode: Mode) -> Self {
        let view = Self::from(diagnosis);
        match (mode, diagnosis.finding) {
            (Mode::Hide, Finding::Unwinnable { .. } | Finding::Unexplained) => {
                Self { sentence: remark::UNCHECKED_ANSWERS.into(), ..view }
            }
            _ => view,
        }
    }

    pub(super) fn of_bot(blame: &Blame, game: &Verdict) -> Self {
        Self {
            cause: blame.cause.map(Cause::name),
            step: blame.step(),
            turn: blame.turn,
            sentence: wording::blame::sentence(blame, game),
            section: wording::blame::section(blame, game),
            note: wording::blame::note(blame),
            better: blame.better.map(|to| BetterJump::new(&game.replay, blame.turn - 1, to)),
        }
    }

    pub(super) fn of_fault(fault: &Fault) -> Self {
        Self {
            cause: None,
            step: fault.turn - 1,
            turn: fault.turn,
            sentence: wording::values::fault(fault),
            section: None,
            note: None,
            better: None,
        }
    }
}

impl From<&Diagnosis> for DiagnosisView {
    fn from(diagnosis: &Diagnosis) -> Self {
        Self {
            cause: diagnosis.cause().map(Cause::name),
            step: diagnosis.step,
            turn: diagnosis.step,
            sentence: wording::diagnosis::sentence(diagnosis),
            section: wording::diagnosis::section(diagnosis.cause(), diagnosis.level.variant()),
            note: wording::diagnosis::note(diagnosis),
            better: None,
        }
    }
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
