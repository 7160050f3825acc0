//! Starts a process so that it, and whatever it starts, can be ended together.

use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{BotError, cleanup, interrupt};

/// Identifies the tree that a process came from, even once it has left the tree's group.
pub(super) const MARK: &str = "KNIGHT_PROCESS_TREE";

/// The trees that are running. Starting one and ending orphans both hold the lock, so a process
/// that has just started is never taken for an orphan.
static RUNNING: Mutex<Running> = Mutex::new(Running { started: 0, roots: Vec::new() });

struct Running {
    started: u64,
    roots: Vec<Root>,
}

/// A tree's first process, whose id is also that of its group.
struct Root {
    id: u32,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux finds orphans"))]
    mark: String,
}

fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping this kills all its processes.
pub struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    /// Consumes the command, whose copies of the child's streams would keep those open.
    pub fn start(mut command: Command) -> Result<Self, BotError> {
        interrupt::check()?;
        // A process that leaves the group and loses its parent then becomes a child of this one.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);

        let mut running = running();
        running.started += 1;
        let mark = format!("{}{}", cleanup::mark_prefix(), running.started);
        let program = command.env(MARK, &mark).get_program().display().to_string();
        let child = CommandWrap::from(command).wrap(group()).spawn();
        let child = child.map_err(|error| BotError::CannotStart(program, error))?;
        cleanup::watch_group(child.id());
        running.roots.push(Root { id: child.id(), mark });
        Ok(Self(child))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.0.stdin().take()
    }

    pub fn take_output(&mut self) -> Option<ChildStdout> {
        self.0.stdout().take()
    }

    /// Waits up to `time` for the root process, and returns its exit status.
    pub fn wait(&mut self, time: Duration) -> Result<Option<ExitStatus>, BotError> {
        let start = Instant::now();
        loop {
            interrupt::check()?;
            let status = self.0.inner_mut().try_wait()?;
            if status.is_some() || start.elapsed() >= time {
                return Ok(status);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for ProcessTree {
    /// Each step fails only if there is nothing left for it to end.
    fn drop(&mut self) {
        let id = self.id();
        let _ = self.0.start_kill();
        let _ = self.0.wait();
        cleanup::forget_group(id);
        let mut running = running();
        running.roots.retain(|root| root.id != id);
        #[cfg(target_os = "linux")]
        orphans::kill_all_except(&running.roots);
    }
}

#[cfg(unix)]
fn group() -> process_wrap::std::ProcessGroup {
    process_wrap::std::ProcessGroup::leader()
}

#[cfg(windows)]
fn group() -> process_wrap::std::JobObject {
    process_wrap::std::JobObject
}

#[cfg(target_os = "linux")]
mod orphans {
    use std::fs;

    use nix::sys::signal::{SIGKILL, kill};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::{Pid, getpgid};

    use super::{MARK, Root};
    use crate::bot::cleanup;
    use crate::bot::procfs::children;

    /// Killing an orphan orphans its own children, so this repeats until there are none.
    pub fn kill_all_except(roots: &[Root]) {
        // Linux hands an orphan to the first thread, whose id is that of the process.
        let first_thread = format!("/proc/self/task/{}", std::process::id());
        loop {
            let ended: Vec<_> = (children(first_thread.as_ref()).into_iter())
                .filter(|id| Some(*id) != cleanup::process_id())
                .map(|id| Pid::from_raw(id as i32))
                .filter(|child| !roots.iter().any(|root| is_in_group_of(root, *child)))
                .filter(|child| {
                    waitpid(*child, Some(WaitPidFlag::WNOHANG)) == Ok(WaitStatus::StillAlive)
                })
                .filter(|child| !roots.iter().any(|root| may_come_from(root, *child)))
                .filter(|child| kill(*child, SIGKILL).is_ok())
                .collect();
            if ended.is_empty() {
                return;
            }
            for child in ended {
                let _ = waitpid(child, None);
            }
        }
    }

    fn is_in_group_of(root: &Root, process: Pid) -> bool {
        let group = Pid::from_raw(root.id as i32);
        process == group || getpgid(Some(process)) == Ok(group)
    }

    /// A starting process may show only part of its environment. Without a complete mark it could
    /// belong to any tree, so it is left until the last tree ends.
    fn may_come_from(root: &Root, process: Pid) -> bool {
        let environment = fs::read(format!("/proc/{process}/environ")).unwrap_or_default();
        let prefix = format!("{MARK}=");
        let mark = (environment.split_inclusive(|byte| *byte == 0))
            .find_map(|entry| entry.strip_prefix(prefix.as_bytes())?.strip_suffix(&[0]));
        mark.is_none_or(|mark| mark == root.mark.as_bytes())
    }
}
