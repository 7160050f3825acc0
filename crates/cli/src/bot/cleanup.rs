//! Cleans up after a `knight` that was killed, and so could not do that itself.
//!
//! A second `knight` process reads, from a pipe, the process groups and the folders that are in
//! use. The pipe closes however the first process ends, and the second then removes what is left.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

use serde::{Deserialize, Serialize};

pub const SUBCOMMAND: &str = "__cleanup";

/// Bots still run if the process cannot start. Only a kill would then leave them behind.
static PROCESS: LazyLock<Option<Child>> = LazyLock::new(|| start().ok());

/// One line of JSON.
#[derive(Serialize, Deserialize)]
enum Update {
    MarkPrefix(String),
    Folder(PathBuf),
    Started(u32),
    Ended(u32),
}

/// The prefix of the marks of this `knight`'s process trees, unique to this process.
pub fn mark_prefix() -> &'static str {
    static PREFIX: LazyLock<String> = LazyLock::new(|| {
        format!("{}-{:x}-", std::process::id(), getrandom::u64().unwrap_or_default())
    });
    &PREFIX
}

#[cfg(target_os = "linux")]
pub fn process_id() -> Option<u32> {
    PROCESS.as_ref().map(Child::id)
}

pub fn watch_folder(folder: &Path) {
    notify(&Update::Folder(folder.into()));
}

pub fn watch_group(id: u32) {
    notify(&Update::Started(id));
}

pub fn forget_group(id: u32) {
    notify(&Update::Ended(id));
}

fn notify(update: &Update) {
    if let Some(process) = &*PROCESS {
        let _ = send(process, update);
    }
}

/// One write for each line, so that the lines of different threads do not mix.
fn send(process: &Child, update: &Update) -> io::Result<()> {
    let line = serde_json::to_string(update)? + "\n";
    process.stdin.as_ref().ok_or(io::ErrorKind::BrokenPipe)?.write_all(line.as_bytes())
}

fn start() -> io::Result<Child> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(SUBCOMMAND).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    // A terminal sends its signals to the whole foreground group.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let process = command.spawn()?;
    send(&process, &Update::MarkPrefix(mark_prefix().into()))?;
    Ok(process)
}

/// The main function of the second process.
pub fn run() -> io::Result<()> {
    let mut groups = HashSet::new();
    let mut folders = Vec::new();
    let mut prefix = None;
    for update in io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok()) {
        match update {
            Update::MarkPrefix(text) => prefix = Some(text),
            Update::Folder(folder) => folders.push(folder),
            Update::Started(id) => drop(groups.insert(id)),
            Update::Ended(id) => drop(groups.remove(&id)),
        }
    }
    // A normal exit has deleted every folder, after it ended every process.
    folders.retain(|folder| folder.exists());
    groups.into_iter().for_each(kill_group);
    if let Some(prefix) = prefix.filter(|_| !folders.is_empty()) {
        kill_marked(&prefix);
    }
    folders.into_iter().try_for_each(fs::remove_dir_all)
}

#[cfg(unix)]
fn kill_group(id: u32) {
    let _ =
        nix::sys::signal::killpg(nix::unistd::Pid::from_raw(id as i32), nix::sys::signal::SIGKILL);
}

#[cfg(windows)]
fn kill_group(id: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).status();
}

/// Kills the processes that left their group, or that started too late to be reported.
#[cfg(target_os = "linux")]
fn kill_marked(prefix: &str) {
    let variable = format!("{}={prefix}", super::process_tree::MARK);
    for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Some(id) = entry.file_name().to_str().and_then(|name| name.parse().ok()) else {
            continue;
        };
        let environment = fs::read(entry.path().join("environ")).unwrap_or_default();
        if environment.split(|byte| *byte == 0).any(|entry| entry.starts_with(variable.as_bytes()))
        {
            let _ =
                nix::sys::signal::kill(nix::unistd::Pid::from_raw(id), nix::sys::signal::SIGKILL);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn kill_marked(_prefix: &str) {}
