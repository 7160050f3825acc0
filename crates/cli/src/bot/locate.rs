//! From a program's name to the file to start.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

/// The arguments with which an interpreter prints its own file.
const SELF_REPORTS: [(&[&str], [&str; 2]); 2] = [
    (&["python3", "python", "py"], ["-c", "import sys; print(sys.executable)"]),
    (&["node"], ["-p", "process.execPath"]),
];

/// Each interpreter is asked once.
static ANSWERS: Mutex<BTreeMap<PathBuf, Option<PathBuf>>> = Mutex::new(BTreeMap::new());

/// The whole path, with the extension that Windows needs for a `.cmd` or a `.bat`.
///
/// An interpreter is asked where it really is. A version manager's shim would add its own start to
/// every game, and the `python3` of the Windows Store runs nothing at all.
pub fn locate(name: &OsStr, folder: &Path) -> Option<PathBuf> {
    let found = path::absolute(which::which_in(name, env::var_os("PATH"), folder).ok()?).ok()?;
    let Some((_, arguments)) =
        SELF_REPORTS.iter().find(|(names, _)| names.iter().any(|known| name == *known))
    else {
        return Some(found);
    };
    let ask = |found: &PathBuf| {
        let output = Command::new(found).args(arguments).stdin(Stdio::null()).output().ok()?;
        Some(PathBuf::from(str::from_utf8(&output.stdout).ok()?.trim()))
            .filter(|path| path.is_file())
    };
    ANSWERS.lock().ok()?.entry(found).or_insert_with_key(ask).clone()
}
