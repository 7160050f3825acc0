//! Detects when a file is saved.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify_debouncer_mini::notify::{self, PollWatcher, RecursiveMode};
use notify_debouncer_mini::{Config, DebounceEventResult, Debouncer, new_debouncer_opt};

use crate::error::CommandError;
use knight_session::message;

/// An editor saves in several steps, between which the file may be empty or missing.
const DEBOUNCE_DELAY: Duration = Duration::from_millis(50);

const POLL_INTERVAL: Duration = Duration::from_millis(25);

pub struct FileWatcher {
    file: PathBuf,
    /// `None` if the file could not be read.
    last_hash: Option<u64>,
    events: Receiver<DebounceEventResult>,
    _debouncer: Debouncer<PollWatcher>,
}

impl FileWatcher {
    /// Polls, because file events do not arrive from a Windows drive under WSL 2, nor over NFS.
    pub fn new(file: &Path) -> Result<Self, CommandError> {
        let failed = |cause: notify::Error| {
            CommandError::bad_input(message!("command-cannot-watch", cause = cause.to_string()))
        };
        let polling =
            notify::Config::default().with_poll_interval(POLL_INTERVAL).with_compare_contents(true);
        let (sender, events) = mpsc::channel();
        let config = Config::default().with_timeout(DEBOUNCE_DELAY).with_notify_config(polling);
        let mut debouncer: Debouncer<PollWatcher> =
            new_debouncer_opt(config, sender).map_err(failed)?;
        debouncer.watcher().watch(file, RecursiveMode::NonRecursive).map_err(failed)?;
        Ok(Self { file: file.into(), last_hash: hash(file), events, _debouncer: debouncer })
    }

    /// Whether a finished save has changed the contents since the previous call.
    pub fn has_changed(&mut self) -> bool {
        if self.events.try_iter().count() == 0 {
            return false;
        }
        let previous = std::mem::replace(&mut self.last_hash, hash(&self.file));
        previous != self.last_hash
    }
}

fn hash(file: &Path) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fs::read(file).ok()?.hash(&mut hasher);
    Some(hasher.finish())
}
