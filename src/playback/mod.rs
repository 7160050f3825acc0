//! A game as a page shows it: every step worked out, and the visitor's moves in it.

mod exercise;
mod game;
mod moves;
mod sharing;
mod slip;

pub use exercise::Grade;
pub use game::Playback;
pub use moves::{Preview, PreviewPart};
pub use sharing::Purpose;
pub use slip::Slip;
