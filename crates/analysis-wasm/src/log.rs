//! The reader of pasted logs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::review::DiagnosisView;
use crate::values::{Thoughts, thoughts};
use knight_core::format::printable;
use knight_core::game::{OfficialLevel, Outcome};
use knight_judge::log::{self, LogError, read_log};
use knight_judge::values::{Limits, Recording, read_values};
use knight_judge::wording;
use knight_session::playback::Setup;
use knight_session::text::{Param, Params};
use knight_wasm_support::to_js;

/// All that a pasted log gave, however far the reading got.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LogReading {
    /// The lines that were used, and the first of those that were skipped.
    lines: Vec<LogLine>,
    /// How many lines were skipped, blank ones aside.
    skipped: usize,
    /// The parameters of the level that the log leaves open.
    #[tsify(type = "Param[]")]
    open: Vec<&'static str>,
    /// Those of them without which there is no game.
    #[tsify(type = "Param[]")]
    needed: Vec<&'static str>,
    /// The official levels on which this game could have been played, the likeliest first.
    fits: Vec<FittingLevel>,
    /// The game, unless there is an error.
    params: Option<Params>,
    /// The last jump, if it may have found the bomb and the log does not say.
    possible_win: Option<String>,
    /// By step, what the bot wrote while it chose that jump. A last turn with no jump may add one.
    debug: Vec<String>,
    /// That text as it stands beside each step.
    notes: Vec<String>,
    /// Why the game was lost, where its parameters cannot hold that.
    ending: Option<String>,
    error: Option<String>,
    /// Whether the log, or what was entered, gives the game from its start and with its turns.
    has_all_turns: bool,
    /// The number of the turn that made its first jump.
    first_turn: u32,
    /// By step, from its debug text.
    thoughts: Vec<Thoughts>,
    /// Where its limits went wrong, if they did.
    diagnosis: Option<DiagnosisView>,
    /// Which of its values are its limits, or else how to show those.
    limits: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct LogLine {
    number: usize,
    text: String,
    /// `null` if the line was skipped.
    meaning: Option<String>,
}

#[derive(Serialize, Tsify)]
struct FittingLevel {
    slug: &'static str,
    name: &'static str,
    variant: &'static str,
    size: String,
}

/// `entered` supplies the parameters of the level that the log leaves open.
#[wasm_bindgen(js_name = readLog)]
pub fn read_pasted_log(text: &str, entered: &Ts<Params>) -> Result<Ts<LogReading>, JsError> {
    let entered = entered.to_rust()?;
    let reading = read_log(text, &entered);
    let replay = reading.game.as_ref().ok();
    let values = reading.debug.iter().skip(1).map(|text| read_values(text));
    let game = replay.map(|replay| Recording::new(replay, values));
    let limits = Limits::find(&Vec::from_iter(&game));
    let is_won = replay.is_some_and(|replay| replay.outcome() == Some(Outcome::Won));
    let is_told = |param| entered.get(param).is_some();
    let line = |line: &log::LogLine| LogLine {
        number: line.number,
        text: line.text.chars().map(printable).collect(),
        meaning: wording::log::meaning(line),
    };
    let fit = |official: &OfficialLevel| FittingLevel {
        slug: official.slug,
        name: official.name,
        variant: official.level.variant().name(),
        size: official.level.building().to_string(),
    };
    let names = |params: &[Param]| params.iter().map(|param| param.name()).collect();
    let debug = wording::log::debug(&reading);
    let view = LogReading {
        lines: reading.lines.iter().map(line).collect(),
        skipped: reading.skipped,
        open: names(&reading.open),
        needed: match &reading.game {
            Err(LogError::Lacks(params)) => names(params),
            _ => Vec::new(),
        },
        fits: reading.fits.iter().copied().map(fit).collect(),
        params: reading.game.as_ref().ok().map(|replay| Setup::recorded(replay).params()),
        possible_win: reading.possible_win.map(|window| window.to_string()),
        notes: wording::page::notes(&debug, &[], replay.map_or(0, |replay| replay.jumps().len())),
        debug,
        ending: wording::log::ending(&reading),
        has_all_turns: !reading.is_tail
            && (!reading.open.contains(&Param::Turns)
                || is_told(Param::Turns)
                || is_told(Param::Level)),
        first_turn: reading.numbers.filter(|_| reading.is_tail).map_or(1, |[first, ..]| first),
        thoughts: game.as_ref().map_or(Vec::new(), |game| thoughts(game, &limits)),
        diagnosis: game
            .as_ref()
            .filter(|_| !is_won)
            .and_then(|game| limits.fault(game))
            .as_ref()
            .map(DiagnosisView::of_fault),
        limits: wording::values::limits(&limits).or(game
            .filter(|game| !is_won && !game.has_values())
            .map(|_| wording::values::how_to_show(""))),
        error: wording::log::error(&reading),
    };
    Ok(to_js(view))
}
