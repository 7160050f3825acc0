//! The warm interpreters of one language, one for each thread that is playing.

use std::ffi::OsString;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::host::{Host, HostError};
use super::{Program, TimeLimits, Transcript};
use knight_core::game::Level;

pub struct HostPool {
    /// The command that starts a host.
    words: Vec<OsString>,
    idle: Mutex<Vec<Host>>,
}

impl HostPool {
    pub fn new(words: Vec<OsString>) -> Self {
        Self { words, idle: Mutex::default() }
    }

    /// `code` is a Python or JavaScript source, or the path of a folder of Java classes. It may
    /// differ for each game. `program` supplies only the folder and the environment.
    pub fn play(
        &self,
        program: &Program,
        code: &str,
        level: Level,
        limits: TimeLimits,
    ) -> Result<Transcript, HostError> {
        let idle = self.idle().pop();
        let mut host = idle.map_or_else(|| Host::start(program.command_of(&self.words)), Ok)?;
        let transcript = host.play(code, level, limits)?;
        self.idle().push(host);
        Ok(transcript)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Host>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
