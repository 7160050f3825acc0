//! A strategy against every bomb, or a sample: the summary, the heat map and the ranking.

mod bounds;
mod budgeted;
mod heat_map;
mod patches;
mod ranking;
mod recorded;
mod sample;
mod summary;
mod tree;

pub use bounds::JumpBounds;
pub use budgeted::{Budget, BudgetedSweep};
pub use heat_map::{BombResult, HeatMap, Scale};
pub use ranking::{Claim, Entry, Measure, Ranking};
pub use sample::sample;
pub use summary::Summary;
pub use tree::{Sweep, sweep};
