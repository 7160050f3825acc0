//! What the lines of a pasted log were taken to mean, and why it gives no game.

use std::fmt::{Display, Formatter, Result};

use super::phrases::{Counted, Grouped, Quoted, either, printable};
use crate::game::{Bomb, Outcome};
use crate::grid::joined;
use crate::log::{Ending, LONGEST_LOG, LineError, LogError, LogLine, LogReading, Meaning};

/// A line that was skipped has none.
pub fn meaning(line: &LogLine) -> Option<String> {
    (!line.meanings.is_empty()).then(|| joined(&line.meanings, ", "))
}

/// Why the game was lost, where the parameters of its replay cannot hold that.
pub fn ending(reading: &LogReading) -> Option<String> {
    let made = reading.game.as_ref().ok()?.jumps().len();
    let turn = if reading.is_tail { "its last turn".into() } else { format!("turn {}", made + 1) };
    Some(match reading.ending.as_ref()? {
        Ending::Timeout => format!(
            "Lost on time: in {turn} the bot gave no jump. It may be too slow, have crashed, or be \
             waiting for more input than the one hint."
        ),
        Ending::Invalid(output) => format!(
            "Lost by invalid output: in {turn} the bot printed {}. Print two integers with one \
             space between them, for a window of the building, and write all else to standard error.",
            Quoted(output)
        ),
        Ending::TooLate if reading.is_tail => "Lost: the turns ran out. The log may begin in \
            mid-game, and the review knows only the jumps in it: paste all of it to find the cause."
            .into(),
        Ending::NoTurnsLeft => "Lost: the log uses every turn, and does not say that the bomb was \
            found. It has no hint for the last jump, so the replay assumes the least helpful one."
            .into(),
        Ending::Won | Ending::TooLate => return None,
    })
}

/// By step, the bot's debug text, made safe to print.
pub fn debug(reading: &LogReading) -> Vec<String> {
    let safe = |c| if c == '\n' { c } else { printable(c) };
    reading.debug.iter().map(|text| text.trim_end().chars().map(safe).collect()).collect()
}

impl Display for Meaning {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Size { width, height } => write!(f, "size {width}x{height}"),
            Self::Turns(turns) => Counted((*turns).into(), "turn").fmt(f),
            Self::Start(start) => write!(f, "start {start}"),
            Self::Jump { number, to } => write!(f, "jump {number} to {to}"),
            Self::Answer(answer) => f.write_str(answer.name()),
            Self::NotAnInteger(number) => {
                write!(f, "no jump, as {} is not an integer", Quoted(number))
            }
            Self::Ending(Ending::Won) => f.write_str("a win"),
            Self::Ending(Ending::TooLate | Ending::NoTurnsLeft) => f.write_str("out of turns"),
            Self::Ending(Ending::Timeout) => f.write_str("a timeout"),
            Self::Ending(Ending::Invalid(_)) => f.write_str("invalid output"),
            Self::Assumed(hint) => write!(f, "with {hint} assumed for the hint that the log lacks"),
        }
    }
}

impl Display for LogError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::TooLong => write!(
                f,
                "this log is longer than {} bytes: paste one game",
                Grouped(LONGEST_LOG as u64)
            ),
            Self::NoJumps => f.write_str(
                "no line holds a jump, such as \"3 6\" or \"moved from window (2,4) to window \
                 (3,6)\"",
            ),
            Self::Lacks(params) => {
                let names: Vec<_> = params.iter().map(|param| param.name()).collect();
                write!(f, "the log does not give the {}", either(&names))
            }
            Self::Param(error) => error.fmt(f),
            Self::Line { number, text, error } => {
                write!(f, "line {number}, {}: {error}", Quoted(text))
            }
        }
    }
}

impl Display for LineError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::TwoJumps(other) => write!(
                f,
                "this and line {other} could each be the jump of one turn: remove the one that is \
                 debug output"
            ),
            Self::TwoHints(other) => {
                write!(f, "this and line {other} give different hints, with no jump between them")
            }
            Self::SeveralJumps => f.write_str(
                "this could be several jumps or debug output: remove it, or put each jump on its \
                 own line",
            ),
            Self::Elsewhere(knight) => write!(
                f,
                "the knight is on {knight} by then: a line may be missing, or a second game \
                 begins here"
            ),
            Self::NoHint => {
                f.write_str("no hint comes before this jump: add the hint, or give the bomb")
            }
            Self::AfterTheEnd(outcome) => {
                let cause = match outcome {
                    Outcome::Won => "the bomb was found",
                    Outcome::Outside => "the knight had left the building",
                    Outcome::OutOfTurns | Outcome::Silent => "the turns had run out",
                };
                write!(f, "the game was over before this jump: {cause}")
            }
            Self::OtherAnswer(Bomb::At(bomb), answer) => {
                write!(f, "a bomb at {bomb} would answer {} here", answer.name())
            }
            Self::OtherAnswer(_, answer) => {
                write!(f, "the evasive bomb would answer {} here", answer.name())
            }
            Self::Outside(building) => {
                write!(f, "this answers a jump outside a {building} building: check the size")
            }
            Self::Hint(error) => error.fmt(f),
            Self::Level(error) => error.fmt(f),
        }
    }
}
