//! The review of a game.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knight_core::grid::Window;
use knight_judge::diagnosis::{Bot, Finding, Game, lost_guarantee};
use knight_judge::report::{BetterJump, DiagnosisReport};
use knight_judge::review::Review;
use knight_judge::wording::review::{self as wording, Remark};
use knight_judge::wording::sweep::level_bounds;
use knight_session::message;
use knight_session::message::Message;
use knight_session::playback::{Mode, Setup};
use knight_session::text::Params;
use knight_wasm_support::to_js;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ReviewView {
    verdict: Remark,
    tally: Option<Message>,
    /// How many jumps the level's worst bomb takes.
    bounds: Message,
    is_unwinnable: bool,
    /// By step, on the jump that led to it.
    remarks: Vec<Vec<Remark>>,
    /// Why the game was lost. It is `null` for any other game.
    diagnosis: Option<DiagnosisReport>,
    better: Option<BetterJump>,
}

/// Reviews as much of the link's game as is valid.
#[wasm_bindgen]
pub fn review(link: &str) -> Result<Ts<ReviewView>, JsError> {
    let game = Params::from_link(link).map_err(crate::invalid_link)?.open().game;
    let review = Review::of(game.replay());
    let diagnosis =
        game.replay().outcome().and_then(|_| diagnose(Game::new(game.replay(), []), game.setup()));
    let better = |(step, to): (usize, Window)| {
        let link = review.taken_over_at(step).map(|other| Setup::recorded(&other).link());
        BetterJump { step, to: to.into(), link }
    };
    Ok(to_js(ReviewView {
        verdict: wording::conclusion(&review),
        tally: wording::tally(&review),
        bounds: level_bounds(review.bounds()),
        is_unwinnable: review.bounds().is_unwinnable(),
        remarks: (0..=game.last_step()).map(|step| wording::remarks(&review, step)).collect(),
        better: match &diagnosis {
            Some(diagnosis) => diagnosis.better.clone(),
            None => review
                .main_turning_point()
                .map(|point| better((point.last_guaranteed, point.keeping_jump))),
        },
        diagnosis,
    }))
}

/// Only a strategy's game is known to be a program's. Any other may be a person's, and so gets facts
/// about its jumps and no advice on code.
fn diagnose(game: Game, setup: &Setup) -> Option<DiagnosisReport> {
    let bot = Bot::of_one_game(game);
    let game = &bot.games[0];
    let is_program = setup.mode == Mode::Watch && setup.strategy.is_some() && !setup.has_numbers;
    let found = if is_program { bot.diagnose(game) } else { lost_guarantee(game) }?;
    // The list of turns has a row for each jump here, so the step is the one after the jump.
    let mut report = DiagnosisReport {
        step: found.turn.min(game.turns.len()),
        ..DiagnosisReport::new(&found, game)
    };
    // In Hide an answer may have been wrong, so the level cannot be blamed for the loss.
    if setup.mode == Mode::Hide
        && matches!(found.finding, Finding::Unwinnable { .. } | Finding::Unexplained)
    {
        report.text = vec![message!("diagnosis-unchecked-answers")];
    }
    Some(report)
}
