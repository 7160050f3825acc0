//! The formats that name or record a game: parameters and links.

mod field;
mod free_text;
mod link;
mod lists;
mod marks;
mod obfuscation;
mod opened;
mod page_link;
mod param_error;
mod params;
mod parser;
mod sent_result;
mod writer;

pub use field::{
    Field, FieldError, parse_count, parse_plain_integer, parse_size, parse_window, parse_window_in,
};
pub use link::{LINK_VERSION, LinkError, MAX_LINK_BYTES, repair_link, unescape_html};
pub use lists::parse_answer;
pub use marks::{MAX_LABEL_LENGTH, MAX_MARKS, Mark, MarksError, parse_marks};
pub use opened::Opened;
pub use page_link::{Layer, PageLink, View, parse_layers};
pub use param_error::{ParamError, ParamErrorKind};
pub use params::{Param, Params};
pub use parser::MAX_ID_LENGTH;
pub use sent_result::DamagedResult;
pub use writer::write_bomb;
