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

#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
mod bindings;

#[doc(inline)]
pub use knight_core::sweep::sweep;
#[doc(inline)]
pub use knight_core::{
    Bomb, Building, Floor, Hint, HintError, JumpError, Level, LevelError, Method, Outcome, Referee,
    Replay, Search, SearchArea, SizeError, Solver, SolverError, Strategy, Summary, UnknownName,
    Variant, Window,
};
