//! The warm interpreters of one language, one for each thread that is playing.

use std::ffi::OsString;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::host::{Host, HostError};
use super::{Program, TimeLimits, Transcript};
use knight_core::game::Level;

/// A host is replaced after this many games, since its heap grows with the contexts it has made.
const MAX_GAMES_PER_HOST: u32 = 2000;

pub struct HostPool {
    /// The command that starts a host.
    words: Vec<OsString>,
    idle: Mutex<Vec<Host>>,
}

impl HostPool {
    pub fn new(words: Vec<OsString>) -> Self {
        Self { words, idle: Mutex::default() }
    }

    /// `code` is a Python or JavaScript source, or the path of a folder of Java classes, with
    /// the main class on a second line if that is not `Player`. It may differ for each game.
    /// `program` supplies only the folder and the environment.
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
        if host.games() < MAX_GAMES_PER_HOST {
            self.idle().push(host);
        }
        Ok(transcript)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Host>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const PATIENT: TimeLimits = TimeLimits { first_turn_ms: 60_000, turn_ms: 60_000 };
    const SHORT: TimeLimits = TimeLimits { first_turn_ms: 20, turn_ms: 20 };

    /// The bomb of the level is at 3,7.
    fn assert_sources_are_independent(file: &str, [polluter, winner, broken, endless]: [&str; 4]) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        std::fs::write(&path, winner).unwrap();
        let program = Program::of_file(&path, &mut || false).ok().unwrap();
        let pool = HostPool::new(program.build_host().unwrap().0);
        let level = Level::official("ep1-a-lot-of-jumps").unwrap();
        let is_won = |code| {
            pool.play(&program, code, level, PATIENT)
                .ok()
                .map(|game| game.trial().verdict().is_won())
        };
        assert_eq!(
            [polluter, winner, broken, winner].map(is_won),
            [false, true, false, true].map(Some)
        );
        assert!(matches!(pool.play(&program, endless, level, SHORT), Err(HostError::TimedOut)));
        assert_eq!(is_won(winner), Some(true));
    }

    #[test]
    fn python_takes_a_different_source_for_each_game() {
        let polluter = "import math\nmath.floor = None";
        let winner = "import math\nprint(3, math.floor(7.5))";
        assert_sources_are_independent("bot.py", [polluter, winner, "if", "while True: pass"]);
    }

    #[test]
    fn javascript_takes_a_different_source_for_each_game() {
        let sources = ["Math.floor = null", "print(3, Math.floor(7.5))", "}); ({", "for (;;);"];
        assert_sources_are_independent("bot.js", sources);
    }
}
