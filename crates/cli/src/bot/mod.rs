//! Compiling and running a bot. This module returns data, and prints nothing.

mod activity;
mod bundle;
pub mod cleanup;
mod error;
mod game;
mod host;
mod host_pool;
pub mod interrupt;
mod language;
mod locate;
mod output;
mod parallel;
mod process_tree;
#[cfg(target_os = "linux")]
mod procfs;
mod program;
mod recorder;
mod screener;
mod source;
mod transcript;
mod usage;
mod warm;

use std::sync::{OnceLock, RwLock};

pub use error::BotError;
pub use game::TimeLimits;
pub use language::{LANGUAGES, Language};
pub use program::{IsOutdated, Program};
pub use screener::Screener;
pub use transcript::Transcript;

use knight_judge::source::guess_variant;
use knight_judge::{DueGame, Recording, VariantProbe};
use warm::WarmBot;

/// The user did not ask for an extra game, so its turns get at most this, whatever the limits.
const MAX_EXTRA_TURN_MS: u32 = 3000;

/// A program and its time limits.
pub struct Bot {
    /// Built at the first batch of games. Declared first, so that hosts end before their folder goes.
    warm: OnceLock<Option<WarmBot>>,
    program: Program,
    limits: TimeLimits,
    /// Read-locked by parallel games, and write-locked by a game that must run alone.
    machine: RwLock<()>,
}

impl Bot {
    pub fn new(program: Program, limits: TimeLimits) -> Self {
        Self { warm: OnceLock::new(), program, limits, machine: RwLock::default() }
    }

    /// Another program with the same time limits.
    pub fn with_program(&self, program: Program) -> Self {
        Self::new(program, self.limits)
    }

    pub fn new_probe(&self) -> VariantProbe {
        VariantProbe::new(guess_variant(self.source()))
    }

    /// Whether its variables can be recorded.
    pub fn can_record(&self) -> bool {
        self.program.can_record()
    }

    /// Empty for a command.
    pub fn source(&self) -> &str {
        self.program.source()
    }

    pub fn play_probe(&self, probe: &mut VariantProbe) -> Result<(), BotError> {
        while let Some(level) = probe.next_level() {
            let due = DueGame { level, recording: Recording::Off, is_extra: true };
            probe.record(self.play_in_process(due)?.trial().verdict());
        }
        Ok(())
    }

    fn play_in_process(&self, due: DueGame) -> Result<Transcript, BotError> {
        let limit = |milliseconds: u32| match due.recording {
            // Tracing slows a bot down many times over.
            Recording::Lines => MAX_EXTRA_TURN_MS,
            _ if due.is_extra => milliseconds.min(MAX_EXTRA_TURN_MS),
            _ => milliseconds,
        };
        let limits = TimeLimits {
            first_turn_ms: limit(self.limits.first_turn_ms),
            turn_ms: limit(self.limits.turn_ms),
        };
        game::play(&self.program, due, limits)
    }
}
