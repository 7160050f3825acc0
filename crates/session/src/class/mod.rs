//! The results of a class: every result link in some pasted text, each replayed.

mod filters;
mod flags;
mod lines;
mod links;
mod spreadsheet;

use std::collections::HashMap;

pub use flags::{Flag, common_level, common_rules};
use links::Content;
use regex_lite::Regex;
pub use spreadsheet::write_csv;

use crate::playback::{Game, Setup};
use crate::text::{DamagedResult, LinkError, Param, Params};
use knight_core::game::Level;

pub const MAX_TEXT_BYTES: usize = 5_000_000;

pub const MAX_LINKS: usize = 10_000;

#[derive(Debug, PartialEq, Eq)]
pub struct TooManyResults;

/// One distinct link.
pub struct Row {
    /// The lines on which its copies start, from 1. There is at least one.
    pub lines: Vec<usize>,
    pub name: Option<String>,
    pub result: Result<Played, RowError>,
}

pub struct Played {
    pub game: Game,
    pub par: Option<u32>,
    pub flags: Vec<Flag>,
}

/// The conditions of a challenge, apart from its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub has_aids: bool,
    pub is_seeded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowError {
    Link(LinkError),
    Damaged(DamagedResult),
    /// The link has this score in `beat`, but no jumps.
    Claim(String),
    NoResult,
    /// A mail filter at this domain replaced the link with a token.
    Hidden(String),
}

impl Played {
    /// The level without the pupil's seed, so it is equal across a class.
    pub fn level(&self) -> Level {
        self.game.setup().level.without_seed()
    }

    pub fn rules(&self) -> Rules {
        Rules { has_aids: !self.game.setup().challenge.no_aids, is_seeded: self.seed().is_some() }
    }

    fn challenge_id(&self) -> Option<String> {
        self.game.setup().challenge.id.clone()
    }

    fn seed(&self) -> Option<u32> {
        self.game.setup().level.seed()
    }
}

/// One row for each distinct link, in the order of the text.
pub fn read_results(text: &str) -> Result<Vec<Row>, TooManyResults> {
    let links = Some(text).filter(|text| text.len() <= MAX_TEXT_BYTES).map(links::find);
    let links = links.filter(|links| links.len() <= MAX_LINKS).ok_or(TooManyResults)?;
    let mut rows = Vec::<Row>::new();
    let mut row_indices = HashMap::new();
    let mut par_cache = HashMap::new();
    for link in links {
        let params = parse(&link.content);
        // Copies of a result are compared by their parameters, which include the pupil's name.
        let key =
            params.as_ref().map_or(link.content, |params| Content::Complete(params.to_link()));
        let index = *row_indices.entry(key).or_insert_with(|| {
            let name = params.as_ref().ok().and_then(Params::sender);
            let result = params.and_then(|params| replay(&params, &mut par_cache));
            rows.push(Row { lines: Vec::new(), name, result });
            rows.len() - 1
        });
        if rows[index].lines.last() != Some(&link.line) {
            rows[index].lines.push(link.line);
        }
    }
    flags::compare_results(&mut rows);
    Ok(rows)
}

fn parse(content: &Content) -> Result<Params, RowError> {
    match content {
        Content::Complete(link) | Content::Unterminated(link) => {
            Params::from_link(&format!("#{link}")).map_err(RowError::Link)
        }
        Content::Hidden { domain, .. } => Err(RowError::Hidden(domain.clone())),
    }
}

fn replay(
    params: &Params,
    par_cache: &mut HashMap<Level, Option<u32>>,
) -> Result<Played, RowError> {
    let no_game = || {
        params.get(Param::Beat).map_or(RowError::NoResult, |score| RowError::Claim(score.into()))
    };
    let game = params.sent_game().ok_or_else(no_game)?.map_err(RowError::Damaged)?;
    let edited_score = Setup::parse(params).0.beat.filter(|stated| Some(*stated) != game.score());
    Ok(Played {
        par: *par_cache.entry(game.setup().level).or_insert_with(|| game.par()),
        flags: edited_score.map(Flag::EditedScore).into_iter().collect(),
        game,
    })
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants, and the tests compile each one")
}
