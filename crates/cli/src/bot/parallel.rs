//! Plays many games on every core.

use std::collections::HashMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use super::host::HostError;
use super::warm::{ConfirmedLosses, WarmBot};
use super::{Bot, BotError, Transcript};
use knight_judge::{DueGame, Recording, Run};

/// An extra compiler run takes about as long as this many games in real processes.
const MIN_GAMES_FOR_EXTRA_BUILD: usize = 16;

/// Games that threads play in parallel.
struct Batch<'a> {
    bot: &'a Bot,
    warm: Option<&'a WarmBot>,
    is_parallel: bool,
    is_cancelled: AtomicBool,
}

enum Played {
    InHost(Transcript),
    InProcess(Transcript),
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
            self.play_each::<E>(
                &games,
                || true,
                |game| {
                    run.record(game.trial().verdict());
                    // The batch keeps running, since the hunt resumes after the probe.
                    while let Some(due) = run.next_of_probe() {
                        run.record(self.play_in_process(due)?.trial().verdict());
                    }
                    report(run)?;
                    let is_as_planned = run.upcoming().next() == rest.next();
                    Ok(if is_as_planned {
                        ControlFlow::Continue(())
                    } else {
                        ControlFlow::Break(())
                    })
                },
            )?;
        }
    }

    /// Plays the first game, and starts more while `has_time` returns true. Games are recorded in
    /// order, so the result is the same on any machine.
    pub fn play_each<E: From<BotError>>(
        &self,
        games: &[DueGame],
        has_time: impl Fn() -> bool + Sync,
        mut record: impl FnMut(Transcript) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let batch = &Batch::new(self, games);
        let next_index = AtomicUsize::new(0);
        let play_next = &|| {
            let index = next_index.fetch_add(1, Relaxed);
            let due = games.get(index).filter(|_| index == 0 || has_time())?;
            Some((index, batch.play(*due)))
        };
        thread::scope(|scope| {
            // The channel is bounded, so that results do not pile up while a loss is confirmed.
            let (sender, results) = mpsc::sync_channel(64);
            for sender in vec![sender; batch.threads().min(games.len())] {
                scope.spawn(
                    move || while play_next().is_some_and(|game| sender.send(game).is_ok()) {},
                );
            }
            let mut out_of_order = HashMap::new();
            let mut confirmed = ConfirmedLosses::default();
            let mut recorded = 0;
            let record_all = || {
                for (index, result) in results {
                    out_of_order.insert(index, result);
                    while let Some(result) = out_of_order.remove(&recorded) {
                        let game = batch.confirm(games[recorded], result?, &mut confirmed)?;
                        if record(game)?.is_break() {
                            return Ok(());
                        }
                        recorded += 1;
                    }
                }
                Ok(())
            };
            let result = record_all();
            batch.is_cancelled.store(true, Relaxed);
            result
        })
    }
}

impl<'a> Batch<'a> {
    /// Single games, the visible tests among them, always run as real processes.
    fn new(bot: &'a Bot, games: &[DueGame]) -> Self {
        let is_parallel = games.len() > 1;
        let is_bulk = is_parallel && games.iter().all(|game| game.recording == Recording::Off);
        let is_worthwhile =
            games.len() >= MIN_GAMES_FOR_EXTRA_BUILD || !bot.program.needs_build_for_bulk();
        let warm = (is_bulk && is_worthwhile).then(|| {
            bot.program.build_quick_start();
            bot.warm.get_or_init(|| WarmBot::new(&bot.program)).as_ref()
        });
        Self { bot, warm: warm.flatten(), is_parallel, is_cancelled: AtomicBool::new(false) }
    }

    fn usable_warm(&self) -> Option<&WarmBot> {
        self.warm.filter(|warm| warm.is_usable())
    }

    /// A real process spends part of each game starting and ending, so those get one more thread.
    fn threads(&self) -> usize {
        thread::available_parallelism().map_or(1, NonZero::get)
            + usize::from(self.usable_warm().is_none())
    }

    fn play(&self, due: DueGame) -> Result<Played, BotError> {
        if let Some(warm) = self.usable_warm() {
            let shared = self.bot.machine.read();
            self.check_cancelled()?;
            let result = warm.play(&self.bot.program, due.level, self.bot.limits);
            drop(shared);
            match result {
                Ok(game) => return Ok(Played::InHost(game)),
                Err(HostError::TimedOut) => return self.play_alone(due).map(Played::InProcess),
                Err(HostError::Unsupported) => {}
                Err(HostError::Other(error)) => return Err(error),
            }
        }
        self.play_in_process(due).map(Played::InProcess)
    }

    fn play_in_process(&self, due: DueGame) -> Result<Transcript, BotError> {
        let shared = self.bot.machine.read();
        self.check_cancelled()?;
        let game = self.bot.play_in_process(due)?;
        drop(shared);
        let is_recorded = due.recording != Recording::Off && self.bot.program.can_record();
        let timeout_may_be_spurious = !due.is_extra && (self.is_parallel || is_recorded);
        if timeout_may_be_spurious && game.trial().has_hung() {
            self.play_alone(due)
        } else {
            Ok(game)
        }
    }

    /// Other games or the recording may have slowed the bot, so a timeout counts only without both.
    fn play_alone(&self, due: DueGame) -> Result<Transcript, BotError> {
        let _exclusive = self.bot.machine.write();
        self.check_cancelled()?;
        self.bot.play_in_process(DueGame { recording: Recording::Off, ..due })
    }

    /// Replays a host's loss in a real process, unless an earlier replay covers it.
    fn confirm(
        &self,
        due: DueGame,
        played: Played,
        confirmed: &mut ConfirmedLosses,
    ) -> Result<Transcript, BotError> {
        let game = match played {
            Played::InProcess(game) => return Ok(game),
            Played::InHost(game) => game,
        };
        let verdict = game.trial().verdict();
        if verdict.is_won() || (self.usable_warm().is_some() && confirmed.covers(&verdict)) {
            return Ok(game);
        }
        let game = self.play_in_process(due)?;
        let real = game.trial().verdict();
        if let Some(warm) = self.warm {
            warm.compare(&verdict, &real);
        }
        if !real.is_won() {
            confirmed.add(real);
        }
        Ok(game)
    }

    /// Nobody reads the results of a cancelled batch.
    fn check_cancelled(&self) -> Result<(), BotError> {
        if self.is_cancelled.load(Relaxed) { Err(BotError::Interrupted) } else { Ok(()) }
    }
}
