//! The output of `knight judge --json`. `docs/command-line.md` lists the keys, which never change.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::playground::Playground;
use crate::wording::Links;
use knight_english::{english, paragraph};
use knight_judge::report::{
    BombReport, Coordinates, GameReport, HuntFigures, HuntReport, LevelReport, LimitNames, Report,
    TurnReport,
};

#[derive(Serialize)]
pub struct JudgeJson<'a> {
    won: usize,
    lost: usize,
    cause: Option<&'static str>,
    diagnosis: Option<String>,
    turn: Option<usize>,
    line: Option<u32>,
    limits: &'a LimitNames,
    #[serde(flatten)]
    results: Results<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Results<'a> {
    Games { games: Vec<GameJson<'a>> },
    Hunts { hunts: Vec<HuntJson<'a>> },
    Submit { chance: Option<f64>, validators: Vec<ValidatorJson<'a>> },
}

#[derive(Serialize)]
struct GameJson<'a> {
    #[serde(flatten)]
    level: &'a LevelReport,
    bomb: &'a BombReport,
    won: bool,
    outcome: Option<&'static str>,
    mistake: Option<&'static str>,
    cause: Option<&'static str>,
    diagnosis: Option<String>,
    warnings: Vec<String>,
    message: String,
    excused: bool,
    jumps: &'a [Coordinates],
    milliseconds: Vec<f64>,
    debug: Vec<&'a str>,
    values: Vec<Map<String, Value>>,
    link: String,
}

#[derive(Serialize)]
struct HuntJson<'a> {
    #[serde(flatten)]
    level: &'a LevelReport,
    #[serde(flatten)]
    figures: &'a HuntFigures,
    sampled: bool,
    complete: bool,
    excused: bool,
    lost_bombs: &'a [BombReport],
    simplest_loss: Option<GameJson<'a>>,
    best: Option<&'a HuntFigures>,
}

#[derive(Serialize)]
struct ValidatorJson<'a> {
    level: Option<&'static str>,
    sampled: bool,
    won: u64,
    lost: u64,
    turns_to_spare: Option<u32>,
    simplest_loss: Option<GameJson<'a>>,
}

impl<'a> JudgeJson<'a> {
    pub fn new(report: &'a Report, playground: &Playground) -> Self {
        let game = |game| GameJson::new(game, playground);
        let hunt = |hunt: &'a HuntReport| HuntJson {
            level: &hunt.level,
            figures: &hunt.figures,
            sampled: hunt.is_sampled,
            complete: hunt.is_complete,
            // A loss that is not excused would be the simplest.
            excused: hunt.simplest_loss().is_some_and(|loss| loss.excuse.is_some()),
            lost_bombs: &hunt.lost_bombs,
            simplest_loss: hunt.simplest_loss().map(game),
            best: hunt.best.as_ref(),
        };
        let validator = |hunt: &'a HuntReport| ValidatorJson {
            level: hunt.validator,
            sampled: hunt.is_sampled,
            won: hunt.figures.won,
            lost: hunt.figures.lost,
            turns_to_spare: hunt.turns_to_spare,
            simplest_loss: hunt.simplest_loss().map(game),
        };
        let hunts = report.hunts.iter();
        let diagnosis = report.diagnosed.as_ref().map(|diagnosed| &diagnosed.diagnosis);
        Self {
            won: report.won,
            lost: report.lost,
            cause: diagnosis.and_then(|found| found.cause),
            diagnosis: diagnosis.map(|found| paragraph(&found.text)),
            turn: diagnosis.map(|found| found.turn),
            line: diagnosis.and_then(|found| found.line),
            limits: &report.limit_names,
            results: match report.hunts.first() {
                None => Results::Games { games: report.games.iter().map(game).collect() },
                Some(first) if first.validator.is_none() => {
                    Results::Hunts { hunts: hunts.map(hunt).collect() }
                }
                Some(_) => Results::Submit {
                    chance: report.chance,
                    validators: hunts.map(validator).collect(),
                },
            },
        }
    }
}

impl<'a> GameJson<'a> {
    fn new(game: &'a GameReport, playground: &Playground) -> Self {
        let diagnosis = game.diagnosis.as_ref().filter(|found| !found.is_mistake);
        let tenths = |turn: &TurnReport| Some((turn.milliseconds? * 10.0).round() / 10.0);
        let values = |turn: &TurnReport| {
            turn.variables
                .iter()
                .map(|variable| (variable.name.clone(), number(variable.value)))
                .collect()
        };
        Self {
            level: &game.level,
            bomb: &game.bomb,
            won: game.is_won,
            outcome: game.outcome,
            mistake: game.mistake,
            cause: diagnosis.and_then(|found| found.cause),
            diagnosis: diagnosis.map(|found| paragraph(&found.text)),
            warnings: game.warnings.iter().map(english).collect(),
            message: paragraph(&game.message),
            excused: game.excuse.is_some(),
            jumps: &game.jumps,
            milliseconds: game.turns.iter().filter_map(tenths).collect(),
            debug: game.turns.iter().map(|turn| &*turn.debug).collect(),
            values: game.turns.iter().map(values).collect(),
            link: playground.link(&game.link),
        }
    }
}

/// A whole number is written without a fraction.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
}
