//! Compiling and running a bot that is a process. It returns data, and prints nothing.

mod activity;
mod error;
mod game;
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
mod source;
mod transcript;
mod usage;

use std::sync::RwLock;

pub use error::BotError;
pub use game::TimeLimits;
pub use language::{LANGUAGES, Language};
pub use program::{IsOutdated, Program};
pub use transcript::Transcript;

use knight_judge::source::guess_variant;
use knight_judge::{DueGame, VariantProbe};

/// An extra game is not the user's, so however generous the limits, its turns get no more than this.
const LONGEST_EXTRA_TURN_MS: u32 = 3000;

/// A program, and the time that it gets.
pub struct Bot {
    program: Program,
    limits: TimeLimits,
    /// Games that run side by side share it, except one that must have the machine to itself.
    machine: RwLock<()>,
}

impl Bot {
    pub fn new(program: Program, limits: TimeLimits) -> Self {
        Self { program, limits, machine: RwLock::default() }
    }

    pub fn prepare_for_many_games(&self) {
        self.program.prepare_for_many_games();
    }

    pub fn new_probe(&self) -> VariantProbe {
        VariantProbe::new(guess_variant(self.source()))
    }

    /// It is empty for a command.
    pub fn source(&self) -> &str {
        self.program.source()
    }

    pub fn play_probe(&self, probe: &mut VariantProbe) -> Result<(), BotError> {
        while let Some(level) = probe.next_level() {
            probe.record(
                self.play(DueGame { level, records_values: false, is_extra: true })?
                    .trial()
                    .verdict(),
            );
        }
        Ok(())
    }

    fn play(&self, due: DueGame) -> Result<Transcript, BotError> {
        let longest = if due.is_extra { LONGEST_EXTRA_TURN_MS } else { u32::MAX };
        let limits = TimeLimits {
            first_turn_ms: self.limits.first_turn_ms.min(longest),
            turn_ms: self.limits.turn_ms.min(longest),
        };
        game::play(&self.program, due, limits)
    }
}
