//! Noticing that a file has been saved.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{
    DebounceEventResult, DebouncedEvent, DebouncedEventBatch, DebouncedEventKind, Debouncer,
};

use crate::cli::error::CommandError;
use crate::wording::command_line::serve as wording;

/// An editor saves in several steps, between which the file may be empty or missing.
const QUIET: Duration = Duration::from_millis(50);

pub struct FileWatcher {
    /// The file, and its target if it is a link.
    paths: [PathBuf; 2],
    /// The hash of what the file last held, if it could be read.
    contents: Option<u64>,
    events: Receiver<DebounceEventResult>,
    _debouncer: Debouncer<RecommendedWatcher>,
}

impl FileWatcher {
    /// It watches the folders, since many editors save by renaming a new file over the old one.
    pub fn new(file: &Path) -> Result<Self, CommandError> {
        let paths = [path::absolute(file)?, file.canonicalize()?];
        let failed = |cause| CommandError::bad_input(wording::cannot_watch(cause));
        let (sender, events) = mpsc::channel();
        let mut debouncer = notify_debouncer_mini::new_debouncer(QUIET, sender).map_err(failed)?;
        for folder in paths.iter().filter_map(|path| path.parent()) {
            debouncer.watcher().watch(folder, RecursiveMode::NonRecursive).map_err(failed)?;
        }
        Ok(Self { paths, contents: hash(file), events, _debouncer: debouncer })
    }

    /// Whether the file has come to rest with other contents than when this last said so.
    pub fn has_changed(&mut self) -> bool {
        let is_save = |event: &DebouncedEvent| {
            event.kind == DebouncedEventKind::Any
                && self.paths.iter().any(|path| path.file_name() == event.path.file_name())
        };
        let may_hold_a_save = |batch: &DebounceEventResult| match batch {
            Ok(DebouncedEventBatch::Events(events)) => events.iter().any(is_save),
            _ => true,
        };
        if self.events.try_iter().filter(may_hold_a_save).count() == 0 {
            return false;
        }
        let before = std::mem::replace(&mut self.contents, hash(&self.paths[0]));
        before != self.contents
    }
}

fn hash(file: &Path) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    fs::read(file).ok()?.hash(&mut hasher);
    Some(hasher.finish())
}
