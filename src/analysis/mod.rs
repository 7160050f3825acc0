//! Questions about whole games and strategies, which the embed does without.

mod hunt;
mod sweep;
mod trial;

pub use hunt::{EVERY_BOMB_UP_TO, HUNT_SAMPLE, Hunt};
pub use sweep::{Summary, Sweep};
pub use trial::{
    FIRST_TURN_MS, KEPT_DEBUG, MOST_DEBUG, Mistake, TURN_MS, Trial, Turn, Verdict, read_jump,
};
