//! A game as a visitor sees it: its steps and moves, its links, and challenges with their results.

pub mod class;
pub mod message;
pub mod playback;
pub mod text;
pub mod wording;
