//! The puzzle's nouns: windows, buildings, variants and hints.

mod building;
mod hint;
mod name;
mod rectangle;
mod variant;
mod window;

pub use building::{Building, SizeError};
pub use hint::Hint;
#[cfg(any(cli, bindings))]
pub use name::{strip_zero_width, trim};
pub use name::{UnknownName, find_by_name, joined};
pub use rectangle::Rectangle;
pub use variant::Variant;
pub use window::Window;
