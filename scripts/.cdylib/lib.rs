//! Links the crate, whose exports become this library's. See Cargo.toml.

use shadows_of_the_knight as _;
