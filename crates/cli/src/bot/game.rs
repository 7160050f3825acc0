//! Plays one game with a bot that is a process.

use std::io::Write;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::activity::ActivityMonitor;
use super::output::Output;
use super::process_tree::ProcessTree;
use super::recorder::Recorder;
use super::usage::{self, RunQueueWaits};
use super::{BotError, Program, Transcript, interrupt};
use knight_judge::{Activity, BotEvent, DueGame, Recording, Trial};

/// How long a bot that has closed its output gets to finish its stack trace and exit.
const EXIT_TIMEOUT: Duration = Duration::from_millis(500);

/// A bot that stays busy after its jump gets the next hint after the turn limit divided by this.
const FINISH_TURN_DIVISOR: u32 = 5;

/// How often such a bot is polled.
const ACTIVITY_POLL_INTERVAL: Duration = Duration::from_micros(50);

/// Most turns are over at once, so `/proc` is read only after this delay.
const MONITOR_DELAY: Duration = Duration::from_millis(3);

/// The same for the first turn. An interpreter starts in this time, and no bot fills its memory.
const FIRST_TURN_MONITOR_DELAY: Duration = Duration::from_millis(100);

/// However busy the machine, a turn ends after this multiple of its limit.
const MAX_TIMEOUT_FACTOR: u32 = 20;

/// How long a bot that has already lost may run on, in case it is about to crash.
const CRASH_TIMEOUT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub first_turn_ms: u32,
    pub turn_ms: u32,
}

pub fn play(program: &Program, due: DueGame, limits: TimeLimits) -> Result<Transcript, BotError> {
    play_command(program, program.command(), due, limits)
}

/// `command` is the program's own, with any arguments added.
pub fn play_command(
    program: &Program,
    mut command: Command,
    due: DueGame,
    limits: TimeLimits,
) -> Result<Transcript, BotError> {
    let recorder = program.record(&mut command, due.recording)?;
    let output = Output::of(command.stdin(Stdio::piped()))?;
    let mut tree = ProcessTree::start(command)?;
    let mut input = tree.take_input().expect("it was piped");
    let monitor = ActivityMonitor::new(tree.id(), &input);

    let mut game = Game { transcript: Transcript::new(due.level), output, monitor, tree };
    let mut limit = limits.first_turn_ms;
    let mut spent = Duration::ZERO;
    let mut is_first_turn = true;
    while let Some(lines) = game.transcript.apply(BotEvent::Read) {
        // A whole game's input fits in the pipe. A bot that closed its input never answers.
        let _ = input.write_all(lines.as_bytes());
        game.await_jump(limit, spent, is_first_turn)?;
        is_first_turn = false;
        limit = limits.turn_ms;
        spent = game.finish_turn(Duration::from_millis(limit.into()) / FINISH_TURN_DIVISOR)?;
    }
    if due.recording != Recording::Off {
        game.await_crash()?;
    }
    // The bot must end before its input closes, or it would go on to fail at the next read.
    drop(game.tree);
    for event in recorder.into_iter().flat_map(Recorder::into_events) {
        game.transcript.apply(event);
    }
    Ok(game.transcript)
}

struct Game {
    transcript: Transcript,
    /// Declared before `output`, so that the bot is killed before its streams close.
    tree: ProcessTree,
    output: Output,
    monitor: ActivityMonitor,
}

