//! The results of a class: every result link in some text, each played through.

mod links;

use std::collections::HashMap;

use crate::playback::Game;
use crate::text::{DamagedResult, LinkError, Param, Params};

/// In bytes.
pub const LONGEST_TEXT: usize = 5_000_000;

pub const MOST_LINKS: usize = 10_000;

#[derive(Debug, PartialEq, Eq)]
pub struct TooManyResults;

pub struct Row {
    /// The line of the text on which its link begins, from 1.
    pub line: usize,
    pub name: Option<String>,
    pub result: Result<Played, RowError>,
}

pub struct Played {
    pub game: Game,
    pub par: Option<u32>,
    pub had_aids: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowError {
    Link(LinkError),
    Damaged(DamagedResult),
    /// The link has this score in `beat`, but no jumps.
    Claim(String),
    NoResult,
}

pub fn read_results(text: &str) -> Result<Vec<Row>, TooManyResults> {
    let links = Some(text).filter(|text| text.len() <= LONGEST_TEXT).map(links::find);
    let links = links.filter(|links| links.len() <= MOST_LINKS).ok_or(TooManyResults)?;
    let mut pars = HashMap::new();
    let mut play = |params: &Params| {
        let no_game = || {
            params
                .get(Param::Beat)
                .map_or(RowError::NoResult, |score| RowError::Claim(score.into()))
        };
        let game = params.sent_game().ok_or_else(no_game)?.map_err(RowError::Damaged)?;
        let par = *pars.entry(game.fresh().link()).or_insert_with(|| game.par());
        Ok(Played { game, par, had_aids: !params.is_unaided() })
    };
    let row = |(line, link)| {
        let params = Params::from_link(link).map_err(RowError::Link);
        let name = params.as_ref().ok().and_then(Params::sender);
        Row { line, name, result: params.and_then(|params| play(&params)) }
    };
    Ok(links.into_iter().map(row).collect())
}
