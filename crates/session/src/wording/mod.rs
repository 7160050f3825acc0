//! The messages about a game, a link or a class. Their sentences are in `locales/`.

pub mod class;
pub mod errors;
pub mod game;
pub mod moves;
