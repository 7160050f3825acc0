//! Text in and out: the words that name a game, links, the protocol, and sentences about a game.

mod field;
mod protocol;

pub use field::*;
pub use protocol::*;
