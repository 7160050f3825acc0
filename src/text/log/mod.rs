//! A pasted log as a game: CodinGame's console, a protocol transcript, or a list of jumps.
//!
//! `line` finds what one line says, `story` puts the lines in order, and `rebuild` plays them.

mod line;
mod rebuild;
mod story;

use super::{Word, WordError, Words};
use crate::game::{HintError, OfficialLevel, Replay};
use crate::grid::{Building, Grouped, Quoted, Window, either, printable};
use story::ParsedLog;

/// The longest log, in bytes.
pub const LONGEST_LOG: usize = 1_000_000;

/// Skipped lines are listed so that a mistyped jump does not vanish unseen, but a bot may write
/// thousands.
const LISTED_SKIPS: usize = 300;

/// All that a log gave, however far the reading got.
#[derive(Clone, Debug)]
pub struct LogReading {
    /// The lines that were used, and the first of those that were skipped, in order.
    pub lines: Vec<LogLine>,
    /// How many lines were skipped, blank ones aside.
    pub skipped: usize,
    /// The words of the level that the log leaves open.
    pub open: Vec<Word>,
    /// The official levels on which this game could have been played.
    pub fits: Vec<&'static OfficialLevel>,
    pub game: Result<Replay, LogError>,
}

impl LogReading {
    /// The last jump, if it may have found the bomb and the log does not say.
    pub fn possible_win(&self) -> Option<Window> {
        let mut referee = self.game.as_ref().ok()?.referee_at(usize::MAX);
        referee.tell_found().ok()?;
        referee.replay().bomb()
    }
}

/// One line of a log, and what it was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// A line that was skipped has none.
    pub meaning: Option<String>,
}

/// Why a log gives no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LogError {
    #[error("this log is longer than {} bytes: paste one game", Grouped(LONGEST_LOG as u64))]
    TooLong,
    #[error("no line holds a jump, such as \"3 6\" or \"moved from window (2,4) to window (3,6)\"")]
    NoJumps,
    /// The words that must be given before there is a game.
    #[error("the log does not give the {}", listed(.0))]
    Lacks(Vec<Word>),
    #[error(transparent)]
    Given(#[from] WordError),
    #[error("line {number}, {}: {fault}", Quoted(.text))]
    Line { number: usize, text: String, fault: LineError },
}

/// What is wrong with one line of a log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error(
        "this and line {0} could each be the jump of one turn: remove the one that is debug output"
    )]
    TwoJumps(usize),
    #[error("this and line {0} give different hints, with no jump between them")]
    TwoHints(usize),
    #[error(
        "this could be several jumps or debug output: remove it, or put each jump on its own line"
    )]
    SeveralJumps,
    #[error("the knight is on {0} by then: a line may be missing, or a second game begins here")]
    Elsewhere(Window),
    #[error("no hint comes before this jump: add the hint, or give the bomb")]
    NoHint,
    #[error("the game was over before this jump: {0}")]
    AfterTheEnd(&'static str),
    #[error("{0} would answer {1} here")]
    OtherAnswer(String, &'static str),
    #[error("this answers a jump outside a {0} building: check the size")]
    Outside(Building),
    #[error(transparent)]
    Hint(HintError),
    #[error("{0}")]
    Level(String),
}

fn listed(words: &[Word]) -> String {
    either(&words.iter().map(|word| word.name()).collect::<Vec<_>>())
}

/// Reads `text`. The `given` words supply what it leaves open, and never override what it says.
pub fn read_log(text: &str, given: &Words) -> LogReading {
    let mut reading = LogReading {
        lines: Vec::new(),
        skipped: 0,
        open: Vec::new(),
        fits: Vec::new(),
        game: Err(LogError::TooLong),
    };
    if text.len() > LONGEST_LOG {
        return reading;
    }
    let lines = line::split(text);
    let mut story = ParsedLog::default();
    reading.game = story.read(&lines).and_then(|()| {
        reading.open = story.open_words();
        reading.fits = rebuild::official_fits(&story);
        rebuild::game(&story, given)
    });
    let mut meanings = story.meanings;
    for line in lines {
        let meaning = meanings.remove(&line.number);
        reading.skipped += usize::from(meaning.is_none());
        if meaning.is_some() || reading.skipped <= LISTED_SKIPS {
            let text = line.text.chars().take(200).map(printable).collect();
            reading.lines.push(LogLine { number: line.number, text, meaning });
        }
    }
    reading
}
