//! Finds the playground's files, and caches them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use hyper::body::Bytes;
use percent_encoding::percent_decode_str;

use super::asset::Asset;
use crate::error::CommandError;
use knight_session::message;

const INDEX: &str = "index.html";

/// Looks up a path in the site that is compiled into this program.
pub type Embedded = fn(&str) -> Option<Cow<'static, [u8]>>;

/// The size and modification time of a file on disk. An embedded file never changes, and has none.
type Revision = Option<(u64, SystemTime)>;

pub struct Site {
    source: Source,
    cache: Mutex<HashMap<PathBuf, (Revision, Arc<Asset>)>>,
}

enum Source {
    /// A canonical path.
    Folder(PathBuf),
    Embedded(Embedded),
}

impl Site {
    /// Uses `folder` if there is one, and otherwise the embedded site.
    pub fn new(folder: Option<PathBuf>, embedded: Option<Embedded>) -> Result<Self, CommandError> {
        let source = match (folder, embedded) {
            (Some(folder), _) if folder.join(INDEX).is_file() => {
                Source::Folder(folder.canonicalize()?)
            }
            (Some(_), _) => return Err(CommandError::bad_input(message!("command-no-index"))),
            (None, Some(embedded)) => Source::Embedded(embedded),
            (None, None) => return Err(CommandError::bad_input(message!("command-no-site"))),
        };
        Ok(Self { source, cache: Mutex::default() })
    }

    /// Returns the file at a URL's path, which is still percent-encoded.
    pub fn get(&self, url_path: &str) -> Option<Arc<Asset>> {
        let path = percent_decode_str(url_path.strip_prefix('/')?).decode_utf8().ok()?;
        let path = if path.is_empty() { INDEX } else { &path };
        // Rejects `..` and hidden files, and on Windows a drive or a network share.
        let is_safe =
            |name: &str| !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':']);
        if !path.split('/').all(is_safe) {
            return None;
        }
        match &self.source {
            Source::Folder(folder) => {
                // A symbolic link could also lead out of the folder.
                let file = folder.join(path).canonicalize().ok()?;
                if !file.starts_with(folder) {
                    return None;
                }
                let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
                let revision = Some((metadata.len(), metadata.modified().ok()?));
                self.cached(&file, revision, || fs::read(&file).ok().map(Bytes::from))
            }
            Source::Embedded(get) => {
                self.cached(path.as_ref(), None, || get(path).map(Bytes::from_owner))
            }
        }
    }

    /// The lock is held during `read`, so that a class that asks for a file at once shares one copy.
    fn cached(
        &self,
        path: &Path,
        revision: Revision,
        read: impl FnOnce() -> Option<Bytes>,
    ) -> Option<Arc<Asset>> {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, asset)) = cache.get(path).filter(|(cached, _)| *cached == revision) {
            return Some(Arc::clone(asset));
        }
        let asset = Arc::new(Asset::new(path, read()?));
        cache.insert(path.into(), (revision, Arc::clone(&asset)));
        Some(asset)
    }
}
