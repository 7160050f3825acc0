//! Noticing that a file has been saved.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, iter};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::cli::error::CommandError;
use crate::wording::command_line::serve as wording;

/// An editor saves in several steps, between which the file may be empty or missing.
const QUIET: Duration = Duration::from_millis(50);

pub struct Watch {
    file: PathBuf,
    /// The hash of what the file last held, if it could be read.
    contents: Option<u64>,
    /// The time of each event.
    events: Receiver<Instant>,
    /// That of the last one, until the file has been read again.
    unread: Option<Instant>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// It watches the folder, since many editors save by renaming a new file over the old one. For
    /// a link, it watches that of the target too.
    pub fn new(file: &Path) -> Result<Self, CommandError> {
        let paths = [path::absolute(file)?, file.canonicalize()?];
        let names = paths.each_ref().map(|path| path.file_name().map(ToOwned::to_owned));
        let is_named = move |path: &PathBuf| names.contains(&path.file_name().map(Into::into));
        let (sender, events) = mpsc::channel();
        let hear = move |event: notify::Result<Event>| {
            let may_be_a_save = event.ok().is_none_or(|event| {
                event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(&is_named)
            });
            if may_be_a_save {
                let _ = sender.send(Instant::now());
            }
        };
        let failed = |cause| CommandError::bad_input(wording::cannot_watch(cause));
        let mut watcher = notify::recommended_watcher(hear).map_err(failed)?;
        for folder in paths.iter().filter_map(|path| path.parent()) {
            watcher.watch(folder, RecursiveMode::NonRecursive).map_err(failed)?;
        }
        let contents = hash(file);
        Ok(Self { file: file.into(), contents, events, unread: None, _watcher: watcher })
    }

    /// Whether the file has come to rest with other contents than when this last said so.
    pub fn has_changed(&mut self) -> bool {
        self.unread = iter::chain(self.unread, self.events.try_iter()).last();
        if self.unread.take_if(|time| time.elapsed() >= QUIET).is_none() {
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
