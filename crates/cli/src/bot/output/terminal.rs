//! On Unix, standard output is a terminal, to which C and most other languages write each line at
//! once. One thread reads both streams, and so knows their order.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::process::Command;
use std::time::Duration;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use rustix_openpty::openpty;
use rustix_openpty::rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

use super::{CHUNK_BYTES, Written};

/// More than a pipe holds, so one call drains the pipe, but a flood cannot block the call.
const MAX_DEBUG_PER_READ: usize = 1 << 20;

/// Each stream is `None` once it has closed.
pub struct Streams(Written<Option<File>>);

impl Streams {
    pub fn of(command: &mut Command) -> io::Result<Self> {
        let terminal = openpty(None, None)?;
        // A terminal would otherwise change the line ends.
        let mut settings = tcgetattr(&terminal.user)?;
        settings.make_raw();
        tcsetattr(&terminal.user, OptionalActions::Now, &settings)?;
        let (debug, debug_writer) = io::pipe()?;
        command.stdout(terminal.user).stderr(debug_writer);
        let debug = Some(OwnedFd::from(debug).into());
        Ok(Self(Written { debug, printed: Some(terminal.controller.into()) }))
    }

    pub fn read(&mut self, time: Duration) -> io::Result<Written<Vec<u8>>> {
        let Written { debug, printed } = &mut self.0;
        let mut written = Written::<Vec<u8>>::default();
        if !is_any_ready(&[debug, printed], time)? {
            return Ok(written);
        }
        if is_any_ready(&[printed], Duration::ZERO)? {
            read_once(printed, &mut written.printed);
        }
        // This comes second, so that it finds whatever was written before that output.
        while written.debug.len() < MAX_DEBUG_PER_READ && is_any_ready(&[debug], Duration::ZERO)? {
            read_once(debug, &mut written.debug);
        }
        Ok(written)
    }

    pub fn is_closed(&self) -> bool {
        self.0.printed.is_none()
    }

    pub fn is_finished(&self) -> bool {
        self.is_closed() && self.0.debug.is_none()
    }
}

fn is_any_ready(streams: &[&Option<File>], time: Duration) -> io::Result<bool> {
    let open = streams.iter().copied().flatten();
    let mut asked: Vec<_> = open.map(|file| PollFd::new(file.as_fd(), PollFlags::POLLIN)).collect();
    let milliseconds = time.as_micros().div_ceil(1000);
    match poll(&mut asked, PollTimeout::try_from(milliseconds).unwrap_or(PollTimeout::MAX)) {
        Err(Errno::EINTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

fn read_once(stream: &mut Option<File>, bytes: &mut Vec<u8>) {
    let mut chunk = [0; CHUNK_BYTES];
    match stream.as_mut().map(|file| file.read(&mut chunk)) {
        Some(Ok(length @ 1..)) => bytes.extend(&chunk[..length]),
        Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
        // On Linux, reading a closed terminal gives an error instead of EOF.
        _ => *stream = None,
    }
}
