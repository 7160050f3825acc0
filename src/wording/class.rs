//! A class's results as the cells of a table, and as CSV.

use std::fmt::{self, Display};

use super::phrases::{Grouped, Quoted, printable};
use crate::class::{LONGEST_TEXT, MOST_LINKS, Played, Row, RowError, TooManyResults};
use crate::game::{Idea, OfficialLevel};
use crate::playback::Purpose;

pub const COLUMNS: [&str; 7] = ["Name", "Level", "Jumps", "Par", "Help", "Replay", "Problem"];

/// `playground` is the address that a replay opens at.
pub fn cells(row: &Row, playground: &str) -> [String; 7] {
    let name = row.name.as_deref().unwrap_or_default().chars().map(printable).collect();
    let none = String::new;
    let played = match &row.result {
        Ok(played) => played,
        Err(error) => {
            return [
                name,
                none(),
                none(),
                none(),
                none(),
                none(),
                format!("Line {}: {error}.", row.line),
            ];
        }
    };
    let Played { game, par, .. } = played;
    [
        name,
        level(played),
        game.score().map_or("lost".into(), |score| score.jumps.to_string()),
        par.map_or(none(), |par| par.to_string()),
        if game.setup().is_helped { "yes" } else { "no" }.into(),
        format!("{playground}#{}", game.shared(Purpose::Replay).link()),
        none(),
    ]
}

pub fn csv(rows: &[[String; 7]]) -> Result<String, csv::Error> {
    // Excel takes a file without this mark for the system's old encoding.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    writer.write_record(COLUMNS)?;
    for row in rows {
        // A spreadsheet would run such a cell as a formula.
        let as_text = |cell: &String| {
            if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.clone() }
        };
        writer.write_record(row.iter().map(as_text))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into())
}

/// It tells apart any two levels, so that an edited one stands out.
fn level(played: &Played) -> String {
    let level = played.game.setup().level;
    let name = Idea::of(level)
        .map(Idea::slug)
        .or(OfficialLevel::matching(level).map(|official| official.slug));
    let aids = if played.had_aids { "" } else { ", no aids" };
    let (building, start, turns) = (level.building(), level.start(), level.turns());
    let bomb = crate::text::write_bomb(level.bomb());
    format!(
        "{} {building} from {start}, bomb {bomb}, {turns} turns{aids}",
        name.unwrap_or(level.variant().name())
    )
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
        }
    }
}

impl Display for TooManyResults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "this is over {} links or {} bytes: paste a part of it at a time",
            Grouped(MOST_LINKS as u64),
            Grouped(LONGEST_TEXT as u64)
        )
    }
}
