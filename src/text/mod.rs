//! The formats that name or record a game: words, links, the protocol and pasted logs.

mod field;
mod link;
mod lists;
mod log;
#[cfg(not(target_arch = "wasm32"))]
mod prompt;
mod protocol;
mod secret;
mod setup;
mod source;
mod word_error;
mod words;

pub use field::{Field, FieldError, plain_integer, read_count, read_size, read_window};
pub use link::{LINK_VERSION, LONGEST_LINK, LinkError};
pub use lists::{joined, read_answer};
pub use log::{Ending, LONGEST_LOG, LineError, LogError, LogLine, LogReading, Meaning, read_log};
#[cfg(not(target_arch = "wasm32"))]
pub use prompt::{Prompt, ProtocolError, ProtocolReader};
pub use protocol::{LONGEST_LINE, opening_lines};
pub use setup::{Mode, Setup, write_bomb};
pub use source::{guess_language, guess_variant};
pub use word_error::{WordError, WordErrorKind};
pub use words::{Word, Words};
