use std::fmt;

use crate::grid::{Counted, printable};

/// How much of one turn's standard error is kept, in bytes: half from its start, half from its end,
/// where a stack trace is.
pub const KEPT_DEBUG: usize = 4000;

/// What a bot wrote to standard error in one turn. It prints with nothing that could steer a
/// terminal.
#[derive(Clone, Debug, Default)]
pub struct DebugText {
    start: String,
    end: String,
    written: usize,
}

impl DebugText {
    pub fn push(&mut self, text: &str) {
        const HALF: usize = KEPT_DEBUG / 2;
        let room = HALF.saturating_sub(self.written);
        let (first, rest) = text.split_at(text.floor_char_boundary(room));
        self.start += first;
        self.end += rest;
        self.end.drain(..self.end.ceil_char_boundary(self.end.len().saturating_sub(HALF)));
        self.written = self.written.saturating_add(text.len());
    }

    /// All the bytes that were pushed, kept or not.
    pub fn written(&self) -> usize {
        self.written
    }
}

impl fmt::Display for DebugText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { start, end, written } = self;
        let text = match written - start.len() - end.len() {
            0 => format!("{start}{end}"),
            dropped => format!("{start}\n… {} left out …\n{end}", Counted(dropped as u64, "byte")),
        };
        let lines: Vec<String> =
            text.trim_end().lines().map(|line| line.chars().map(printable).collect()).collect();
        f.write_str(&lines.join("\n"))
    }
}
