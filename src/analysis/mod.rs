//! Questions about whole games and strategies, which the embed does without.

mod heat_map;
mod hunt;
mod ranking;
mod review;
mod sample;
mod share;
mod standing;
mod survey;
mod sweep;
mod trial;

pub use heat_map::{BombResult, HeatMap, Scale};
pub use hunt::{HUNT_SAMPLE, Hunt};
pub use ranking::{Entry, Measure, Ranking};
pub use review::{NoProgress, Remark, Review, Tone, TurningPoint, WeakJump, WinStatus};
pub use standing::JumpBounds;
pub use survey::{Budget, BudgetedSweep, Patches};
pub use sweep::{Summary, Sweep};
pub use trial::{
    FIRST_TURN_MS, KEPT_DEBUG, MOST_DEBUG, Mistake, TURN_MS, Trial, Turn, Verdict, read_jump,
};
