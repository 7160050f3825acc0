//! Resolves a program's name to the file to start.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex};

pub const CODINGAME_PYTHON: &str = "3.11";

/// In a toolchain's commands, this name stands for [`python`].
pub const PYTHON: &str = "python3";

/// The commands that may start Python, in order of preference.
const PYTHON_COMMANDS: [(&str, &[&str]); 5] =
    [("python3", &[]), ("python3.11", &[]), ("python", &[]), ("py", &["-3.11"]), ("py", &[])];

const ASK_PYTHON: [&str; 2] =
    ["-c", "import sys; print('%d.%d' % sys.version_info[:2]); print(sys.executable)"];
const ASK_NODE: [&str; 2] = ["-p", "process.versions.node + '\\n' + process.execPath"];

#[derive(Clone)]
pub struct Interpreter {
    pub version: String,
    pub path: PathBuf,
}

/// Returns the absolute path, with the extension that Windows needs for a `.cmd` or a `.bat`.
///
/// An interpreter is asked where it really is. A version manager's shim would add its own startup
/// to every game, and the `python3` of the Windows Store runs nothing at all.
pub fn locate(name: &OsStr, folder: &Path) -> Option<PathBuf> {
    let found = find_on_path(name, folder)?;
    match name.to_str() {
        Some("python3" | "python" | "py") => Some(ask(found, &ASK_PYTHON)?.path),
        Some("node") => Some(ask(found, &ASK_NODE)?.path),
        _ => Some(found),
    }
}

/// Like [`locate`], for a program that a toolchain names.
pub fn locate_tool(name: &str, folder: &Path) -> Option<PathBuf> {
    if name == PYTHON { Some(python()?.path.clone()) } else { locate(name.as_ref(), folder) }
}

/// CodinGame's version of Python if it is installed, and otherwise the first Python 3 that runs.
pub fn python() -> Option<&'static Interpreter> {
    static FOUND: LazyLock<Option<Interpreter>> = LazyLock::new(|| {
        let installed = || {
            PYTHON_COMMANDS.iter().filter_map(|(name, flags)| {
                ask(
                    find_on_path(name.as_ref(), Path::new("."))?,
                    &[flags, &ASK_PYTHON[..]].concat(),
                )
            })
        };
        (installed().find(|python| python.version == CODINGAME_PYTHON))
            .or_else(|| installed().find(|python| python.version.starts_with("3.")))
    });
    FOUND.as_ref()
}

fn find_on_path(name: &OsStr, folder: &Path) -> Option<PathBuf> {
    path::absolute(which::which_in(name, env::var_os("PATH"), folder).ok()?).ok()
}

/// `arguments` make the interpreter print its version and its path. Answers are cached.
fn ask(program: PathBuf, arguments: &[&'static str]) -> Option<Interpreter> {
    type Question = (PathBuf, Vec<&'static str>);
    static CACHE: Mutex<BTreeMap<Question, Option<Interpreter>>> = Mutex::new(BTreeMap::new());
    let run = |(program, arguments): &Question| {
        let mut command = Command::new(program);
        // On Windows, Python would otherwise answer in the ANSI code page.
        command.args(arguments).env("PYTHONIOENCODING", "utf-8").stdin(Stdio::null());
        let output = command.output().ok()?;
        let mut lines = str::from_utf8(&output.stdout).ok()?.lines().rev();
        let path = PathBuf::from(lines.next()?);
        path.is_file().then_some(Interpreter { version: lines.next()?.into(), path })
    };
    CACHE.lock().ok()?.entry((program, arguments.into())).or_insert_with_key(run).clone()
}
