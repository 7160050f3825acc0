//! The WebAssembly behind `<knight-search>`: one game, its steps, and the reader's moves.

mod from_js;
mod game;
mod game_view;
mod link;
mod moves;
mod step;

pub use from_js::from_js;
pub use game::GameHandle;
