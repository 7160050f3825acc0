//! Reading a bot's file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use super::BotError;
use knight_judge::source::guess_language;

/// Five times what CodinGame accepts.
pub const MAX_SOURCE_BYTES: u64 = 500_000;

/// A byte-order mark selects UTF-16. Any byte that is not UTF-8 becomes U+FFFD, which is harmless
/// in a comment.
pub fn read(path: &Path) -> Result<String, BotError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(BotError::Unreadable)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(BotError::TooLarge(MAX_SOURCE_BYTES));
    }
    Ok(UTF_8.decode(&bytes).0.into())
}

/// Some Python 2 compiles, and fails only when it calls `raw_input`.
pub fn is_python_2(source: &str, compiles: bool) -> bool {
    let defines_raw_input =
        ["raw_input =", "raw_input=", "def raw_input"].iter().any(|marker| source.contains(marker));
    let code = || source.lines().filter_map(|line| line.split('#').next());
    let fails = !compiles || (code().any(|line| line.contains("raw_input(")) && !defines_raw_input);
    fails && guess_language(source).is_some_and(|guess| guess.name == "Python 2")
}
