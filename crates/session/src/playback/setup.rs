//! The definition of one game: its level, who jumps, the moves so far, and any help.

use strum::{IntoStaticStr, VariantArray};

use knight_core::game::{Answer, Bomb, Level, Replay};
use knight_core::grid::{Building, Variant, Window};
use knight_core::strategy::Strategy;

/// What the visitor does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Mode {
    /// Watches a strategy or a recorded game.
    #[default]
    Watch,
    /// Makes the jumps.
    Play,
    /// Thinks of the bomb and gives the hints.
    Hide,
}

impl Mode {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// The result of a won game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub jumps: u32,
    pub is_helped: bool,
}

/// Distinguishes challenges on the same level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// A random id. Ladder levels and hand-written links have none.
    pub id: Option<String>,
    /// Whether the preview, suggestions and Undo are forbidden.
    pub no_aids: bool,
}

/// The inputs of a game. Two games are the same if their setups are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub level: Level,
    /// If `None`, `best` is used where a strategy is needed, and recorded jumps show no belief.
    pub strategy: Option<Strategy>,
    pub mode: Mode,
    /// Whether this is "guess the number", in a building that is a line.
    pub has_numbers: bool,
    /// Recorded jumps, shown in place of running the strategy.
    pub jumps: Option<Vec<Window>>,
    /// The hints, for a bomb that is unknown.
    pub answers: Vec<Answer>,
    /// Empty outside play mode.
    pub challenge: Challenge,
    /// The sender's score.
    pub beat: Option<Score>,
    /// Whether the visitor's own game had a suggestion, an undo or an early review, or is a second
    /// try at the same bomb.
    pub is_helped: bool,
    /// In play mode, whether the jumps came with a link, and were not made by the visitor.
    pub from_shared_link: bool,
    /// Whether links obfuscate the bomb, so that it cannot be read at a glance.
    pub is_obfuscated: bool,
}

impl Setup {
    /// Watching `best` on `level`.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            strategy: None,
            mode: Mode::Watch,
            has_numbers: false,
            jumps: None,
            answers: Vec::new(),
            challenge: Challenge::default(),
            beat: None,
            is_helped: false,
            from_shared_link: false,
            is_obfuscated: false,
        }
    }

    /// Watching exactly this game.
    pub fn recorded(replay: &Replay) -> Self {
        let level = replay.level();
        let answers = if level.bomb() == Bomb::Unknown { replay.answers() } else { Vec::new() };
        Self { jumps: Some(replay.jumps().to_vec()), answers, ..Self::new(level) }
    }

    /// The default variant and building.
    pub fn defaults(has_numbers: bool) -> (Variant, Building) {
        match has_numbers {
            true => (Variant::Directional, Building::known(101, 1)),
            false => (Variant::WarmerColder, Building::known(24, 16)),
        }
    }
}
