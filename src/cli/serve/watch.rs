//! Noticing that a file has been saved.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify_debouncer_mini::notify::{self, PollWatcher, RecursiveMode};
use notify_debouncer_mini::{Config, DebounceEventResult, Debouncer, new_debouncer_opt};

use crate::cli::error::CommandError;
use crate::wording::command_line::serve as wording;

/// An editor saves in several steps, between which the file may be empty or missing.
const QUIET: Duration = Duration::from_millis(50);

const LOOK_EVERY: Duration = Duration::from_millis(25);

pub struct FileWatcher {
    file: PathBuf,
    /// The hash of what the file last held, if it could be read.
    contents: Option<u64>,
    events: Receiver<DebounceEventResult>,
    _debouncer: Debouncer<PollWatcher>,
}

impl FileWatcher {
    /// It looks at the file again and again, since the system sends no events from a Windows drive
    /// under WSL 2, nor over NFS.
    pub fn new(file: &Path) -> Result<Self, CommandError> {
        let failed = |cause| CommandError::bad_input(wording::cannot_watch(cause));
        let polling =
            notify::Config::default().with_poll_interval(LOOK_EVERY).with_compare_contents(true);
        let (sender, events) = mpsc::channel();
        let config = Config::default().with_timeout(QUIET).with_notify_config(polling);
        let mut debouncer: Debouncer<PollWatcher> =
            new_debouncer_opt(config, sender).map_err(failed)?;
        debouncer.watcher().watch(file, RecursiveMode::NonRecursive).map_err(failed)?;
        Ok(Self { file: file.into(), contents: hash(file), events, _debouncer: debouncer })
    }

    /// Whether the file has come to rest with other contents than when this last said so.
    pub fn has_changed(&mut self) -> bool {
        if self.events.try_iter().count() == 0 {
            return false;
        }
        let before = std::mem::replace(&mut self.contents, hash(&self.file));
        before != self.contents
    }
}

fn hash(file: &Path) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fs::read(file).ok()?.hash(&mut hasher);
    Some(hasher.finish())
}
