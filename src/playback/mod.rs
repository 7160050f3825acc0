//! A game as a page shows it: every step worked out, the visitor's moves, and their record.

#[cfg(any(bindings, test))]
mod attempts;
#[cfg(any(bindings, test))]
mod challenge;
#[cfg(any(bindings, test))]
mod exercise;
#[cfg(any(bindings, test))]
mod game;
#[cfg(any(bindings, test))]
mod moves;
mod setup;
#[cfg(any(bindings, test))]
mod sharing;
#[cfg(any(bindings, test))]
mod wrong_answer;

pub use setup::{Challenge, Mode, Score, Setup};
#[cfg(any(bindings, test))]
pub use {
    attempts::{Attempt, Attempts},
    exercise::Grade,
    game::{Game, MoveError},
    moves::{Preview, PreviewPart},
    sharing::Purpose,
    wrong_answer::WrongAnswer,
};
