//! The basic types: windows, buildings, variants and hints.

mod building;
mod hint;
mod name;
mod rectangle;
mod variant;
mod window;

pub use building::{Building, SizeError};
pub use hint::Hint;
pub use name::{UnknownName, find_by_name, strip_zero_width, trim};
pub use rectangle::Rectangle;
pub use variant::Variant;
pub use window::Window;
