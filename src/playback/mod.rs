//! A game as a page shows it: every step worked out, and the visitor's moves in it.

mod game;
mod moves;
mod sharing;

pub use game::Playback;
pub use moves::{Preview, PreviewPart};
pub use sharing::Purpose;
