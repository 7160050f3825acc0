//! The crate as a cdylib alone, from which each wasm is linked. `Cargo.toml` says why.

use shadows_of_the_knight as _;
