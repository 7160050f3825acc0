use super::MOST_DEBUG;
use crate::game::{Outcome, Referee};
use crate::grid::{Building, Grouped, Quoted, Window, printable, trim};
use crate::text::{LONGEST_LINE, plain_integer};

const USE_STANDARD_ERROR: &str =
    "Standard output is for jumps alone: write the rest to standard error";

/// What a bot did wrong. Each message goes on from "In turn 3 the bot".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("printed {}, which looks like debug text. {USE_STANDARD_ERROR}", Quoted(.0))]
    DebugText(String),
    #[error("printed an empty line. {USE_STANDARD_ERROR}")]
    EmptyLine,
    #[error(
        "printed two lines in one turn: {} and then {}. Print one jump, then read the next hint",
        Quoted(.0), Quoted(.1)
    )]
    TwoLines(String, String),
    #[error(
        "printed {}, where {} is not an integer. Print whole numbers: check each division",
        Quoted(.0), Quoted(.1)
    )]
    NotAnInteger(String, String),
    #[error("printed {}. A jump is two integers with a space between them, as in \"3 5\"", Quoted(.0))]
    Misshapen(String),
    #[error("printed {} with no line end after it. End each jump with one", Quoted(.0))]
    NoLineEnd(String),
    #[error("printed a line of more than {} bytes: {}", Grouped(LONGEST_LINE as u64), Quoted(.0))]
    LongLine(String),
    #[error("wrote more than {} bytes to standard error, and was stopped", Grouped(MOST_DEBUG as u64))]
    Flood,
    #[error("printed {}, which is outside the building, where {}", Quoted(.0), .1.ranges())]
    Outside(String, Building),
    #[error(
        "printed {} again, and kept to it until the turns ran out: {times} times in a row{}. Check how it rounds, that its limits step past a window that it has tried, and that it updates its own position",
        Quoted(.line), only_left(*.last_window)
    )]
    Stuck { line: String, times: usize, last_window: Option<Window> },
    #[error(
        "read more input before it printed a jump. After the three opening lines, each turn has one hint"
    )]
    ReadAgain,
    /// Holds the time limit, in milliseconds.
    #[error(
        "gave no answer within {} ms. It may be slow, in an endless loop, or holding its output back: flush after each jump",
        Grouped((*.0).into())
    )]
    Late(u32),
    /// Holds how it exited, such as "with status 1", where that is known.
    #[error("exited{} before the game was over", .0.as_ref().map_or(String::new(), |how| format!(" {how}")))]
    Exited(Option<String>),
    /// Holds the error and the line of the bot's code.
    #[error("threw an error{}: {}", at_line(*.1), first_line(.0))]
    Threw(String, Option<u32>),
    #[error(
        "imported {}{}, which the browser lacks. To use any library, run the bot on your own machine with knight judge",
        Quoted(.0), at_line(*.1)
    )]
    MissingImport(String, Option<u32>),
}

fn at_line(line: Option<u32>) -> String {
    line.map_or(String::new(), |line| format!(" at line {line}"))
}

fn only_left(window: Option<Window>) -> String {
    window.map_or(String::new(), |window| format!(", with only {window} left"))
}

fn first_line(error: &str) -> String {
    let line = error.lines().next().unwrap_or_default().trim_end_matches('.');
    line.chars().take(200).map(printable).collect()
}

impl Mistake {
    /// Its name in `knight judge --json`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::DebugText(_) | Self::EmptyLine => "debug-text",
            Self::TwoLines(..) => "two-lines",
            Self::NotAnInteger(..) => "not-an-integer",
            Self::Misshapen(_) | Self::NoLineEnd(_) => "malformed",
            Self::LongLine(_) | Self::Flood => "too-much-output",
            Self::Outside(..) => "outside",
            Self::Stuck { .. } => "stuck",
            Self::ReadAgain | Self::Late(_) => "no-answer",
            Self::Exited(_) | Self::Threw(..) | Self::MissingImport(..) => "exited",
        }
    }

    /// The line of the bot's code that failed, where that is known.
    pub const fn line(&self) -> Option<u32> {
        match self {
            Self::Threw(_, line) | Self::MissingImport(_, line) => *line,
            _ => None,
        }
    }

    /// The mistake in a game that kept to the protocol. `last_line` made its last jump.
    pub(super) fn shown_by(referee: &Referee, last_line: &str) -> Option<Self> {
        let replay = referee.replay();
        let area = referee.search_area();
        let jumps = replay.jumps();
        let times = jumps.iter().rev().take_while(|jump| Some(*jump) == jumps.last()).count();
        match replay.outcome()? {
            Outcome::Outside => Some(Self::Outside(last_line.into(), replay.level().building())),
            Outcome::OutOfTurns if times >= 3 => {
                let last_window = area.iter().next().filter(|_| area.windows() == 1);
                Some(Self::Stuck { line: last_line.into(), times, last_window })
            }
            _ => None,
        }
    }
}

/// A bot's answer. Only space may vary: a bot that passes here must pass on CodinGame too.
pub fn read_jump(line: &str) -> Result<Window, Mistake> {
    let line = trim(line);
    let integer = |word: &str| plain_integer(word).filter(|_| word.is_ascii());
    if let [x, y] = line.split_ascii_whitespace().collect::<Vec<_>>()[..]
        && let (Some(x), Some(y)) = (integer(x), integer(y))
    {
        return Ok(Window::new(x, y));
    }
    let words = line.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    Err(if line.is_empty() {
        Mistake::EmptyLine
    } else if !(1..=2).contains(&words.len()) || !words.iter().all(|word| is_numeric(word)) {
        Mistake::DebugText(line.into())
    } else if let Some(word) = words.iter().find(|word| integer(word).is_none()) {
        Mistake::NotAnInteger(line.into(), (*word).into())
    } else {
        Mistake::Misshapen(line.into())
    })
}

/// Whether `word` is what some language prints for a number, or for one that went missing.
fn is_numeric(word: &str) -> bool {
    let digits = word.trim_start_matches(['-', '−', '+']);
    let is_decimal = digits.starts_with(|c: char| c.is_ascii_digit() || c == '.')
        && digits.contains(|c: char| c.is_ascii_digit())
        && digits.chars().all(|c| c.is_ascii_digit() || ".eE+-/".contains(c));
    let stand_ins = ["nan", "inf", "infinity", "undefined", "null", "none", "nil"];
    is_decimal || stand_ins.iter().any(|name| digits.eq_ignore_ascii_case(name))
}
