//! The rules of the puzzle, the exact search area, the strategies, and sweeps over every bomb.
//!
//! The published crate re-exports the items at this level. Their `#[doc(hidden)]` methods, and
//! everything else in these modules, are for the other crates of this workspace.

pub mod area;
mod errors;
pub mod format;
pub mod game;
pub mod grid;
pub mod strategy;
pub mod sweep;

pub use area::SearchArea;
pub use game::{
    Bomb, Floor, HintError, JumpError, Level, LevelError, Outcome, Referee, Replay, Search,
};
pub use grid::{Building, Hint, SizeError, UnknownName, Variant, Window};
pub use strategy::{Method, Solver, SolverError, Strategy};
pub use sweep::{Summary, sweep};
