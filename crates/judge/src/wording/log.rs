//! What the lines of a pasted log were taken to mean, and why it gives no game.

use itertools::Itertools;
use std::fmt::{Display, Formatter, Result};

use crate::log::{
    Ending, LONGEST_LOG, LineError, LogError, LogLine, LogReading, Meaning, SkippedLine,
};
use knight_core::format::{Counted, Grouped, Quoted, either, printable};
use knight_core::game::{Bomb, Outcome};

/// A line that was skipped has none.
pub fn meaning(line: &LogLine) -> Option<String> {
    (!line.meanings.is_empty()).then(|| line.meanings.iter().join(", "))
}

/// Why the game was lost, where the parameters of its replay cannot hold that.
pub fn ending(reading: &LogReading) -> Option<String> {
    let is_whole = !reading.is_tail && reading.game != Err(LogError::NoJumps);
    let turn =
        if is_whole { format!("turn {}", reading.jumps + 1) } else { "its last turn".into() };
    Some(match reading.ending.as_ref()? {
        Ending::Timeout => format!(
            "Lost on time: in {turn} the bot gave no jump. It may be too slow, have crashed, or be \
             waiting for more input than the one hint."
        ),
        Ending::Invalid(output) if output.parse::<f64>().is_ok() && output.contains('.') => {
            format!(
                "Lost by invalid output: in {turn} the bot printed {}, which is not an integer. Print whole numbers: check each division.",
                Quoted(output)
            )
        }
        Ending::Invalid(output) => format!(
            "Lost by invalid output: in {turn} the bot printed {}. Print two integers with one \
             space between them, for a window of the building, and write all else to standard error.",
            Quoted(output)
        ),
        Ending::Outside { is_across, windows } => {
            let (side, axis) = if *is_across { ("wide", 'x') } else { ("high", 'y') };
            format!(
                "Lost by a jump outside: in {turn} the bot left a building {windows} {side}, where {axis} runs from 0 to {}.",
                windows.saturating_sub(1)
            )
        }
        Ending::TooLate if reading.is_tail => format!(
            "Lost: the turns ran out.{} Paste all of the console to find the cause.",
            tail(reading)
        ),
        Ending::NoTurnsLeft => "Lost: the log uses every turn, and does not say that the bomb was \
            found. It has no hint for the last jump, so the replay assumes the least helpful one."
            .into(),
        Ending::Won | Ending::TooLate => return None,
    })
}

/// Why there is no replay.
pub fn error(reading: &LogReading) -> Option<String> {
    Some(match reading.game.as_ref().err()? {
        LogError::NoJumps if reading.ending.is_some() => {
            "for a replay, paste the frames before this verdict too".into()
        }
        error => error.to_string(),
    })
}

/// What the last jumps show. Each sentence has a space before it.
fn tail(reading: &LogReading) -> String {
    let turns = match reading.numbers {
        Some([first, last, all]) if first < last => {
            format!(" These are turns {first} to {last} of {all}.")
        }
        Some([_, last, all]) => format!(" This is turn {last} of {all}."),
        None => String::new(),
    };
    let Some(SkippedLine { is_column, line, is_again }) = reading.skipped_line else {
        return turns;
    };
    let name = if is_column { "column" } else { "row" };
    match is_again {
        true => format!("{turns} The knight bounces over {name} {line}, where the bomb is."),
        false => {
            format!("{turns} The last jump went over {name} {line}, and the hint points back.")
        }
    }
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
            Self::Ending(Ending::Outside { .. }) => f.write_str("a jump outside"),
            Self::Debug => f.write_str("debug text"),
            Self::Output => f.write_str("the bot's output"),
            Self::Frame => f.write_str("the console's own"),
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
