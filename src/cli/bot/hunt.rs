//! Plays the games of a hunt on every core.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{RwLock, mpsc};
use std::thread;

use super::{Bot, BotError, game};
use crate::game::Level;
use crate::judge::{Hunt, Verdict};

/// What the threads of one hunt share.
struct Games<'a> {
    bot: &'a Bot,
    levels: Vec<Level>,
    taken: AtomicUsize,
    is_over: AtomicBool,
    /// Games share it, except one that must have the machine to itself.
    machine: RwLock<()>,
}

impl Bot {
    /// Plays the rest of `hunt`, and calls `report` after each game. Games are recorded in the
    /// hunt's own order, so the result is the same on any machine. After an error, `hunt` has the
    /// games until then.
    pub fn hunt<E: From<BotError>>(
        &self,
        hunt: &mut Hunt,
        mut report: impl FnMut(&Hunt) -> Result<(), E>,
    ) -> Result<(), E> {
        let games = &Games {
            bot: self,
            levels: hunt.levels_left().collect(),
            taken: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
            machine: RwLock::new(()),
        };
        let (sender, results) = mpsc::channel();
        let mut record_all = || {
            let mut early = HashMap::new();
            let mut due = 0;
            for (index, result) in &results {
                early.insert(index, result);
                while let Some(result) = early.remove(&due) {
                    hunt.record(self.checked_for_variant(result?)?);
                    report(hunt)?;
                    if hunt.next_level().is_none() {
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

impl Games<'_> {
    /// The index and the result of one more game, until there are none or the hunt is over.
    fn play_next(&self) -> Option<(usize, Result<Verdict, BotError>)> {
        let index = self.taken.fetch_add(1, Relaxed);
        let level = *self.levels.get(index)?;
        let play = || {
            (!self.is_over.load(Relaxed))
                .then(|| game::play(&self.bot.program, level, self.bot.limits))
        };
        let shared = self.machine.read();
        let result = play()?;
        drop(shared);
        if !result.as_ref().is_ok_and(|verdict| verdict.has_hung) {
            return Some((index, result));
        }
        // The other games may have slowed it, so a timeout counts only if it happens alone too.
        let _alone = self.machine.write();
        Some((index, play()?))
    }
}
