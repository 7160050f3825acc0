//! A pasted log as a game: CodinGame's console, a protocol transcript, or a list of jumps.
//!
//! `line` finds what one line says, `parsed` puts the lines in order, and `rebuild` plays them.

mod line;
mod parsed;
mod rebuild;

use super::{Word, WordError, WordErrorKind, Words};
use crate::game::{Answer, Bomb, HintError, OfficialLevel, Outcome, Replay};
use crate::grid::{Building, Window};
use parsed::ParsedLog;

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
    /// Its first 200 characters, which may not be safe to print.
    pub text: String,
    /// A line that was skipped has none.
    pub meanings: Vec<Meaning>,
}

/// One thing that a line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Size {
        width: i32,
        height: i32,
    },
    Turns(u32),
    Start(Window),
    /// `number` counts from 1.
    Jump {
        number: usize,
        to: Window,
    },
    Answer(Answer),
    /// It would be the last jump, but for this number.
    NotAnInteger(String),
}

/// Why a log gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogError {
    TooLong,
    NoJumps,
    /// The words that must be given before there is a game.
    Lacks(Vec<Word>),
    Given(WordError),
    Line {
        number: usize,
        text: String,
        error: LineError,
    },
}

impl std::error::Error for LogError {}

/// What is wrong with one line of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    /// Holds the number of the other line, and so does the next.
    TwoJumps(usize),
    TwoHints(usize),
    SeveralJumps,
    /// A move begins somewhere other than on this window, where the knight is.
    Elsewhere(Window),
    NoHint,
    AfterTheEnd(Outcome),
    /// The level's bomb, and the answer that it gives in place of the line's.
    OtherAnswer(Bomb, Answer),
    Outside(Building),
    Hint(HintError),
    Level(WordErrorKind),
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
    let mut log = ParsedLog::default();
    reading.game = log.read(&lines).and_then(|()| {
        reading.open = log.open_words();
        reading.fits = rebuild::official_fits(&log);
        rebuild::game(&log, given)
    });
    for line in &lines {
        let meanings = log.meanings.remove(&line.number).unwrap_or_default();
        reading.skipped += usize::from(meanings.is_empty());
        if !meanings.is_empty() || reading.skipped <= LISTED_SKIPS {
            let text = line.text.chars().take(200).collect();
            reading.lines.push(LogLine { number: line.number, text, meanings });
        }
    }
    reading
}
