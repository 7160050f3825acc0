//! What a bot did, as the page's sandbox or a process reports it.

use serde::{Deserialize, Serialize};

use super::{Activity, Exit, Mistake, Trial};

/// Each text is in a piece of any length.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum BotEvent {
    /// It asked for a turn's input.
    Read,
    /// It wrote to standard output.
    Print {
        text: String,
    },
    /// It wrote to standard error.
    Debug {
        text: String,
    },
    /// The same, with so many bytes dropped from the middle.
    LongDebug {
        start: String,
        dropped: usize,
        end: String,
    },
    /// Its numbers, as it ended one more line of standard output.
    Values {
        values: Vec<(String, f64)>,
    },
    /// This turn has taken so long.
    Clock {
        milliseconds: f64,
    },
    /// Its time ran out, which was `limit` milliseconds.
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
    /// It took more memory than CodinGame allows.
    OutOfMemory,
    Threw {
        error: String,
        line: Option<u32>,
    },
    /// Its interpreter broke down, and can play no more games.
    Crashed {
        error: String,
    },
    MissedImport {
        name: String,
        line: Option<u32>,
    },
}

impl Trial {
    /// Takes in what the bot did. After a read, it gives the bot's input, unless the game is over.
    pub fn apply(&mut self, event: &BotEvent) -> Option<String> {
        match event {
            BotEvent::Read => return self.next_turn(),
            BotEvent::Print { text } => self.print(text),
            BotEvent::Debug { text } => self.debug(text),
            BotEvent::LongDebug { start, dropped, end } => self.long_debug(start, *dropped, end),
            BotEvent::Values { values } => self.note(values),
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
            BotEvent::Crashed { error } => self.crash(error),
            BotEvent::MissedImport { name, line } => {
                self.stop(Mistake::MissingImport(name.clone(), *line));
            }
        }
        None
    }
}
