//! The formats that name or record a game: parameters, links and the protocol.

mod field;
#[cfg(any(bindings, test))]
mod free_text;
mod link;
mod lists;
#[cfg(any(bindings, test))]
mod marks;
#[cfg(any(bindings, test))]
mod opened;
#[cfg(any(bindings, test))]
mod page_link;
mod param_error;
mod params;
#[cfg(any(cli, fuzzing))]
mod prompt;
#[cfg(any(cli, analysis))]
mod protocol;
mod reader;
mod secret;
#[cfg(any(bindings, test))]
mod sent_result;
mod source;
mod writer;

pub use field::{
    Field, FieldError, plain_integer, read_count, read_size, read_window, read_window_of,
};
#[cfg(any(analysis, test))]
pub use link::repair_link;
#[cfg(any(bindings, test))]
pub use link::unescape_html;
pub use link::{LINK_VERSION, MAX_LINK_BYTES, LinkError};
#[cfg(any(bindings, test))]
pub use lists::read_answer;
#[cfg(any(bindings, test))]
pub use marks::{LONGEST_LABEL, MOST_MARKS, Mark, MarksError, read_marks};
pub use param_error::{ParamError, ParamErrorKind};
pub use params::{Param, Params};
#[cfg(cli)]
pub use prompt::Prompt;
#[cfg(any(cli, fuzzing))]
pub use prompt::{ProtocolError, ProtocolReader};
#[cfg(any(cli, analysis))]
pub use protocol::{LONGEST_LINE, opening_lines};
pub use reader::MAX_ID_LENGTH;
#[cfg(any(bindings, test))]
pub use sent_result::DamagedResult;
#[cfg(analysis)]
pub use source::SourceLanguage;
pub use source::{guess_language, guess_variant};
#[cfg(any(cli, analysis))]
pub use writer::write_bomb;
#[cfg(any(bindings, test))]
pub use {
    opened::Opened,
    page_link::{Layer, PageLink, View, read_layers},
};
