//! A bot's own numbers: which of them are its limits, and the first turn at which those are wrong.
//!
//! Only the files in `recorders/` know a language. The rest works from how the numbers move against
//! the true search area, and a name only ever breaks a tie.

mod debug_text;
mod fault;
mod limits;
mod polygon;
mod recording;
mod side;
mod tracker;

pub use debug_text::read_values;
pub use fault::{Fault, FaultKind, Wrong};
pub use limits::Limits;
pub use recording::Recording;
pub use side::Side;

/// A bot's named numbers at one jump, such as `lo[0]` and `self.left`.
pub type Values = Vec<(String, f64)>;

/// The most values that are kept of one turn.
pub const MOST_VALUES: usize = 200;

/// The longest name that is kept, in bytes.
pub const LONGEST_NAME: usize = 60;
