//! A game as the page shows it: its steps, the visitor's moves, and their attempts.

mod attempts;
mod challenge;
mod exercise;
mod game;
mod moves;
mod setup;
mod sharing;
mod wrong_answer;

pub use attempts::{Attempt, Attempts};
pub use exercise::Grade;
pub use game::{Game, MoveError};
pub use moves::{Preview, PreviewPart};
pub use setup::{Challenge, Mode, Score, Setup};
pub use sharing::Purpose;
pub use wrong_answer::WrongAnswer;
