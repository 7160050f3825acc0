//! The reader of pasted logs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knight_core::format::printable;
use knight_core::game::{OfficialLevel, Outcome};
use knight_judge::diagnosis::{Bot, Finding, Game};
use knight_judge::log::{self, LogError, read_log};
use knight_judge::report::{DiagnosisReport, TurnReport};
use knight_judge::{parse_variables, wording};
use knight_session::message::Message;
use knight_session::playback::Setup;
use knight_session::text::{Param, Params};
use knight_session::wording::errors::ToMessage;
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
    /// What the bot wrote in each turn. The last turn may have no jump.
    turns: Vec<TurnReport>,
    /// How the game ended, where its parameters cannot hold that.
    ending: Vec<Message>,
    error: Option<Message>,
    /// Whether the log, or what was entered, gives the game from its start and with its turns.
    has_all_turns: bool,
    /// The number of the turn that made its first jump.
    first_turn: u32,
    diagnosis: Option<DiagnosisReport>,
    /// Which variables are the bot's limits, or else how to show those.
    limits: Option<Message>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct LogLine {
    number: usize,
    text: String,
    /// Empty if the line was skipped.
    meanings: Vec<Message>,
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
    let variables: Vec<_> =
        reading.debug.iter().skip(1).map(|text| parse_variables(text)).collect();
    let bot = replay.map(|replay| Bot::of_one_game(Game::new(replay, variables.clone())));
    let is_won = replay.is_some_and(|replay| replay.outcome() == Some(Outcome::Won));
    // Without its first hints, a game's search area is unknown. The log's own verdict says why a
    // last turn made no jump.
    let diagnosis = bot.as_ref().filter(|_| !reading.is_tail).and_then(|bot| {
        let found =
            bot.diagnose(&bot.games[0]).filter(|found| found.finding != Finding::Stopped)?;
        Some(DiagnosisReport::new(&found, &bot.games[0]))
    });
    let turns = |bot: &Bot| {
        let turn = |(index, debug): (usize, &String)| {
            let debug = wording::judge::printable_lines(debug);
            TurnReport::new(&bot.games[0], index, &bot.limits, debug, &variables[index])
        };
        reading.debug.iter().skip(1).enumerate().map(turn).collect()
    };
    let limits = |bot: &Bot| {
        wording::limits::found(&bot.limits).or((!is_won).then(|| wording::limits::how_to_show("")))
    };
    let is_told = |param| entered.get(param).is_some();
    let line = |line: &log::LogLine| LogLine {
        number: line.number,
        text: line.text.chars().map(printable).collect(),
        meanings: line.meanings.iter().map(ToMessage::to_message).collect(),
    };
    let fit = |official: &OfficialLevel| FittingLevel {
        slug: official.slug,
        name: official.name,
        variant: official.level.variant().name(),
        size: official.level.building().to_string(),
    };
    let names = |params: &[Param]| params.iter().map(|param| param.name()).collect();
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
        turns: bot.as_ref().map(turns).unwrap_or_default(),
        ending: wording::log::ending(&reading),
        has_all_turns: !reading.is_tail
            && (!reading.open.contains(&Param::Turns)
                || is_told(Param::Turns)
                || is_told(Param::Level)),
        first_turn: reading.numbers.filter(|_| reading.is_tail).map_or(1, |[first, ..]| first),
        diagnosis,
        limits: bot.as_ref().and_then(limits),
        error: wording::log::error(&reading),
    };
    Ok(to_js(view))
}
