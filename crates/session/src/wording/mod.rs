//! What the page says about a game, a link or a class.

pub mod class;
pub mod game;
pub mod moves;
pub mod outcome;
mod params;
mod terms;

pub use terms::Terms;
