//! Solver and referee for CodinGame's puzzle "Shadows of the Knight".
//!
//! A knight jumps between the windows of a [`Building`] to find a bomb. Before each jump he gets a
//! [`Hint`]: the bomb's direction, or whether his last jump took him nearer. A [`Solver`] turns
//! hints into jumps, and a [`Referee`] gives the hints and decides the game.
//!
//! ```
//! use shadows_of_the_knight::{Level, Outcome, Referee, Solver, Strategy};
//!
//! let level = Level::official("ep2-so-many-windows")?;
//! let mut referee = Referee::new(level);
//! let mut solver = Solver::new(level.variant(), level.building(), level.start(), Strategy::Best)?;
//! while let Some(hint) = referee.hint() {
//!     referee.jump(solver.next_move(hint)?)?;
//! }
//! assert_eq!(referee.replay().outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `cargo doc` sees the public interface alone, so that is where its documentation is checked.
#![cfg_attr(doc, deny(missing_docs))]

#[cfg(feature = "analysis")]
mod analysis;
mod area;
mod game;
mod grid;
mod playback;
mod strategy;
mod text;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod wasm;

pub use area::SearchArea;
pub use game::{Bomb, HintError, JumpError, Level, LevelError, Outcome, Referee, Replay};
pub use grid::{Building, Hint, SizeError, UnknownName, Variant, Window};
pub use strategy::{Solver, SolverError, Strategy};

/// What the `knight` command, the tests and the benchmarks share with the library. It is no part
/// of the public interface, and may change in any release.
#[cfg(not(doc))]
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "analysis")]
    pub use crate::analysis::*;
    pub use crate::area::*;
    pub use crate::game::*;
    pub use crate::grid::*;
    pub use crate::playback::*;
    pub use crate::strategy::*;
    pub use crate::text::*;
}
