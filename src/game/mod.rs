//! The rules: levels, what the hints reveal, the referee, and the record of a game.

mod evasive;
mod floor;
#[cfg(any(bindings, test))]
mod halving;
#[cfg(any(bindings, test))]
mod ladder;
mod level;
#[cfg(bindings)]
mod numbers;
mod official;
#[cfg(any(bindings, test))]
mod random;
mod referee;
mod replay;
mod search;

pub use floor::Floor;
#[cfg(any(bindings, test))]
pub use ladder::{Idea, LADDER};
#[cfg(any(cli, fuzzing))]
pub use level::check_turns;
pub use level::{Bomb, Level, LevelError, check_start};
#[cfg(bindings)]
pub use numbers::NUMBER_LEVELS;
#[cfg(any(cli, bindings))]
pub use official::OFFICIAL_LEVELS;
#[cfg(any(cli, bindings))]
pub use official::OfficialLevel;
#[cfg(any(bindings, test))]
pub use random::{random_bomb, random_level};
pub use referee::{JumpError, Referee};
pub use replay::{Answer, Outcome, Replay};
#[cfg(any(bindings, test))]
pub use search::Part;
pub use search::{HintError, Search};
