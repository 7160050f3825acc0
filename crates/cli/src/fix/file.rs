//! Applies a fix to a file, and leaves every other byte of it as it is.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tempfile::NamedTempFile;

use knight_judge::fix::Replacement;

/// A file's bytes before and after a change.
pub struct FileChange {
    path: PathBuf,
    before: Vec<u8>,
    after: Vec<u8>,
}

pub enum WriteError {
    /// The file is no longer the one that the change was made for.
    Changed,
    Io(io::Error),
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl FileChange {
    /// `source` is the decoded text that the replacements are ranges of.
    pub fn new(
        path: &Path,
        source: &str,
        replacements: &[Replacement],
    ) -> Result<Self, WriteError> {
        let before = fs::read(path)?;
        if UTF_8.decode(&before).0 != source {
            return Err(WriteError::Changed);
        }
        Ok(Self { path: path.into(), after: patch(&before, source, replacements), before })
    }

    pub fn apply(&self) -> Result<(), WriteError> {
        replace(&self.path, &self.before, &self.after)
    }

    pub fn undo(&self) -> Result<(), WriteError> {
        replace(&self.path, &self.after, &self.before)
    }
}

/// Renames a new file into place, so that a full disk cannot leave half a bot.
fn replace(path: &Path, expected: &[u8], bytes: &[u8]) -> Result<(), WriteError> {
    let target = fs::canonicalize(path)?;
    // A rename would ignore that the file is read-only.
    let permissions = OpenOptions::new().write(true).open(&target)?.metadata()?.permissions();
    let mut file = NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
    file.write_all(bytes)?;
    file.as_file().set_permissions(permissions)?;
    if fs::read(&target)? != expected {
        return Err(WriteError::Changed);
    }
    file.persist(target).map_err(io::Error::from)?;
    Ok(())
}

fn patch(bytes: &[u8], source: &str, replacements: &[Replacement]) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let encode = |text: &str| -> Vec<u8> {
        match encoding {
            _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into(),
        }
    };
    let file_offset = |offset: usize| {
        let is_utf8 = encoding == UTF_8;
        mark_length
            + if is_utf8 {
                utf8_offset(&bytes[mark_length..], offset)
            } else {
                encode(&source[..offset]).len()
            }
    };
    let mut patched = bytes.to_vec();
    for Replacement { range, text } in replacements.iter().rev() {
        patched.splice(file_offset(range.start)..file_offset(range.end), encode(text));
    }
    patched
}

/// Where an offset of the decoded text lies in `bytes`. Each invalid sequence, such as a Latin-1
/// letter, was decoded as one replacement character.
fn utf8_offset(bytes: &[u8], mut offset: usize) -> usize {
    let mut skipped = 0;
    for chunk in bytes.utf8_chunks() {
        if offset <= chunk.valid().len() {
            break;
        }
        offset -= chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8();
        skipped += chunk.valid().len() + chunk.invalid().len();
    }
    skipped + offset
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_patch_keeps_every_other_byte_in_each_encoding() {
        let encodings: [fn(&str) -> Vec<u8>; 5] = [
            |text| text.into(),
            |text| format!("\u{feff}{text}").into(),
            |text| text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for encode in encodings {
            let bytes = encode("# été 🦇\r\na = 2 # à\rb = 2\n");
            let source = UTF_8.decode(&bytes).0;
            let replacement = |(at, _)| Replacement { range: at..at + 1, text: "x - 1".into() };
            let replacements: Vec<_> = source.match_indices('2').map(replacement).collect();
            let expected = encode("# été 🦇\r\na = x - 1 # à\rb = x - 1\n");
            assert_eq!(patch(&bytes, &source, &replacements), expected);
        }
    }
}
