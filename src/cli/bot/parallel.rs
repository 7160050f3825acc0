//! Plays many games on every core.

use std::collections::HashMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;

use super::{Bot, BotError, Transcript, game};
use crate::game::Level;
use crate::judge::Hunt;

/// What the threads share.
struct Games<'a, Levels> {
    bot: &'a Bot,
    /// Those that no thread has taken yet, each with its index.
    levels: Mutex<Levels>,
    is_over: AtomicBool,
}

impl Bot {
    /// Plays the rest of `hunt`, and calls `report` after each game. After an error, `hunt` has the
    /// games until then.
    pub fn hunt<E: From<BotError>>(
        &self,
        hunt: &mut Hunt,
        mut report: impl FnMut(&Hunt) -> Result<(), E>,
    ) -> Result<(), E> {
        let levels: Vec<_> = hunt.levels_left().collect();
        self.play_each(levels.into_iter(), |game| {
            hunt.record(self.checked_for_variant(game.trial().verdict())?);
            report(hunt)?;
            Ok(hunt.next_level().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())))
        })
    }

    /// A level is taken only when its game begins. Games are recorded in the order of their levels,
    /// so the result is the same on any machine.
    pub fn play_each<E: From<BotError>>(
        &self,
        levels: impl Iterator<Item = Level> + Send,
        mut record: impl FnMut(Transcript) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let levels = Mutex::new(levels.enumerate());
        let games = &Games { bot: self, levels, is_over: AtomicBool::new(false) };
        let (sender, results) = mpsc::channel();
        let mut record_all = || {
            let mut early = HashMap::new();
            let mut due = 0;
            for (index, result) in &results {
                early.insert(index, result);
                while let Some(result) = early.remove(&due) {
                    if record(result?)?.is_break() {
                        return Ok(());
                    }
                    due += 1;
                }
            }
            Ok(())
        };
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            // A game spends part of its time waiting for its process to start and to end.
            for sender in vec![sender; cores + 1] {
                scope.spawn(move || {
                    while games.play_next().is_some_and(|result| sender.send(result).is_ok()) {}
                });
            }
            let result = record_all();
            games.is_over.store(true, Relaxed);
            result
        })
    }
}

impl<Levels: Iterator<Item = (usize, Level)>> Games<'_, Levels> {
    /// The index and the result of one more game, until there are none or no more are wanted.
    fn play_next(&self) -> Option<(usize, Result<Transcript, BotError>)> {
        let (index, level) = self.levels.lock().ok()?.next()?;
        let Bot { program, limits, machine, .. } = self.bot;
        let play = || (!self.is_over.load(Relaxed)).then(|| game::play(program, level, *limits));
        let shared = machine.read();
        let result = play()?;
        drop(shared);
        if !result.as_ref().is_ok_and(|game| game.trial().has_hung()) {
            return Some((index, result));
        }
        // The other games may have slowed it, so a timeout counts only if it happens alone too.
        let _alone = machine.write();
        Some((index, play()?))
    }
}
