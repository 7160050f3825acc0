//! The built-in strategies, one to a file, and the solver that runs them.

mod best;
mod bisect;
mod catalogue;
mod centroid;
mod gangrene;
mod kameleono;
mod kennedy;
mod method;
mod mirror;
mod polygon;
mod solver;

pub use best::guarantee;
pub use catalogue::Strategy;
pub use method::{Belief, Method};
pub use solver::{Solver, SolverError, play};
