//! Whether a bot is busy or waiting. Only Linux reports that.

pub use system::ActivityMonitor;

#[cfg(not(target_os = "linux"))]
mod system {
    use std::process::ChildStdin;

    use knight_judge::Activity;

    pub struct ActivityMonitor;

    impl ActivityMonitor {
        pub fn new(_process: u32, _input: &ChildStdin) -> Self {
            Self
        }

        pub fn activity(&self) -> Activity {
            Activity::Unknown
        }

        pub fn is_finishing_its_turn(&mut self) -> bool {
            false
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};
    use std::process::ChildStdin;

    use nix::libc::{SYS_read, SYS_readv, SYS_write, SYS_writev};

    use crate::bot::procfs::{children, threads};
    use knight_judge::Activity;

    /// Looks at the threads of a bot and of its descendants.
    pub struct ActivityMonitor {
        process: u32,
        /// The name of the bot's input, such as `pipe:[1234]`.
        input: Option<PathBuf>,
        /// The thread that last read the input. Checking it first usually avoids checking them all.
        reader: Option<PathBuf>,
    }

    impl ActivityMonitor {
        pub fn new(process: u32, input: &ChildStdin) -> Self {
            let input = fs::read_link(format!("/proc/self/fd/{}", input.as_raw_fd())).ok();
            Self { process, input, reader: None }
        }

        /// The bot as a whole is busy if any of its threads is.
        pub fn activity(&self) -> Activity {
            let all: Vec<_> = self.threads().map(|thread| self.activity_of(&thread)).collect();
            let by_weight = [Activity::Busy, Activity::Reading, Activity::Idle];
            by_weight.into_iter().find(|one| all.contains(one)).unwrap_or(Activity::Unknown)
        }

        /// Whether the bot is busy, and not yet reading input. A runtime's other threads may still be
        /// compiling while the bot's thread reads.
        pub fn is_finishing_its_turn(&mut self) -> bool {
            match self.reader.as_ref().map(|reader| self.activity_of(reader)) {
                Some(Activity::Reading) => return false,
                Some(Activity::Busy) => return true,
                _ => {}
            }
            let mut is_busy = false;
            self.reader = self.threads().find(|thread| {
                let activity = self.activity_of(thread);
                is_busy |= activity == Activity::Busy;
                activity == Activity::Reading
            });
            is_busy && self.reader.is_none()
        }

        /// The bot's own threads come first, and then each generation of its descendants'.
        fn threads(&self) -> impl Iterator<Item = PathBuf> + use<> {
            let generations = std::iter::successors(Some(threads(self.process)), |parents| {
                let processes = parents.iter().flat_map(|thread| children(thread));
                Some(processes.flat_map(threads).collect()).filter(|all: &Vec<_>| !all.is_empty())
            });
            generations.flatten()
        }

        /// The file holds `running`, or the number of the call that blocks and then its arguments.
        fn activity_of(&self, thread: &Path) -> Activity {
            let Ok(call) = fs::read_to_string(thread.join("syscall")) else {
                return Activity::Unknown;
            };
            let mut words = call.split_whitespace();
            let number = words.next().and_then(|number| number.parse().ok());
            let is_one_of = |calls: [_; 2]| number.is_some_and(|number| calls.contains(&number));
            if is_one_of([SYS_read, SYS_readv]) && self.is_input(thread, words.next()) {
                Activity::Reading
            } else if number.is_none() || is_one_of([SYS_write, SYS_writev]) {
                Activity::Busy
            } else {
                Activity::Idle
            }
        }

        /// `descriptor` is in hexadecimal. It need not be 0, since some runtimes read from a copy.
        fn is_input(&self, thread: &Path, descriptor: Option<&str>) -> bool {
            let name = || {
                let number = u32::from_str_radix(descriptor?.strip_prefix("0x")?, 16).ok()?;
                fs::read_link(thread.join(format!("fd/{number}"))).ok()
            };
            self.input.is_some() && name() == self.input
        }
    }
}
