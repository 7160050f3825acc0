//! What the heat map and the ranking have in common: their figures, and working in slices of time.

use knight_session::message::Message;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsCast;
use web_sys::Performance;

use knight_core::sweep::BudgetedSweep;
use knight_judge::wording;
use knight_wasm_support::Point;

/// How a strategy did against the bombs played so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Figures {
    bombs: u64,
    is_sampled: bool,
    /// Of the games that were won, as is the mean.
    worst_case: Message,
    /// A bomb that was lost, if there is one.
    worst_bomb: Option<Point>,
    mean: Option<f64>,
    /// The bombs that are not reached within the level's turns.
    lost: u64,
    share_won: Message,
}

impl From<&BudgetedSweep> for Figures {
    fn from(sweep: &BudgetedSweep) -> Self {
        Self {
            bombs: sweep.summary().bombs(),
            is_sampled: sweep.is_sampled(),
            worst_case: wording::sweep::worst_case(sweep),
            worst_bomb: sweep.worst_bomb().map(Point::from),
            mean: sweep.mean(),
            lost: sweep.lost(),
            share_won: wording::sweep::share_won(sweep.won(), sweep.summary().bombs()),
        }
    }
}

/// Calls `advance` with a number of steps to take, until it says that it has finished or the time
/// is up.
pub fn work_for(milliseconds: f64, mut advance: impl FnMut(u32) -> bool) {
    const STEPS_BETWEEN_CLOCK_READS: u32 = 64;
    let clock: Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into())
        .unwrap_or_default()
        .unchecked_into();
    let end = clock.now() + milliseconds;
    while !advance(STEPS_BETWEEN_CLOCK_READS) && clock.now() < end {}
}
