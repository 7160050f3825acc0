//! Every sentence for a person, made from the data of the other modules. Errors get their
//! `Display` here too.
//!
//! The one exception is each strategy's description, which stands on its line of the list in
//! `strategy/mod.rs`.

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#[warn(dead_code, unused_imports)]
pub mod command_line;
pub mod diagnosis;
mod errors;
pub mod game;
pub mod judge;
pub mod ladder;
pub mod log;
pub mod moves;
pub mod options;
mod phrases;
#[cfg(not(target_arch = "wasm32"))]
mod protocol;
pub mod review;
pub mod sweep;
mod terms;
mod words;

pub use phrases::printable;
pub use terms::Terms;
