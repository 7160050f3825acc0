//! Parses a pasted log into a game: CodinGame's console, a protocol transcript, or a list of jumps.
//!
//! `console` or `transcript` reads the lines into a `ParsedLog`, and `rebuild` replays that.

mod console;
mod line;
mod parsed;
mod reading;
mod rebuild;
mod sentence;
mod tail;
mod transcript;
mod words;

pub use self::reading::read_log;
use knight_core::game::{Answer, Bomb, HintError, OfficialLevel, Outcome, Replay};
use knight_core::grid::{Building, Hint, Window};
use knight_session::text::{Param, ParamError, ParamErrorKind};

/// The longest log, in bytes.
pub const MAX_LOG_BYTES: usize = 1_000_000;

/// The result of parsing a log. After an error, the fields hold what was parsed before it.
#[derive(Clone, Debug)]
pub struct LogReading {
    /// The lines that were used, and the first of those that were skipped, in order.
    pub lines: Vec<LogLine>,
    /// How many lines were not understood, blank ones aside.
    pub skipped: usize,
    /// The parameters of the level that the log leaves open.
    pub open: Vec<Param>,
    /// The official levels on which this game could have been played.
    pub fits: Vec<&'static OfficialLevel>,
    pub game: Result<Replay, LogError>,
    /// The last jump, if it may have found the bomb and the log does not say.
    pub possible_win: Option<Window>,
    pub ending: Option<Ending>,
    /// Whether the log may begin in mid-game.
    pub is_tail: bool,
    /// If the console numbers its frames: the first jump's turn, the last jump's, and the total.
    pub numbers: Option<[u32; 3]>,
    /// The single row or column that the last jump passed over, if the hint points back to it.
    pub skipped_line: Option<SkippedLine>,
    /// The number of jumps in the log.
    pub jumps: usize,
    /// By step, what the bot wrote while it chose that jump. A last turn with no jump may add one.
    pub debug: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkippedLine {
    pub is_column: bool,
    pub line: i32,
    /// Whether the previous jump passed over the same line.
    pub is_again: bool,
}

/// How a log says that its game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    TooLate,
    Timeout,
    /// Holds what the bot printed in place of a jump.
    Invalid(String),
    /// The jump left the building. `windows` is the building's size on the axis that was exceeded.
    Outside {
        is_across: bool,
        windows: u32,
    },
    /// The log uses every turn, and gives no result for the last jump.
    NoTurnsLeft,
}

impl Ending {
    /// Whether the last turn made no jump, so that its frame repeats the one before.
    fn is_without_jump(&self) -> bool {
        matches!(self, Self::Timeout | Self::Invalid(_) | Self::Outside { .. })
    }
}

/// One line of a log, and what it was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// From 1.
    pub number: usize,
    /// The line's first 200 characters, which may not be safe to print.
    pub text: String,
    /// Empty for a skipped line.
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
    /// The line would be the last jump, but this number is not an integer.
    NotAnInteger(String),
    Ending(Ending),
    Debug,
    /// The bot's printed jump, when a console sentence already reports that move.
    Output,
    /// A heading of the console, or the number of one of its frames.
    Frame,
    /// The replay needs a hint before or after this jump, and the log has none.
    Assumed(Hint),
}

/// Why a log gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogError {
    TooLong,
    NoJumps,
    /// The parameters that must be given before there is a game.
    Lacks(Vec<Param>),
    Param(ParamError),
    Line {
        number: usize,
        text: String,
        error: LineError,
    },
}

/// What is wrong with one line of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    /// This and `TwoHints` hold the number of the conflicting line.
    TwoJumps(usize),
    TwoHints(usize),
    SeveralJumps,
    /// A move does not start from the knight's window. Holds that window.
    Elsewhere(Window),
    NoHint,
    AfterTheEnd(Outcome),
    /// The line's answer is wrong for the level's bomb. Holds the bomb and the correct answer.
    OtherAnswer(Bomb, Answer),
    Outside(Building),
    Hint(HintError),
    Level(ParamErrorKind),
}
