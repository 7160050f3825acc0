//! Reading a bot's standard output and standard error, as text.

#[cfg(not(unix))]
mod pipes;
#[cfg(unix)]
mod terminal;

use std::io;
use std::process::Command;
use std::time::Duration;

use encoding_rs::{Decoder, UTF_8};
#[cfg(not(unix))]
use pipes::Streams;
#[cfg(unix)]
use terminal::Streams;

/// The maximum size of one read.
const CHUNK_BYTES: usize = 4096;

/// What a bot has written since it was last asked. All the standard error that it wrote before
/// `printed` is in `debug`, or came earlier.
#[derive(Default)]
pub struct Written<T> {
    pub debug: T,
    pub printed: T,
}

pub struct Output {
    streams: Streams,
    /// The decoders hold a character that is split between two reads.
    decoders: Written<Decoder>,
}

impl Output {
    /// Makes `command` write here.
    pub fn of(command: &mut Command) -> io::Result<Self> {
        let decoder = || UTF_8.new_decoder_without_bom_handling();
        let decoders = Written { debug: decoder(), printed: decoder() };
        Ok(Self { streams: Streams::of(command)?, decoders })
    }

    /// Returns as soon as there is something, or with nothing after `time`.
    pub fn read(&mut self, time: Duration) -> io::Result<Written<String>> {
        let bytes = self.streams.read(time)?;
        Ok(Written {
            debug: decode(&mut self.decoders.debug, &bytes.debug),
            printed: decode(&mut self.decoders.printed, &bytes.printed),
        })
    }

    /// Whether standard output has ended.
    pub fn is_closed(&self) -> bool {
        self.streams.is_closed()
    }

    /// Whether standard error has ended too.
    pub fn is_finished(&self) -> bool {
        self.streams.is_finished()
    }
}

fn decode(decoder: &mut Decoder, bytes: &[u8]) -> String {
    let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
    let mut text = String::with_capacity(room);
    let _ = decoder.decode_to_string(bytes, &mut text, false);
    text
}
