/// What a bot wrote to standard error in one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DebugText {
    start: String,
    end: String,
    written: usize,
}

impl DebugText {
    /// How much of one turn's standard error is kept, in bytes: half from its start, half from its
    /// end, where a stack trace is.
    pub const MAX_KEPT_BYTES: usize = 4000;

    pub fn push(&mut self, text: &str) {
        const HALF: usize = DebugText::MAX_KEPT_BYTES / 2;
        let room = HALF.saturating_sub(self.written);
        let (first, rest) = text.split_at(text.floor_char_boundary(room));
        self.start += first;
        self.end += rest;
        self.end.drain(..self.end.ceil_char_boundary(self.end.len().saturating_sub(HALF)));
        self.written = self.written.saturating_add(text.len());
    }

    /// Counts bytes that were written but are not available. The start must be full already.
    pub fn skip(&mut self, bytes: usize) {
        self.end.clear();
        self.written = self.written.saturating_add(bytes);
    }

    /// All the bytes that were pushed, kept or not.
    pub fn written(&self) -> usize {
        self.written
    }

    /// The start of the text, how many bytes were left out after it, and the end.
    pub fn kept(&self) -> (&str, usize, &str) {
        (&self.start, self.written - self.start.len() - self.end.len(), &self.end)
    }
}
