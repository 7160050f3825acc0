//! What a bot did, as the page's sandbox or a process reports it.

use serde::{Deserialize, Serialize};

use super::{Activity, Exit, Mistake, Trial, Variable};

/// Text comes in chunks of any length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum BotEvent {
    /// The bot asked for a turn's input.
    Read,
    /// Standard output.
    Print {
        text: String,
    },
    /// Standard error.
    Debug {
        text: String,
    },
    /// Standard error, with `dropped` bytes cut from the middle.
    LongDebug {
        start: String,
        dropped: usize,
        end: String,
    },
    /// The bot's variables at the end of a line of standard output.
    Values {
        values: Vec<Variable>,
        #[serde(rename = "linesRead")]
        lines_read: usize,
    },
    /// The duration of the current turn.
    Clock {
        milliseconds: f64,
    },
    /// The turn timed out after `limit` milliseconds.
    Late {
        limit: u32,
        activity: Activity,
    },
    Exited {
        status: Option<i32>,
    },
    Signalled {
        signal: String,
    },
    ClosedOutput,
    /// The bot used more memory than CodinGame allows.
    OutOfMemory,
    Threw {
        error: String,
        line: Option<u32>,
    },
    /// The interpreter crashed, and can play no more games.
    Crashed {
        error: String,
    },
    /// The interpreter crashed because the bot overflowed the browser's stack.
    StackOverflow,
    MissedImport {
        name: String,
        line: Option<u32>,
    },
}

impl Trial {
    /// Applies an event. After a read, returns the bot's input, unless the game is over.
    pub fn apply(&mut self, event: &BotEvent) -> Option<String> {
        match event {
            BotEvent::Read => return self.next_turn(),
            BotEvent::Print { text } => self.print(text),
            BotEvent::Debug { text } => self.debug(text),
            BotEvent::LongDebug { start, dropped, end } => self.long_debug(start, *dropped, end),
            BotEvent::Values { values, lines_read } => self.record_values(values, *lines_read),
            BotEvent::OutOfMemory => self.stop(Mistake::OutOfMemory),
            BotEvent::Clock { milliseconds } => self.clock(*milliseconds),
            BotEvent::Late { limit, activity } => self.stop(Mistake::Late(*limit, *activity)),
            BotEvent::Exited { status } => {
                self.stop(Mistake::Exited(status.map_or(Exit::Unknown, Exit::Status)));
            }
            BotEvent::Signalled { signal } => {
                self.stop(Mistake::Exited(Exit::Signal(signal.clone())));
            }
            BotEvent::ClosedOutput => self.stop(Mistake::Exited(Exit::OutputClosed)),
            BotEvent::Threw { error, line } => self.stop(Mistake::Threw(error.clone(), *line)),
            BotEvent::Crashed { error } => self.crash(Mistake::Threw(error.clone(), None)),
            BotEvent::StackOverflow => self.crash(Mistake::StackOverflow),
            BotEvent::MissedImport { name, line } => {
                self.stop(Mistake::MissingImport(name.clone(), *line));
            }
        }
        None
    }
}
