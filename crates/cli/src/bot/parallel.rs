//! Plays many games on every core.

use std::collections::HashMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;

use super::{Bot, BotError, Transcript};
use knight_judge::{DueGame, Run};

/// What the threads share.
struct Games<'a, Levels> {
    bot: &'a Bot,
    /// Those that no thread has taken yet, each with its index.
    levels: Mutex<Levels>,
    is_over: AtomicBool,
    /// Whether there may be more than one game.
    is_crowded: bool,
}

impl Bot {
    /// Plays the rest of `run`, and calls `report` after each game. After an error, `run` has the
    /// games until then.
    pub fn play_run<E: From<BotError>>(
        &self,
        run: &mut Run,
        mut report: impl FnMut(&Run) -> Result<(), E>,
    ) -> Result<(), E> {
        loop {
            let games: Vec<_> = run.upcoming().collect();
            if games.is_empty() {
                return Ok(());
            }
            let mut rest = games.iter().copied().skip(1);
            self.play_each::<E>(games.iter().copied(), |game| {
                run.record(game.trial().verdict());
                // The games that are under way can stay so, since the hunt goes on after the probe.
                while let Some(due) = run.next_of_probe() {
                    run.record(self.play(due)?.trial().verdict());
                }
                report(run)?;
                let is_as_planned = run.upcoming().next() == rest.next();
                Ok(if is_as_planned { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
            })?;
        }
    }

    /// A level is taken only when its game begins. Games are recorded in the order of their levels,
    /// so the result is the same on any machine.
    pub fn play_each<E: From<BotError>>(
        &self,
        levels: impl Iterator<Item = DueGame> + Send,
        mut record: impl FnMut(Transcript) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let is_crowded = levels.size_hint().1 != Some(1);
        let levels = Mutex::new(levels.enumerate());
        let games = &Games { bot: self, levels, is_crowded, is_over: AtomicBool::new(false) };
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

impl<Levels: Iterator<Item = (usize, DueGame)>> Games<'_, Levels> {
    /// The index and the result of one more game, until there are none or no more are wanted.
    fn play_next(&self) -> Option<(usize, Result<Transcript, BotError>)> {
        let (index, due) = self.levels.lock().ok()?.next()?;
        let play = |due| (!self.is_over.load(Relaxed)).then(|| self.bot.play(due));
        let shared = self.bot.machine.read();
        let result = play(due)?;
        drop(shared);
        let may_be_ours = !due.is_extra
            && (self.is_crowded || (due.records_values && self.bot.program.can_record()));
        if !may_be_ours || !result.as_ref().is_ok_and(|game| game.trial().has_hung()) {
            return Some((index, result));
        }
        // The other games or the recording may have slowed it, so a timeout counts only without both.
        let _alone = self.bot.machine.write();
        Some((index, play(DueGame { records_values: false, ..due })?))
    }
}
