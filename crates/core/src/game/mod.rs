//! The rules: levels, what the hints reveal, the referee, and the record of a game.

mod evasive;
mod floor;
mod halving;
mod ladder;
mod level;
mod numbers;
mod official;
mod random;
mod referee;
mod replay;
mod search;

pub use floor::Floor;
pub use ladder::{Idea, LADDER};
pub use level::check_turns;
pub use level::{Bomb, Level, LevelError, check_start};
pub use numbers::NUMBER_LEVELS;
pub use official::OFFICIAL_LEVELS;
pub use official::OfficialLevel;
pub use random::{random_bomb, random_level};
pub use referee::{JumpError, Referee};
pub use replay::{Answer, Outcome, Replay};
pub use search::Part;
pub use search::{HintError, Search};
