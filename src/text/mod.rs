//! The formats that name or record a game: words, links, the protocol and pasted logs.

mod field;
mod link;
mod lists;
mod log;
mod marks;
#[cfg(not(target_arch = "wasm32"))]
mod prompt;
mod protocol;
mod reader;
mod secret;
mod setup;
mod source;
mod word_error;
mod words;

pub use field::{
    Field, FieldError, plain_integer, read_count, read_size, read_window, read_window_of,
};
pub use link::{LINK_VERSION, LONGEST_LINK, LinkError};
pub use lists::{joined, read_answer};
pub use log::{Ending, LONGEST_LOG, LineError, LogError, LogLine, LogReading, Meaning, read_log};
pub use marks::{LONGEST_LABEL, MOST_MARKS, Mark, MarksError, read_marks};
#[cfg(not(target_arch = "wasm32"))]
pub use prompt::{Prompt, ProtocolError, ProtocolReader};
pub use protocol::{LONGEST_LINE, opening_lines};
pub use setup::{Mode, Score, Setup, write_bomb};
pub use source::{guess_language, guess_variant};
pub use word_error::{WordError, WordErrorKind};
pub use words::{Word, Words};
