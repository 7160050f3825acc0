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
    Field, FieldError, plain_integer, read_count, read_size, read_window, read_window_of,
};
pub use link::repair_link;
pub use link::unescape_html;
pub use link::{LINK_VERSION, LinkError, MAX_LINK_BYTES};
pub use lists::read_answer;
pub use marks::{LONGEST_LABEL, MOST_MARKS, Mark, MarksError, read_marks};
pub use param_error::{ParamError, ParamErrorKind};
pub use params::{Param, Params};
pub use reader::MAX_ID_LENGTH;
pub use sent_result::DamagedResult;
pub use writer::write_bomb;
pub use {
    opened::Opened,
    page_link::{Layer, PageLink, View, read_layers},
};
