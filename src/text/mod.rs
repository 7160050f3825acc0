//! The formats that name or record a game: words, links, the protocol and pasted logs.

mod field;
mod link;
mod lists;
#[cfg(any(analysis, test))]
mod log;
#[cfg(any(bindings, test))]
mod marks;
#[cfg(any(cli, fuzzing))]
mod prompt;
#[cfg(any(cli, analysis))]
mod protocol;
mod reader;
mod secret;
mod setup;
#[cfg(any(bindings, test))]
mod source;
mod word_error;
mod words;

pub use field::{
    Field, FieldError, plain_integer, read_count, read_size, read_window, read_window_of,
};
pub use link::{LINK_VERSION, LONGEST_LINK, LinkError};
#[cfg(bindings)]
pub use link::{repair_link, unescape_html};
#[cfg(any(bindings, test))]
pub use lists::read_answer;
#[cfg(any(analysis, test))]
pub use log::{Ending, LONGEST_LOG, LineError, LogError, LogLine, LogReading, Meaning, read_log};
#[cfg(any(bindings, test))]
pub use marks::{LONGEST_LABEL, MOST_MARKS, Mark, MarksError, read_marks};
#[cfg(any(cli, fuzzing))]
pub use prompt::{Prompt, ProtocolError, ProtocolReader};
#[cfg(any(cli, analysis))]
pub use protocol::{LONGEST_LINE, opening_lines};
#[cfg(any(cli, analysis))]
pub use setup::write_bomb;
pub use setup::{Mode, Score, Setup};
#[cfg(any(bindings, test))]
pub use source::{guess_language, guess_variant};
pub use word_error::{WordError, WordErrorKind};
pub use words::{Word, Words};
