//! Plays one game with a bot that is a process.

use std::io::Write;
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::activity::ActivityMonitor;
use super::output::Output;
use super::process_tree::ProcessTree;
use super::recorder::Recorder;
use super::usage::{self, Waits};
use super::{BotError, Program, Transcript, interrupt};
use knight_judge::{BotEvent, DueGame, Trial};

/// How long a bot that has closed its output gets to finish its stack trace and exit.
const TIME_TO_EXIT: Duration = Duration::from_millis(500);

/// A bot that stays busy after its jump gets the next hint after this part of a turn's time.
const FINISHING_SHARE: u32 = 5;

/// How often such a bot is looked at.
const LOOK_EVERY: Duration = Duration::from_micros(50);

/// Most turns are over at once, so the machine is not looked at until this much of one has gone.
const FIRST_LOOK: Duration = Duration::from_millis(3);

/// The same for the first turn. An interpreter starts in this time, and no bot fills its memory.
const FIRST_LOOK_AT_START: Duration = Duration::from_millis(100);

/// However busy the machine, a turn ends after so many times its limit.
const MOST_STRETCH: u32 = 20;

#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub first_turn_ms: u32,
    pub turn_ms: u32,
}

pub fn play(program: &Program, due: DueGame, limits: TimeLimits) -> Result<Transcript, BotError> {
    let mut command = program.command();
    let recorder = due.records_values.then(|| program.record(&mut command)).transpose()?;
    let output = Output::of(command.stdin(Stdio::piped()))?;
    let mut tree = ProcessTree::start(command)?;
    let mut input = tree.take_input().expect("it was piped");
    let monitor = ActivityMonitor::new(tree.id(), &input);

    let mut game = Game { transcript: Transcript::new(due.level), output, monitor, tree };
    let mut limit = limits.first_turn_ms;
    let mut spent = Duration::ZERO;
    let mut is_first_turn = true;
    while let Some(lines) = game.transcript.apply(BotEvent::Read) {
        // A whole game's input fits in the pipe. A bot that has closed it shows by its silence.
        let _ = input.write_all(lines.as_bytes());
        game.await_jump(limit, spent, is_first_turn)?;
        is_first_turn = false;
        limit = limits.turn_ms;
        spent = game.finish_turn(Duration::from_millis(limit.into()) / FINISHING_SHARE)?;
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
    /// It stands before the output, so that the bot ends before that closes.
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
        let began = Instant::now();
        let time = Duration::from_millis(limit.into()).saturating_sub(spent);
        let is_due =
            |game: &Self| game.transcript.trial().awaits_jump() && !game.output.is_closed();
        let first_look = if is_first_turn { FIRST_LOOK_AT_START } else { FIRST_LOOK };
        self.listen(first_look.min(time / 2), is_due)?;
        // Earlier turns' waits are taken off, and a new process has had none.
        let needs_baseline = !is_first_turn && is_due(self);
        let first_waits = if needs_baseline { Waits::of(self.tree.id()) } else { Waits::default() };
        let mut withheld = Duration::ZERO;
        while is_due(self) && began.elapsed() < (time + withheld).min(time * MOST_STRETCH) {
            self.listen(
                (time + withheld).saturating_sub(began.elapsed()).min(interrupt::CHECK_EVERY),
                is_due,
            )?;
            // The time for which the machine kept the bot waiting is not the bot's.
            withheld = withheld.max(Waits::of(self.tree.id()).since(&first_waits));
            if usage::megabytes(self.tree.id()) > Trial::MEMORY_MB {
                self.transcript.apply(BotEvent::OutOfMemory);
            }
        }
        let milliseconds =
            (spent + began.elapsed().saturating_sub(withheld)).as_secs_f64() * 1000.0;
        self.transcript.apply(BotEvent::Clock { milliseconds });
        if !self.transcript.trial().awaits_jump() {
            return Ok(());
        }
        let ending = if self.output.is_closed() {
            let closed = Instant::now();
            self.listen(TIME_TO_EXIT, |game| !game.output.is_finished())?;
            let exit = self.tree.wait(TIME_TO_EXIT.saturating_sub(closed.elapsed()))?;
            exit.map_or(BotEvent::ClosedOutput, exited)
        } else {
            let exit = self.tree.wait(Duration::ZERO)?;
            exit.map_or_else(|| BotEvent::Late { limit, activity: self.monitor.activity() }, exited)
        };
        self.transcript.apply(ending);
        Ok(())
    }

    /// Lets the bot get as far as its next read, so that what it writes after its jump stays with
    /// that turn. Most are there already. It returns how long the bot was seen to be busy.
    fn finish_turn(&mut self, longest: Duration) -> Result<Duration, BotError> {
        let began = Instant::now();
        let mut spent = Duration::ZERO;
        while spent < longest && self.may_write_more() {
            let asked = began.elapsed();
            if !self.monitor.is_finishing_its_turn() {
                break;
            }
            spent = asked;
            if !self.take_output(Duration::ZERO)? {
                thread::sleep(LOOK_EVERY);
            }
        }
        self.take_output(Duration::ZERO)?;
        Ok(spent)
    }

    /// A bot that was stopped has had its say.
    fn may_write_more(&self) -> bool {
        !self.transcript.trial().is_forfeited() && !self.output.is_finished()
    }

    /// Hands the bot's output to the trial, for this long at most. It looks once more when the time
    /// is up, in case it was this process that a busy machine held back.
    fn listen(&mut self, time: Duration, goes_on: fn(&Self) -> bool) -> Result<(), BotError> {
        let began = Instant::now();
        while goes_on(self) {
            let left = time.saturating_sub(began.elapsed());
            self.take_output(left.min(interrupt::CHECK_EVERY))?;
            if left.is_zero() {
                break;
            }
        }
        Ok(())
    }

    /// Waits for output for this long at most, and says whether there was any.
    fn take_output(&mut self, time: Duration) -> Result<bool, BotError> {
        interrupt::check()?;
        let written = self.output.read(time)?;
        let is_any = !written.debug.is_empty() || !written.printed.is_empty();
        self.transcript.apply(BotEvent::Debug { text: written.debug });
        self.transcript.apply(BotEvent::Print { text: written.printed });
        Ok(is_any)
    }
}

fn exited(status: ExitStatus) -> BotEvent {
    match status.code() {
        // Without a code, it prints as "signal: 11 (SIGSEGV)".
        None => BotEvent::Signalled { signal: status.to_string().replace(':', "") },
        status => BotEvent::Exited { status },
    }
}
