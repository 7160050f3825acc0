//! The rules: levels, what the hints reveal, the referee, and the record of a game.

mod evasive;
mod halving;
mod ladder;
mod level;
mod lower_bound;
mod numbers;
mod official;
mod random;
mod referee;
mod replay;
mod search;

pub use ladder::{Idea, LADDER};
pub use level::{Bomb, Level, LevelError, check_start, check_turns};
pub use lower_bound::Floor;
pub use numbers::NUMBER_LEVELS;
pub use official::{OFFICIAL_LEVELS, OfficialLevel};
pub use random::{random_bomb, random_level};
pub use referee::{JumpError, Referee};
pub use replay::{Answer, Outcome, Replay};
pub use search::{HintError, Part, Search};
