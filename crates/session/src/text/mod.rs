//! The formats that name or record a game: parameters and links.

mod field;
mod free_text;
mod link;
mod lists;
mod marks;
mod opened;
mod page_link;
mod param_error;
mod params;
mod reader;
mod secret;
mod sent_result;
mod writer;

pub use field::{
    Field, FieldError, parse_plain_integer, parse_count, parse_size, parse_window, parse_window_in,
};
pub use link::repair_link;
pub use link::unescape_html;
pub use link::{LINK_VERSION, LinkError, MAX_LINK_BYTES};
pub use lists::parse_answer;
pub use marks::{MAX_LABEL_LENGTH, MAX_MARKS, Mark, MarksError, parse_marks};
pub use param_error::{ParamError, ParamErrorKind};
pub use params::{Param, Params};
pub use reader::MAX_ID_LENGTH;
pub use sent_result::DamagedResult;
pub use writer::write_bomb;
pub use {
    opened::Opened,
    page_link::{Layer, PageLink, View, parse_layers},
};
