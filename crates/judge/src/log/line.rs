//! A log as lines of words, each under its heading.

use super::sentence::{Sentence, sentences};
use super::words::words;
use super::{LineError, LogError};
use knight_core::grid::trim;

/// A line that is not blank.
#[derive(Debug)]
pub struct Line<'a> {
    pub number: usize,
    /// Untrimmed, since a bot's debug text may be an indented drawing.
    pub text: &'a str,
    /// The line's words, without any heading that begins it.
    pub words: Vec<String>,
    pub section: Option<Section>,
    pub is_heading: bool,
    /// Always empty for debug text, even if it reads like a console sentence.
    pub sentences: Vec<Sentence>,
}

/// The console's headings say who wrote the lines under them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Debug,
    Output,
    Game,
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut section = None;
    let read = |(number, text)| {
        let all = words(text);
        let all: Vec<_> = all.iter().map(String::as_str).collect();
        let (heading, words) = match &all[..] {
            ["game", "information" | "summary", rest @ ..] => (Some(Section::Game), rest),
            ["standard", "output", "stream", rest @ ..] => (Some(Section::Output), rest),
            ["standard", "error", "stream", rest @ ..] => (Some(Section::Debug), rest),
            rest => (None, rest),
        };
        let mut sentences = sentences(words, text);
        // Only the console writes a move as a sentence, so one ends what the bot wrote.
        let has_move = section.is_some() && sentences.iter().any(Sentence::is_move);
        section = if has_move { Some(Section::Game) } else { heading.or(section) };
        sentences.retain(|_| section != Some(Section::Debug));
        let words = words.iter().map(|word| (*word).to_owned()).collect();
        Line { number, text, words, section, is_heading: heading.is_some(), sentences }
    };
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).filter(|(_, text)| !trim(text).is_empty()).map(read).collect()
}

impl Line<'_> {
    pub fn error(&self, error: LineError) -> LogError {
        LogError::Line { number: self.number, text: trim(self.text).into(), error }
    }
}
