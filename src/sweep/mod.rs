//! A strategy against every bomb, or a sample: the summary, the heat map and the ranking.

#[cfg(any(cli, analysis))]
mod bounds;
#[cfg(any(analysis, test))]
mod budgeted;
#[cfg(any(analysis, test))]
mod heat_map;
#[cfg(any(cli, analysis))]
mod patches;
#[cfg(any(analysis, test))]
mod ranking;
#[cfg(any(analysis, test))]
mod recorded;
#[cfg(any(cli, analysis))]
mod sample;
mod summary;
mod tree;

#[cfg(any(cli, analysis))]
pub use bounds::JumpBounds;
#[cfg(any(analysis, test))]
pub use budgeted::{Budget, BudgetedSweep};
#[cfg(any(analysis, test))]
pub use heat_map::{BombResult, HeatMap, Scale};
#[cfg(any(analysis, test))]
pub use ranking::{Claim, Entry, Measure, Ranking};
#[cfg(any(cli, analysis))]
pub use sample::sample;
pub use summary::Summary;
#[cfg(any(cli, analysis))]
pub use tree::Sweep;
pub use tree::sweep;
