//! Questions about whole games and strategies, which the embed does without.

mod sweep;

pub use sweep::{Summary, Sweep};
