//! What the lines of a pasted log were taken to mean, and why it gives no game.

use std::fmt::{Display, Formatter, Result};

use super::phrases::{Counted, Grouped, Quoted, either};
use crate::game::{Bomb, Outcome};
use crate::text::{LONGEST_LOG, LineError, LogError, LogLine, Meaning, joined};

/// A line that was skipped has none.
pub fn meaning(line: &LogLine) -> Option<String> {
    (!line.meanings.is_empty()).then(|| joined(&line.meanings, ", "))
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
            Self::Lacks(words) => {
                let names: Vec<_> = words.iter().map(|word| word.name()).collect();
                write!(f, "the log does not give the {}", either(&names))
            }
            Self::Given(error) => error.fmt(f),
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
