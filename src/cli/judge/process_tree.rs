//! Starts a bot so that it, and whatever it starts, can be ended together.
//!
//! One bot runs at a time, so every child of this process is the bot's.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The bot that is running. Whoever holds the lock may start or end one, so Ctrl-C misses none.
static RUNNING: Mutex<Option<Child>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A bot has a process group of its own, so a signal from the terminal would not reach it.
pub fn end_bots_on_interrupt() -> io::Result<()> {
    const INTERRUPTED: i32 = 130;
    let handler = || {
        let mut running = running();
        if let Some(bot) = running.take() {
            end(bot);
        }
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// The running bot. Dropping this ends all its processes.
pub struct ProcessTree(());

pub struct Pipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub debug: ChildStderr,
}

impl ProcessTree {
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // A process that leaves the group and loses its parent then becomes a child of this one.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);

        let mut running = running();
        let bot = running.insert(command.spawn()?);
        match (bot.stdin.take(), bot.stdout.take(), bot.stderr.take()) {
            (Some(input), Some(output), Some(debug)) => {
                Ok((Self(()), Pipes { input, output, debug }))
            }
            _ => unreachable!("all three were piped"),
        }
    }

    /// How the bot's first process ended, if it has.
    pub fn status(&self) -> Option<ExitStatus> {
        running().as_mut()?.try_wait().ok()?
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let mut running = running();
        if let Some(bot) = running.take() {
            end(bot);
        }
    }
}

/// Each step fails only if there is nothing left for it to end.
fn end(mut bot: Child) {
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(
        nix::unistd::Pid::from_raw(bot.id() as i32),
        nix::sys::signal::SIGKILL,
    );
    if cfg!(windows) {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &bot.id().to_string()]).output();
    }
    let _ = bot.kill();
    let _ = bot.wait();
    #[cfg(target_os = "linux")]
    orphans::end_all();
}

#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;

    use nix::sys::signal::{SIGKILL, kill};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;

    /// Ending one hands its own children over, so this goes on until there are none.
    pub fn end_all() {
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status != WaitStatus::StillAlive {
                continue;
            }
            let ended: Vec<_> = children().filter(|child| kill(*child, SIGKILL).is_ok()).collect();
            if ended.is_empty() {
                return;
            }
            for child in ended {
                let _ = waitpid(child, None);
            }
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        let own = std::process::id().to_string();
        fs::read_dir("/proc").into_iter().flatten().filter_map(move |entry| {
            let entry = entry.ok()?;
            let pid = entry.file_name().to_str()?.parse().ok()?;
            // The line is "pid (name) state parent …", and the name may hold any bytes.
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
            (parent == own).then(|| Pid::from_raw(pid))
        })
    }
}
