//! A game as a page shows it: every step worked out, the visitor's moves, and their record.

mod attempts;
mod challenge;
mod exercise;
mod game;
mod moves;
mod setup;
mod sharing;
mod wrong_answer;

pub use setup::{Challenge, Mode, Score, Setup};
pub use {
    attempts::{Attempt, Attempts},
    exercise::Grade,
    game::{Game, MoveError},
    moves::{Preview, PreviewPart},
    sharing::Purpose,
    wrong_answer::WrongAnswer,
};
