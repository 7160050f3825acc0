//! Ctrl-C, `SIGTERM` and `SIGHUP`. They end whatever is running with [`BotError::Interrupted`], so
//! that processes and temporary files are cleaned up, and results so far can be reported.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::BotError;

pub const EXIT_STATUS: u8 = 130;

/// Code that waits for a process calls [`check`] at least this often.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// How long the cleanup may take. It can block on an output that nobody reads.
const CLEANUP_TIMEOUT: Duration = Duration::from_secs(10);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A bot has a process group of its own, so a signal from the terminal would not reach it.
pub fn catch() -> io::Result<()> {
    let handler = || {
        IS_INTERRUPTED.store(true, Ordering::Relaxed);
        std::thread::sleep(CLEANUP_TIMEOUT);
        std::process::exit(EXIT_STATUS.into());
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

pub fn check() -> Result<(), BotError> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) { Err(BotError::Interrupted) } else { Ok(()) }
}
