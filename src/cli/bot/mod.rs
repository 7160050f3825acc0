//! Compiling and running a bot that is a process. It returns data, and prints nothing.

mod activity;
mod error;
mod game;
pub mod interrupt;
mod language;
mod output;
mod parallel;
mod process_tree;
#[cfg(target_os = "linux")]
mod procfs;
mod program;
mod transcript;

use std::sync::{OnceLock, RwLock};

pub use error::BotError;
pub use game::TimeLimits;
pub use language::{LANGUAGES, Language};
pub use program::{IsOutdated, Program};
pub use transcript::Transcript;

use crate::game::Level;
use crate::grid::Variant;
use crate::judge::{VariantProbe, Verdict};

/// A probe's games are not the user's, so however generous the limits, it waits no longer than this.
const LONGEST_PROBE_TURN_MS: u32 = 3000;

/// A program, and the time that it gets.
pub struct Bot {
    program: Program,
    limits: TimeLimits,
    variant: OnceLock<Option<Variant>>,
    /// Games that run side by side share it, except one that must have the machine to itself.
    machine: RwLock<()>,
}

impl Bot {
    pub fn new(program: Program, limits: TimeLimits) -> Self {
        Self { program, limits, variant: OnceLock::new(), machine: RwLock::default() }
    }

    pub fn prepare_for_many_games(&self) {
        self.program.prepare_for_many_games();
    }

    pub fn play(&self, level: Level) -> Result<Verdict, BotError> {
        self.checked_for_variant(game::play(&self.program, level, self.limits)?.trial().verdict())
    }

    /// The one variant that the bot plays, if that is clear. The first call plays the probe's games.
    pub fn variant(&self) -> Result<Option<Variant>, BotError> {
        if let Some(variant) = self.variant.get() {
            return Ok(*variant);
        }
        let limits = TimeLimits {
            first_turn_ms: self.limits.first_turn_ms.min(LONGEST_PROBE_TURN_MS),
            turn_ms: self.limits.turn_ms.min(LONGEST_PROBE_TURN_MS),
        };
        let mut probe = VariantProbe::new(self.program.source());
        while let Some(level) = probe.next_level() {
            probe.record(game::play(&self.program, level, limits)?.trial().verdict());
        }
        Ok(*self.variant.get_or_init(|| probe.variant()))
    }

    /// Only a loss raises the question, so a bot that wins is never probed for it.
    fn checked_for_variant(&self, verdict: Verdict) -> Result<Verdict, BotError> {
        let bot_variant = if verdict.is_won() { None } else { self.variant()? };
        Ok(Verdict { bot_variant, ..verdict })
    }
}
