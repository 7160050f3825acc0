//! Makes Python and Node record a bot's variables. The bot's file is not changed.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use tempfile::NamedTempFile;

use knight_judge::{BotEvent, Recording};

/// The files have a folder of their own, since it goes on Python's module path.
const FOLDER: &str = "recorders";
const FILES: [(&str, &str); 6] = [
    ("sitecustomize.py", include_str!("files/sitecustomize.py")),
    ("knight_recorder.py", include_str!("../../../judge/recorders/recorder.py")),
    ("record.cjs", include_str!("files/record.cjs")),
    ("instrument-file.cjs", include_str!("files/instrument-file.cjs")),
    ("recorder.cjs", include_str!("../../../judge/recorders/recorder.cjs")),
    ("instrument.cjs", include_str!("../../../judge/recorders/instrument.cjs")),
];

/// Enough for a thousand turns.
const MAX_RECORD_BYTES: u64 = 32_000_000;

/// The file to which one game's variables are written.
pub struct Recorder(NamedTempFile);

impl Recorder {
    pub fn install(folder: &Path) -> io::Result<()> {
        fs::create_dir(folder.join(FOLDER))?;
        FILES.iter().try_for_each(|(name, text)| fs::write(folder.join(FOLDER).join(name), text))
    }

    /// Works through the environment, and so also reaches an interpreter in a user's own command.
    pub fn attach(command: &mut Command, folder: &Path, recording: Recording) -> io::Result<Self> {
        let file = NamedTempFile::new_in(folder)?;
        let folder = folder.join(FOLDER);
        let others = env::var_os("PYTHONPATH");
        let paths = [folder.clone()].into_iter().chain(others.iter().flat_map(env::split_paths));
        command.env("PYTHONPATH", env::join_paths(paths).map_err(io::Error::other)?);
        preload_in_node(command, &folder.join("record.cjs"));
        command.env("KNIGHT_RECORD", file.path());
        if recording == Recording::Lines {
            command.env("KNIGHT_TRACE", "1");
        }
        Ok(Self(file))
    }

    pub fn into_events(self) -> impl Iterator<Item = BotEvent> {
        let lines = BufReader::new(self.0.take(MAX_RECORD_BYTES)).lines();
        lines.map_while(|line| serde_json::from_str(&line.ok()?).ok())
    }
}

/// Makes any Node that `command` starts load this file first.
pub fn preload_in_node(command: &mut Command, file: &Path) {
    const NAME: &str = "NODE_OPTIONS";
    let own = command.get_envs().find(|(name, _)| *name == NAME).and_then(|(_, value)| value);
    let mut options = own.map(Into::into).or_else(|| env::var_os(NAME)).unwrap_or_default();
    let escaped = file.display().to_string().replace('\\', "\\\\").replace('"', "\\\"");
    options.push(format!(" --require \"{escaped}\""));
    command.env(NAME, options);
}
