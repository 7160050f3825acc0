//! Has Python and Node record a bot's values, with no change to its source.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use tempfile::NamedTempFile;

use knight_judge::BotEvent;

/// They go in a folder of their own, since Python is told to look there for modules.
const FOLDER: &str = "recorders";
const FILES: [(&str, &str); 4] = [
    ("sitecustomize.py", include_str!("files/sitecustomize.py")),
    ("knight_values.py", include_str!("../../../judge/src/values/recorders/values.py")),
    ("record.cjs", include_str!("files/record.cjs")),
    ("values.js", include_str!("../../../judge/src/values/recorders/values.js")),
];

/// In bytes. A thousand turns of values fit.
const LONGEST_RECORD: u64 = 16_000_000;

/// The file that one game's values go to.
pub struct Recorder(NamedTempFile);

impl Recorder {
    pub fn install(folder: &Path) -> io::Result<()> {
        fs::create_dir(folder.join(FOLDER))?;
        FILES.iter().try_for_each(|(name, text)| fs::write(folder.join(FOLDER).join(name), text))
    }

    /// It goes by the environment, and so reaches an interpreter in a user's own command too.
    pub fn attach(command: &mut Command, folder: &Path) -> io::Result<Self> {
        let file = NamedTempFile::new_in(folder)?;
        let folder = folder.join(FOLDER);
        let others = env::var_os("PYTHONPATH");
        let paths = [folder.clone()].into_iter().chain(others.iter().flat_map(env::split_paths));
        command.env("PYTHONPATH", env::join_paths(paths).map_err(io::Error::other)?);
        preload_in_node(command, &folder.join("record.cjs"));
        command.env("KNIGHT_VALUES", file.path());
        Ok(Self(file))
    }

    pub fn into_events(self) -> impl Iterator<Item = BotEvent> {
        let lines = BufReader::new(self.0.take(LONGEST_RECORD)).lines();
        lines.map_while(|line| {
            Some(BotEvent::Values { values: serde_json::from_str(&line.ok()?).ok()? })
        })
    }
}

/// Has any Node that `command` starts load this file first.
pub fn preload_in_node(command: &mut Command, file: &Path) {
    const NAME: &str = "NODE_OPTIONS";
    let own = command.get_envs().find(|(name, _)| *name == NAME).and_then(|(_, value)| value);
    let mut options = own.map(Into::into).or_else(|| env::var_os(NAME)).unwrap_or_default();
    let escaped = file.display().to_string().replace('\\', "\\\\").replace('"', "\\\"");
    options.push(format!(" --require \"{escaped}\""));
    command.env(NAME, options);
}
