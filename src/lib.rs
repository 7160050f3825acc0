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
//!
//! To try a strategy of your own, implement [`Method`]. [`Referee::play`] plays one game with it,
//! and [`sweep()`] plays it against every bomb.

#![warn(missing_docs)]
// The tests take in what the bindings call, but not the bindings themselves.
#![cfg_attr(test, allow(dead_code, unused_imports))]

mod area;
#[cfg(any(analysis, test))]
mod class;
#[cfg(cli)]
mod cli;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod game;
mod grid;
#[cfg(any(cli, analysis))]
mod judge;
#[cfg(any(analysis, test))]
mod log;
#[cfg(any(cli, bindings))]
mod playback;
#[cfg(any(cli, analysis))]
mod review;
mod strategy;
mod sweep;
#[cfg(any(cli, bindings))]
mod text;
#[cfg(any(cli, analysis))]
mod values;
#[cfg(bindings)]
mod wasm;
mod wording;

// They sit beside their data, and are part of the crate so that they can reach its private items.
#[cfg(all(test, cli))]
#[path = "../tests/core/mod.rs"]
#[warn(dead_code, unused_imports)]
mod tests;

pub use area::SearchArea;
#[cfg(cli)]
#[doc(hidden)]
pub use cli::run_command_line;
pub use game::{
    Bomb, Floor, HintError, JumpError, Level, LevelError, Outcome, Referee, Replay, Search,
};
pub use grid::{Building, Hint, SizeError, UnknownName, Variant, Window};
pub use strategy::{Method, Solver, SolverError, Strategy};
pub use sweep::{Summary, sweep};
