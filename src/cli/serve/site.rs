//! The playground's files.

use std::borrow::Cow;
use std::fs;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use crate::cli::error::CommandError;
use crate::wording::command_line::serve as wording;

const INDEX: &str = "index.html";

/// Gives the file at a path in the site that is inside this program.
pub type Embedded = fn(&str) -> Option<Cow<'static, [u8]>>;

pub enum Site {
    /// Its path has no symbolic link in it.
    Folder(PathBuf),
    Embedded(Embedded),
}

impl Site {
    /// The site in a folder, or else the one inside this program.
    pub fn new(folder: Option<PathBuf>, embedded: Option<Embedded>) -> Result<Self, CommandError> {
        match folder {
            Some(folder) if folder.join(INDEX).is_file() => {
                Ok(Self::Folder(folder.canonicalize()?))
            }
            Some(_) => Err(CommandError::bad_input(wording::NO_INDEX)),
            None => embedded.map(Self::Embedded).ok_or(CommandError::bad_input(wording::NO_SITE)),
        }
    }

    /// The media type and the bytes of the file at the path of an address.
    pub fn file(&self, path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
        let path = percent_decode_str(path.strip_prefix('/')?).decode_utf8().ok()?;
        let path = if path.is_empty() { INDEX } else { &path };
        // This refuses `..` and hidden files, and on Windows a drive or another machine.
        let is_plain =
            |name: &str| !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':']);
        if !path.split('/').all(is_plain) {
            return None;
        }
        let bytes = match self {
            Self::Folder(folder) => {
                // A link may lead out of the folder too.
                let file = folder.join(path).canonicalize().ok()?;
                fs::read(file.starts_with(folder).then_some(file)?).ok()?.into()
            }
            Self::Embedded(file) => file(path)?,
        };
        let kind = match mime_guess::from_path(path).first_raw() {
            Some("text/plain") => "text/plain; charset=utf-8",
            kind => kind.unwrap_or("application/octet-stream"),
        };
        Some((kind, bytes))
    }
}
