//! What a bot did in one game, kept so that the page can judge the game again.

use crate::game::Level;
use crate::judge::{DebugText, Mistake, Trial};

/// One call of a [`Trial`].
pub enum Act {
    Read,
    Print(String),
    /// All the standard error between two other acts, of which no more is kept than a turn keeps.
    Debug(DebugText),
    Clock(f64),
    Stop(Mistake),
}

/// A trial, and all that it was told.
pub struct Transcript {
    trial: Trial,
    acts: Vec<Act>,
}

impl Transcript {
    pub(super) fn new(level: Level) -> Self {
        Self { trial: Trial::new(level), acts: Vec::new() }
    }

    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    pub(super) fn next_turn(&mut self) -> Option<String> {
        self.acts.push(Act::Read);
        self.trial.next_turn()
    }

    pub(super) fn print(&mut self, text: &str) {
        if !text.is_empty() && !self.trial.is_over() {
            self.acts.push(Act::Print(text.into()));
            self.trial.print(text);
        }
    }

    pub(super) fn debug(&mut self, text: &str) {
        if !text.is_empty() && !matches!(self.acts.last(), Some(Act::Debug(_))) {
            self.acts.push(Act::Debug(DebugText::default()));
        }
        if let Some(Act::Debug(kept)) = self.acts.last_mut() {
            kept.push(text);
        }
        self.trial.debug(text);
    }

    pub(super) fn clock(&mut self, milliseconds: f64) {
        self.acts.push(Act::Clock(milliseconds));
        self.trial.clock(milliseconds);
    }

    pub(super) fn stop(&mut self, mistake: Mistake) {
        self.acts.push(Act::Stop(mistake.clone()));
        self.trial.stop(mistake);
    }
}
