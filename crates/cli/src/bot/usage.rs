//! A bot's memory use, and its time spent waiting for a core. Only Linux reports those.

#[cfg(target_os = "linux")]
use std::fs;
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::procfs::{processes, threads};

/// How long each of the bot's threads has been ready to run, with no core free for it.
#[derive(Default)]
pub struct RunQueueWaits(Vec<(std::path::PathBuf, Duration)>);

impl RunQueueWaits {
    #[cfg(target_os = "linux")]
    pub fn of(bot: u32) -> Self {
        let wait = |thread: std::path::PathBuf| {
            let figures = fs::read_to_string(thread.join("schedstat")).ok()?;
            Some((thread, Duration::from_nanos(figures.split(' ').nth(1)?.parse().ok()?)))
        };
        Self(processes(bot).into_iter().flat_map(threads).filter_map(wait).collect())
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of(_bot: u32) -> Self {
        Self::default()
    }

    /// The longest that any thread has waited since `earlier`.
    pub fn since(&self, earlier: &Self) -> Duration {
        let before = |thread| {
            earlier
                .0
                .iter()
                .find(|(known, _)| known == thread)
                .map_or(Duration::ZERO, |(_, wait)| *wait)
        };
        self.0
            .iter()
            .map(|(thread, wait)| wait.saturating_sub(before(thread)))
            .max()
            .unwrap_or_default()
    }
}

/// The memory that the bot and its descendants hold, in megabytes.
#[cfg(target_os = "linux")]
pub fn megabytes(bot: u32) -> u64 {
    let kilobytes = |process| -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse().ok()
    };
    processes(bot).into_iter().filter_map(kilobytes).sum::<u64>() / 1024
}

#[cfg(not(target_os = "linux"))]
pub fn megabytes(_bot: u32) -> u64 {
    0
}