impl Game {
    /// `spent` is the part of the limit that the bot used before it got the hint.
    fn await_jump(
        &mut self,
        limit: u32,
        spent: Duration,
        is_first_turn: bool,
    ) -> Result<(), BotError> {
        let start = Instant::now();
        let time = Duration::from_millis(limit.into()).saturating_sub(spent);
        let is_due =
            |game: &Self| game.transcript.trial().awaits_jump() && !game.output.is_closed();
        let monitor_delay = if is_first_turn { FIRST_TURN_MONITOR_DELAY } else { MONITOR_DELAY };
        self.listen(monitor_delay.min(time / 2), is_due)?;
        // The baseline excludes earlier turns' run-queue waits. A new process has none.
        let needs_baseline = !is_first_turn && is_due(self);
        let baseline = if needs_baseline {
            RunQueueWaits::of(self.tree.id())
        } else {
            RunQueueWaits::default()
        };
        let mut queued = Duration::ZERO;
        while is_due(self) && start.elapsed() < (time + queued).min(time * MAX_TIMEOUT_FACTOR) {
            self.listen(
                (time + queued).saturating_sub(start.elapsed()).min(interrupt::POLL_INTERVAL),
                is_due,
            )?;
            // Time spent waiting for a CPU does not count against the bot.
            queued = queued.max(RunQueueWaits::of(self.tree.id()).since(&baseline));
            if usage::megabytes(self.tree.id()) > Trial::MEMORY_MB {
                self.transcript.apply(BotEvent::OutOfMemory);
            }
        }
        let milliseconds = (spent + start.elapsed().saturating_sub(queued)).as_secs_f64() * 1000.0;
        self.transcript.apply(BotEvent::Clock { milliseconds });
        if !self.transcript.trial().awaits_jump() {
            return Ok(());
        }
        let ending = if self.output.is_closed() {
            let closed = Instant::now();
            self.listen(EXIT_TIMEOUT, |game| !game.output.is_finished())?;
            let exit = self.tree.wait(EXIT_TIMEOUT.saturating_sub(closed.elapsed()))?;
            exit.map_or(BotEvent::ClosedOutput, exited)
        } else {
            let exit = self.tree.wait(Duration::ZERO)?;
            exit.map_or_else(|| BotEvent::Late { limit, activity: self.monitor.activity() }, exited)
        };
        self.transcript.apply(ending);
        Ok(())
    }

    /// Collects the traceback of a bot that crashes just after the mistake that lost its game.
    fn await_crash(&mut self) -> Result<(), BotError> {
        let verdict = self.transcript.trial().verdict();
        if verdict.is_won() || verdict.has_hung || verdict.crash.is_some() {
            return Ok(());
        }
        let start = Instant::now();
        while start.elapsed() < CRASH_TIMEOUT
            && !self.output.is_finished()
            && self.monitor.activity() != Activity::Reading
        {
            self.take_output(MONITOR_DELAY)?;
        }
        if self.output.is_finished()
            && let Some(status) = self.tree.wait(EXIT_TIMEOUT)?
        {
            self.transcript.apply(exited(status));
        }
        Ok(())
    }

    /// Lets the bot get as far as its next read, so that what it writes after its jump stays with
    /// that turn. Most are there already. Returns how long the bot was seen to be busy.
    fn finish_turn(&mut self, timeout: Duration) -> Result<Duration, BotError> {
        let start = Instant::now();
        let mut spent = Duration::ZERO;
        while spent < timeout && self.may_write_more() {
            let asked = start.elapsed();
            if !self.monitor.is_finishing_its_turn() {
                break;
            }
            spent = asked;
            if !self.take_output(Duration::ZERO)? {
                thread::sleep(ACTIVITY_POLL_INTERVAL);
            }
        }
        self.take_output(Duration::ZERO)?;
        Ok(spent)
    }

    /// Output after a forfeit is ignored.
    fn may_write_more(&self) -> bool {
        !self.transcript.trial().is_forfeited() && !self.output.is_finished()
    }

    /// Hands the bot's output to the trial, for `time` at most. Reads once more after the
    /// deadline, in case a busy machine delayed this process and not the bot.
    fn listen(&mut self, time: Duration, should_wait: fn(&Self) -> bool) -> Result<(), BotError> {
        let start = Instant::now();
        while should_wait(self) {
            let left = time.saturating_sub(start.elapsed());
            self.take_output(left.min(interrupt::POLL_INTERVAL))?;
            if left.is_zero() {
                break;
            }
        }
        Ok(())
    }

    /// Waits up to `time` for output, and returns whether there was any.
    fn take_output(&mut self, time: Duration) -> Result<bool, BotError> {
        interrupt::check()?;
        let written = self.output.read(time)?;
        let has_output = !written.debug.is_empty() || !written.printed.is_empty();
        self.transcript.apply(BotEvent::Debug { text: written.debug });
        self.transcript.apply(BotEvent::Print { text: written.printed });
        Ok(has_output)
    }
}

fn exited(status: ExitStatus) -> BotEvent {
    match status.code() {
        // Without a code, the status prints as "signal: 11 (SIGSEGV)".
        None => BotEvent::Signalled { signal: status.to_string().replace(':', "") },
        status => BotEvent::Exited { status },
    }
}
