//! Turns a request into the games to play. The page and the command share this.

use serde::Deserialize;

use super::{Hunt, Run, VariantProbe};
use knight_core::game::{Level, OFFICIAL_LEVELS};

/// What the user asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum RunKind {
    /// One game on the level.
    Level,
    /// One game on each official level.
    All,
    /// The same games, and then the validators if every game is won.
    Check,
    /// A hunt on the level.
    Hunt,
    /// A hunt on each official level.
    HuntAll,
    /// The validators.
    Submit,
}

#[derive(Clone, Copy, Debug)]
pub struct RunPlan {
    pub kind: RunKind,
    /// The kinds that play several levels use only this level's variant.
    pub level: Level,
    /// The maximum number of bombs in each hunt, in place of the default. It must not be zero.
    pub sample: Option<u32>,
    /// Whether one game on `level` comes first, whatever the kind.
    pub starts_with_level: bool,
}

impl RunPlan {
    pub const fn new(kind: RunKind, level: Level) -> Self {
        Self { kind, level, sample: None, starts_with_level: false }
    }

    /// The probe may have been played already.
    pub fn start(&self, probe: VariantProbe) -> Run {
        let variant = self.level.variant();
        let official = (OFFICIAL_LEVELS.iter().map(|official| official.level))
            .filter(|level| level.variant() == variant);
        let hunt =
            |level| self.sample.map_or_else(|| Hunt::new(level), |n| Hunt::of_at_most(level, n));
        let first = (self.starts_with_level || self.kind == RunKind::Level).then_some(self.level);
        let rest = match self.kind {
            RunKind::Level => Vec::new(),
            RunKind::All | RunKind::Check => {
                official.filter(|level| Some(*level) != first).map(Hunt::of_one_game).collect()
            }
            RunKind::Hunt => vec![hunt(self.level)],
            RunKind::HuntAll => official.map(hunt).collect(),
            RunKind::Submit => Hunt::of_submit(variant),
        };
        let run = Run::new(first.map(Hunt::of_one_game).into_iter().chain(rest).collect(), probe);
        match self.kind {
            RunKind::Check => run.followed_by(Hunt::of_submit(variant)),
            _ => run,
        }
    }
}
