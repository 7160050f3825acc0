//! A class's results as the cells of a table.

use knight_core::format::printable;
use knight_core::game::{Idea, OfficialLevel};
use knight_core::{Bomb, Variant, Window};
use serde::Serialize;

use super::errors::{ToMessage, excerpt};
use crate::class::{
    Flag, MAX_LINKS, MAX_TEXT_BYTES, Played, Row, RowError, Rules, TooManyResults, common_level,
    common_rules,
};
use crate::message;
use crate::message::{Argument, Message};
use crate::playback::{Purpose, Score};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassRow {
    pub name: String,
    /// Missing if the link has no result.
    pub result: Option<ClassResult>,
    pub problems: Vec<Message>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassResult {
    pub level: Message,
    /// Missing for a lost game.
    pub jumps: Option<u32>,
    pub par: Option<u32>,
    pub is_helped: bool,
    /// The URL that replays the game.
    pub replay: String,
}

impl ClassRow {
    /// `playground` is the address that a replay opens at.
    pub fn new(row: &Row, playground: &str) -> Self {
        let name = printable_name(row.name.as_deref().unwrap_or_default());
        let played = match &row.result {
            Ok(played) => played,
            Err(error) => {
                let lines = Argument::all_of(row.lines.iter().map(usize::to_string));
                let (count, problem) = (row.lines.len(), error.to_message());
                let problem =
                    message!("class-lines", count = count, lines = lines, problem = problem);
                return Self { name, result: None, problems: vec![problem] };
            }
        };
        let Played { game, par, flags, .. } = played;
        // A spreadsheet would take a negative coordinate for a formula.
        let link = game.shared(Purpose::Replay).link().replace(",-", ",%2D").replace(";-", ";%2D");
        let result = ClassResult {
            level: with_rules(describe_level(played), played.rules()),
            jumps: game.score().map(|score| score.jumps),
            par: *par,
            is_helped: game.setup().is_helped,
            replay: format!("{playground}#{link}"),
        };
        let problems = flags.iter().map(|flag| describe_flag(flag, played)).collect();
        Self { name, result: Some(result), problems }
    }
}

/// The table's caption. Rows on any other level name theirs in a flag.
pub fn caption(rows: &[Row]) -> Option<Message> {
    let common = common_level(rows)?;
    let mut results = rows.iter().flat_map(|row| &row.result);
    let mut level = describe_level(results.find(|played| played.level() == common)?);
    if let Some(rules) = common_rules(rows) {
        level = with_rules(level, rules);
    }
    Some(message!("class-caption", level = level))
}

/// Names every part of the level, so that two different levels never read the same.
fn describe_level(played: &Played) -> Message {
    let level = played.level();
    let (building, start, turns) = (level.building(), level.start(), level.turns());
    let is_plain_row = level.variant() == Variant::Directional
        && building.height() == 1
        && start == Window::new(0, 0);
    let is_numbers = played.game.setup().has_numbers && is_plain_row;
    let bomb: Argument = match level.bomb() {
        Bomb::At(window) if is_numbers => window.x.into(),
        Bomb::At(window) => window.into(),
        _ => message!("class-evasive").into(),
    };
    if is_numbers {
        return message!(
            "class-level-numbers",
            max = building.last().x,
            answer = bomb,
            turns = turns
        );
    }
    let name = Idea::of(level)
        .map(Idea::slug)
        .or(OfficialLevel::matching(level).map(|official| official.slug))
        .unwrap_or(level.variant().name());
    let size = building.to_string();
    message!("class-level", name = name, size = size, start = start, bomb = bomb, turns = turns)
}

fn with_rules(level: Message, rules: Rules) -> Message {
    message!("class-level-and-rules", level = level, rules = describe_rules(rules))
}

fn describe_rules(Rules { has_aids, is_seeded }: Rules) -> Message {
    let rules = match (has_aids, is_seeded) {
        (true, false) => "aids",
        (true, true) => "seeded-aids",
        (false, true) => "test",
        (false, false) => "no-aids",
    };
    message!("class-rules", rules = rules)
}

fn describe_flag(flag: &Flag, played: &Played) -> Message {
    match flag {
        Flag::EditedScore(stated) => {
            let actual = played.game.score().map_or(message!("class-a-loss"), describe_score);
            message!("class-edited", stated = describe_score(*stated), actual = actual)
        }
        Flag::DifferentLevel => message!("class-different-level", level = describe_level(played)),
        Flag::DifferentRules => {
            message!("class-different-rules", rules = describe_rules(played.rules()))
        }
        Flag::DifferentChallenge => message!("class-different-challenge"),
        Flag::RepeatedSeed { line, name: None } => message!("class-same-seed", line = *line),
        Flag::RepeatedSeed { line, name: Some(name) } => {
            message!("class-same-seed-named", name = printable_name(name), line = *line)
        }
    }
}

fn describe_score(Score { jumps, is_helped }: Score) -> Message {
    message!("class-score", jumps = jumps, isHelped = is_helped)
}

fn printable_name(name: &str) -> String {
    name.chars().map(printable).collect()
}

impl ToMessage for RowError {
    fn to_message(&self) -> Message {
        match self {
            Self::Link(error) => error.to_message(),
            Self::Damaged(error) => error.to_message(),
            Self::Claim(score) => message!("class-claim", score = excerpt(score)),
            Self::NoResult => message!("class-no-result"),
            Self::Hidden(domain) => message!("class-hidden", domain = domain.to_string()),
        }
    }
}

impl ToMessage for TooManyResults {
    fn to_message(&self) -> Message {
        message!("class-too-long", links = MAX_LINKS, bytes = MAX_TEXT_BYTES)
    }
}
