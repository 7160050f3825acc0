use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use knight_core::game::{Outcome, Referee};
use knight_core::grid::{Building, Window, trim};
use knight_session::text::parse_plain_integer;

/// How a bot broke the protocol or the rules. A `String` field is the bot's output, unless noted.
/// Converting to `&str` gives the mistake's name in `knight judge --json`.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    DebugText(String),
    #[strum(serialize = "debug-text")]
    EmptyLine,
    /// One space, as from printing two empty values.
    #[strum(serialize = "malformed")]
    BlankJump,
    TwoLines {
        turn: usize,
        answer: String,
        extra: String,
    },
    NotAnInteger(String, String),
    Malformed(String),
    /// A space before the numbers, or more than one between them.
    #[strum(serialize = "malformed")]
    ExtraSpace(String),
    #[strum(serialize = "malformed")]
    OneNumber(String),
    #[strum(serialize = "malformed")]
    NoLineEnd(String),
    #[strum(serialize = "too-much-output")]
    LongLine(String),
    #[strum(serialize = "too-much-output")]
    TooMuchDebug,
    #[strum(serialize = "too-much-memory")]
    OutOfMemory,
    Outside(String, Building),
    Stuck {
        line: String,
        times: usize,
        last_window: Option<Window>,
    },
    #[strum(serialize = "no-answer")]
    ReadAgain,
    /// Holds the time limit, in milliseconds.
    #[strum(serialize = "no-answer")]
    Late(u32, Activity),
    Exited(Exit),
    /// Holds the error and the line of the bot's code.
    #[strum(serialize = "exited")]
    Threw(String, Option<u32>),
    /// The bot overflowed the browser's stack, which is smaller than CodinGame's.
    #[strum(serialize = "exited")]
    StackOverflow,
    /// Holds the name of the module and the line of the bot's code.
    #[strum(serialize = "exited")]
    MissingImport(String, Option<u32>),
}

/// What a bot was doing when its time ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    Busy,
    /// Blocked on its standard input.
    Reading,
    /// Blocked on something else: a timer, a lock, or an event loop that may want input.
    Idle,
    /// The operating system does not report it.
    Unknown,
}

/// How a bot's process ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    /// Its number and name, such as `signal 11 (SIGSEGV)`.
    Signal(String),
    /// The bot closed its standard output, and may still be running.
    OutputClosed,
    Unknown,
}

impl Mistake {
    /// The line of the bot's code that failed, where that is known.
    pub const fn line(&self) -> Option<u32> {
        match self {
            Self::Threw(_, line) | Self::MissingImport(_, line) => *line,
            _ => None,
        }
    }

    /// Whether the fault is in the search, rather than in how the bot reads, writes or runs.
    pub const fn is_search_error(&self) -> bool {
        matches!(self, Self::Outside(..) | Self::Stuck { .. })
    }

    /// Whether the bot ran out of time or of memory while it worked.
    pub fn is_resource_exhaustion(&self) -> bool {
        match self {
            Self::Late(_, activity) => matches!(activity, Activity::Busy | Activity::Unknown),
            Self::Threw(error, _) => error.contains("Invalid array length"),
            other => *other == Self::OutOfMemory,
        }
    }

    /// Whether this mistake can result from jumps that were played a turn late. A crash or a
    /// malformed line cannot.
    pub(super) const fn can_follow_from_extra_lines(&self) -> bool {
        matches!(
            self,
            Self::Outside(..)
                | Self::Stuck { .. }
                | Self::ReadAgain
                | Self::Late(..)
                | Self::Exited(Exit::Status(0) | Exit::Unknown)
        )
    }

    /// The mistake in a game that kept to the protocol. `last_line` made its last jump.
    pub(super) fn from_outcome(referee: &Referee, last_line: &str) -> Option<Self> {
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

/// A bot's answer. CodinGame trims the end of the line, and splits it at one space.
pub fn parse_jump(printed: &str) -> Result<Window, Mistake> {
    let line = trim(printed);
    let integer = |word: &str| parse_plain_integer(word).filter(|_| word.is_ascii());
    if let [x, y] = line.split_ascii_whitespace().collect::<Vec<_>>()[..]
        && let (Some(x), Some(y)) = (integer(x), integer(y))
    {
        let printed = printed.trim_end();
        let is_tight = printed.matches(char::is_whitespace).count() == 1;
        return if is_tight {
            Ok(Window::new(x, y))
        } else {
            Err(Mistake::ExtraSpace(printed.into()))
        };
    }
    let words = line.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    Err(if printed.trim_end_matches(['\r', '\n']) == " " {
        Mistake::BlankJump
    } else if line.is_empty() {
        Mistake::EmptyLine
    } else if !(1..=2).contains(&words.len()) || !words.iter().all(|word| is_numeric(word)) {
        Mistake::DebugText(line.into())
    } else if let Some(word) = words.iter().find(|word| integer(word).is_none()) {
        Mistake::NotAnInteger(line.into(), (*word).into())
    } else if words.len() == 1 {
        Mistake::OneNumber(line.into())
    } else {
        Mistake::Malformed(line.into())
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
