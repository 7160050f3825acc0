//! The WebAssembly behind `<knight-search>`: one game, its steps, and the reader's moves.

mod game;
mod game_view;
mod link;
mod moves;
mod step;

pub use game::GameHandle;
