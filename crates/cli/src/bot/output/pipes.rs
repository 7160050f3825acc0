//! Windows' terminal merges the two streams and adds its own escapes, so there both are pipes, each
//! read by a thread. A bot must flush, and debug text may land a turn late.

use std::io::{self, PipeWriter, Read};
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use super::{CHUNK_BYTES, Written};

/// No bytes mean that the stream has ended.
enum Event {
    Debug(Vec<u8>),
    Printed(Vec<u8>),
}

pub struct Streams {
    events: Receiver<Event>,
    is_closed: bool,
    is_finished: bool,
}

impl Streams {
    pub fn of(command: &mut Command) -> io::Result<Self> {
        // The channel is short, so a flood waits in the pipe and not in this process.
        let (sender, events) = sync_channel(16);
        command.stdout(forward(sender.clone(), Event::Printed)?);
        command.stderr(forward(sender, Event::Debug)?);
        Ok(Self { events, is_closed: false, is_finished: false })
    }

    pub fn read(&mut self, time: Duration) -> io::Result<Written<Vec<u8>>> {
        let mut written = Written::default();
        match self.events.recv_timeout(time) {
            Ok(Event::Debug(bytes)) => written.debug = bytes,
            Ok(Event::Printed(bytes)) if bytes.is_empty() => self.is_closed = true,
            Ok(Event::Printed(bytes)) => written.printed = bytes,
            Err(error) => self.is_finished = error == RecvTimeoutError::Disconnected,
        }
        Ok(written)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

/// A pipe whose thread reads it until it closes or the game is over.
fn forward(sender: SyncSender<Event>, event: fn(Vec<u8>) -> Event) -> io::Result<PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    thread::spawn(move || {
        let mut chunk = [0; CHUNK_BYTES];
        loop {
            let length = reader.read(&mut chunk).unwrap_or(0);
            if sender.send(event(chunk[..length].to_vec())).is_err() || length == 0 {
                return;
            }
        }
    });
    Ok(writer)
}
