//! A class's results as the cells of a table.

use itertools::Itertools;
use std::fmt::{self, Display};

use serde::Serialize;

use crate::class::{
    Flag, MAX_LINKS, MAX_TEXT_BYTES, Played, Row, RowError, Rules, TooManyResults, common_level,
    common_rules, write_csv,
};
use crate::playback::{Purpose, Score};
use crate::text::write_bomb;
use knight_core::format::{Grouped, Quoted, printable};
use knight_core::game::{Bomb, Idea, OfficialLevel};
use knight_core::grid::{Variant, Window};

const CSV_COLUMNS: [&str; 7] = ["Name", "Level", "Jumps", "Par", "Help", "Replay", "Problem"];

/// A row as text. If the link has no result, only `name` and `problems` are filled in.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassRow {
    pub name: String,
    pub level: String,
    pub jumps: String,
    pub par: String,
    pub help: String,
    /// The URL that replays the game.
    pub replay: String,
    pub problems: Vec<String>,
}

impl ClassRow {
    /// `playground` is the address that a replay opens at.
    pub fn new(row: &Row, playground: &str) -> Self {
        let name = printable_name(row.name.as_deref().unwrap_or_default());
        let played = match &row.result {
            Ok(played) => played,
            Err(error) => {
                let label = if row.lines.len() == 1 { "Line" } else { "Lines" };
                let problem = format!("{label} {}: {error}.", row.lines.iter().join(", "));
                return Self { name, problems: vec![problem], ..Self::default() };
            }
        };
        let Played { game, par, flags, .. } = played;
        Self {
            name,
            level: format!("{}, {}", describe_level(played), played.rules()),
            jumps: game.score().map_or("lost".into(), |score| score.jumps.to_string()),
            par: par.map(|par| par.to_string()).unwrap_or_default(),
            help: if game.setup().is_helped { "yes" } else { "no" }.into(),
            replay: format!("{playground}#{}", game.shared(Purpose::Replay).link()),
            problems: flags.iter().map(|flag| describe_flag(flag, played)).collect(),
        }
    }

    fn csv_record(&self) -> [String; 7] {
        let Self { name, level, jumps, par, help, replay, problems } = self;
        // A negative coordinate would be escaped as a formula, which would break the link.
        let replay = replay.replace(",-", ",%2D").replace(";-", ";%2D");
        [name, level, jumps, par, help, &replay, &problems.join(" ")].map(String::clone)
    }
}

pub fn csv(rows: &[ClassRow]) -> Result<Vec<u8>, csv::Error> {
    let mut records = vec![CSV_COLUMNS.map(String::from)];
    records.extend(rows.iter().map(ClassRow::csv_record));
    write_csv(&records)
}

/// The table's caption. Rows on any other level name theirs in a flag.
pub fn caption(rows: &[Row]) -> Option<String> {
    let common = common_level(rows)?;
    let mut results = rows.iter().flat_map(|row| &row.result);
    let level = describe_level(results.find(|played| played.level() == common)?);
    Some(match common_rules(rows) {
        Some(rules) => format!("Level: {level}, {rules}"),
        None => format!("Level: {level}"),
    })
}

/// Names every part of the level, so that two different levels never read the same.
fn describe_level(played: &Played) -> String {
    let level = played.level();
    let (building, start, turns) = (level.building(), level.start(), level.turns());
    let is_plain_row = level.variant() == Variant::Directional
        && building.height() == 1
        && start == Window::new(0, 0);
    if played.game.setup().has_numbers && is_plain_row {
        let answer = match level.bomb() {
            Bomb::At(window) => window.x.to_string(),
            bomb => write_bomb(bomb),
        };
        let max = building.last().x;
        return format!("guess the number from 1 to {max}, answer {answer}, {turns} turns");
    }
    let name = Idea::of(level)
        .map(Idea::slug)
        .or(OfficialLevel::matching(level).map(|official| official.slug))
        .unwrap_or(level.variant().name());
    format!("{name} {building} from {start}, bomb {}, {turns} turns", write_bomb(level.bomb()))
}

fn describe_flag(flag: &Flag, played: &Played) -> String {
    match flag {
        Flag::EditedScore(stated) => format!(
            "Edited score: the link says {}, but the replay shows {}.",
            describe_score(*stated),
            played.game.score().map_or("a loss".into(), describe_score)
        ),
        Flag::DifferentLevel => format!("Different level: {}.", describe_level(played)),
        Flag::DifferentRules => format!("Different rules: {}.", played.rules()),
        Flag::DifferentChallenge => "Played from a different challenge link.".into(),
        Flag::RepeatedSeed { line, name } => {
            let other = name.as_deref().map_or("the result".into(), printable_name);
            format!("Same seed as {other} on line {line}, so the jumps could have been copied.")
        }
    }
}

fn describe_score(Score { jumps, is_helped }: Score) -> String {
    let noun = if jumps == 1 { "jump" } else { "jumps" };
    format!("{jumps} {noun}{}", if is_helped { " with help" } else { "" })
}

fn printable_name(name: &str) -> String {
    name.chars().map(printable).collect()
}

impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.has_aids { "aids allowed" } else { "no aids" })?;
        f.write_str(if self.is_seeded { ", a seed for each pupil" } else { "" })
    }
}

impl Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Link(error) => error.fmt(f),
            Self::Damaged(error) => error.fmt(f),
            Self::Claim(score) => write!(
                f,
                "this link claims a score of {}, and has no jumps to prove it",
                Quoted(score)
            ),
            Self::NoResult => f.write_str("this link holds no result"),
            Self::Hidden(domain) => write!(
                f,
                "a mail filter ({domain}) rewrote this link and hid its address. If it is a \
                 result, ask for it again as an attached text file"
            ),
        }
    }
}

impl Display for TooManyResults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "this is over {} links or {} bytes: paste a part of it at a time",
            Grouped(MAX_LINKS as u64),
            Grouped(MAX_TEXT_BYTES as u64)
        )
    }
}
