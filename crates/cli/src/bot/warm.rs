//! Decides when a warm interpreter's verdict can stand for that of a real process.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::host::HostError;
use super::host_pool::HostPool;
use super::{Program, TimeLimits, Transcript};
use knight_core::game::Level;
use knight_judge::Verdict;

/// After this many timeouts in a row, restarting hosts costs more than it saves.
const MAX_TIMEOUTS: u32 = 3;

/// One bot in its language's hosts.
pub struct WarmBot {
    hosts: HostPool,
    code: String,
    /// Consecutive timeouts. At [`MAX_TIMEOUTS`] the hosts are no longer used.
    timeouts: AtomicU32,
}

impl WarmBot {
    pub fn new(program: &Program) -> Option<Self> {
        let (words, code) = program.build_host()?;
        Some(Self { hosts: HostPool::new(words), code, timeouts: AtomicU32::new(0) })
    }

    pub fn is_usable(&self) -> bool {
        self.timeouts.load(Relaxed) < MAX_TIMEOUTS
    }

    pub fn play(
        &self,
        program: &Program,
        level: Level,
        limits: TimeLimits,
    ) -> Result<Transcript, HostError> {
        let result = self.hosts.play(program, &self.code, level, limits);
        let update = |timeouts| match &result {
            _ if timeouts >= MAX_TIMEOUTS => None,
            Ok(_) => Some(0),
            Err(HostError::TimedOut) => Some(timeouts + 1),
            Err(_) => Some(MAX_TIMEOUTS),
        };
        let _ = self.timeouts.fetch_update(Relaxed, Relaxed, update);
        result
    }

    /// Stops using the hosts if one caused a mistake that a real process does not make. Other
    /// differences are left alone, since a bot may be random.
    pub fn compare(&self, warm: &Verdict, real: &Verdict) {
        let is_protocol_mistake = warm.mistake.as_ref().is_some_and(|it| !it.is_search_error());
        if is_protocol_mistake && mistake_name(warm) != mistake_name(real) {
            self.timeouts.store(MAX_TIMEOUTS, Relaxed);
        }
    }
}

/// The losses of one batch that a real process has played.
#[derive(Default)]
pub struct ConfirmedLosses {
    simplest: Option<Verdict>,
    mistakes: HashSet<Option<&'static str>>,
}

impl ConfirmedLosses {
    /// Whether `loss` adds nothing: its kind of mistake is confirmed, and a hunt would not show it.
    pub fn covers(&self, loss: &Verdict) -> bool {
        self.mistakes.contains(&mistake_name(loss))
            && self.simplest.as_ref().is_some_and(|simplest| !loss.is_simpler_loss_than(simplest))
    }

    pub fn add(&mut self, loss: Verdict) {
        self.mistakes.insert(mistake_name(&loss));
        if self.simplest.as_ref().is_none_or(|simplest| loss.is_simpler_loss_than(simplest)) {
            self.simplest = Some(loss);
        }
    }
}

fn mistake_name(verdict: &Verdict) -> Option<&'static str> {
    verdict.mistake.as_ref().map(Into::into)
}
