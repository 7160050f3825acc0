//! Text in and out: the words that name a game, links, the protocol, and sentences about a game.

mod field;
mod link;
mod lists;
#[cfg(feature = "analysis")]
mod log;
pub mod narration;
mod protocol;
mod secret;
mod setup;
mod words;

pub use field::{FieldError, plain_integer, read_count, read_size, read_window};
pub use link::{LONGEST_LINK, LinkError};
pub use lists::read_answer;
#[cfg(feature = "analysis")]
pub use log::{LONGEST_LOG, LineError, LogError, LogLine, LogReading, read_log};
pub use protocol::{LONGEST_LINE, Prompt, ProtocolError, ProtocolReader, opening_lines};
pub use setup::{Mode, Setup, WordError, write_bomb};
pub use words::{Word, Words};
