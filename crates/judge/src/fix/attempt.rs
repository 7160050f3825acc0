use super::games::{passes, progress};
use crate::Verdict;
use knight_core::game::Level;

/// One source and the games that it is to play, in order. The attempts of a round are independent.
#[derive(Clone, Debug)]
pub struct Attempt {
    source: String,
    levels: Vec<Level>,
    /// Whether it goes on after a loss, to measure partial progress.
    is_rating: bool,
    is_retry: bool,
    /// The progress of each game so far.
    pub(super) progress: Vec<f64>,
    pub(super) excused: usize,
    pub(super) loss: Option<Verdict>,
    pub(super) has_hung: bool,
    is_rejected: bool,
}

impl Attempt {
    pub(super) fn until_loss(source: String, levels: Vec<Level>, is_retry: bool) -> Self {
        let progress = Vec::new();
        Self {
            source,
            levels,
            is_rating: false,
            is_retry,
            progress,
            excused: 0,
            loss: None,
            has_hung: false,
            is_rejected: false,
        }
    }

    pub(super) fn rating(source: String, levels: Vec<Level>) -> Self {
        Self { is_rating: true, ..Self::until_loss(source, levels, false) }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether a short timeout has stopped this source before, so that it now needs the full one.
    pub fn is_retry(&self) -> bool {
        self.is_retry
    }

    /// The games to record next. Any verdict may cut the list short.
    pub fn levels_left(&self) -> &[Level] {
        let has_ended = self.is_aborted() || self.loss.is_some();
        if has_ended { &[] } else { &self.levels[self.progress.len()..] }
    }

    /// Takes the result of the first game that is left.
    pub fn record(&mut self, verdict: Verdict) {
        self.progress.push(progress(&verdict));
        self.has_hung = verdict.has_hung;
        if passes(&verdict) {
            self.excused += usize::from(!verdict.is_won());
        } else if !self.is_rating {
            self.loss = Some(verdict);
        }
    }

    /// Ends the attempt, because its source does not compile or cannot run.
    pub fn reject(&mut self) {
        self.is_rejected = true;
    }

    /// Ends the attempt, because a game timed out and left no verdict.
    pub fn time_out(&mut self) {
        self.has_hung = true;
    }

    pub(super) fn is_aborted(&self) -> bool {
        self.has_hung || self.is_rejected
    }

    pub(super) fn has_passed(&self) -> bool {
        !self.is_aborted() && self.loss.is_none() && self.progress.len() == self.levels.len()
    }

    /// A game that was not played counts as no progress.
    pub(super) fn mean_progress(&self) -> f64 {
        self.progress.iter().sum::<f64>() / self.levels.len() as f64
    }
}
