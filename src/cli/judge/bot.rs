//! Plays one game with a bot that is a process.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;
use crate::cli::count::count_up_to;
use crate::cli::error::CommandError;
use crate::game::Level;
use crate::judge::{Activity, Exit, Mistake, Trial, Verdict};
use crate::wording::command_line::{cannot_start, help};

/// Nothing tells a pipe's writer that its reader is ready. This pause after each jump lets a second
/// line, or late debug output, count in the turn that wrote it.
const PAUSE: Duration = Duration::from_millis(5);

/// How long a bot that has closed its output gets to finish its stack trace and exit.
const TIME_TO_EXIT: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
#[command(next_help_heading = help::BOT_HEADING)]
pub struct Bot {
    #[arg(long, value_name = "MS", default_value_t = Trial::TURN_MS)]
    #[arg(value_parser = count_up_to(u32::MAX), help = help::TURN_MS)]
    turn_ms: u32,
    #[arg(long, value_name = "MS", default_value_t = Trial::FIRST_TURN_MS)]
    #[arg(value_parser = count_up_to(u32::MAX), help = help::FIRST_TURN_MS)]
    first_turn_ms: u32,
    #[arg(last = true, required = true, value_name = "COMMAND", help = help::BOT_COMMAND)]
    command: Vec<OsString>,
}

/// Whether to [pause](PAUSE) after each jump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Careful,
    Quick,
}

enum Event {
    Output(String),
    Debug(String),
    OutputClosed,
}

impl Bot {
    pub fn play(&self, level: Level, pace: Pace) -> Result<Verdict, CommandError> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let (tree, mut pipes) = ProcessTree::start(command).map_err(|error| {
            let program = self.command[0].to_string_lossy();
            CommandError::bad_input(cannot_start(&program, error))
        })?;
        // The channel is short, so a flood waits in the pipe and not in this process.
        let (sender, events) = sync_channel(16);
        forward(pipes.output, sender.clone(), Event::Output, Some(Event::OutputClosed));
        forward(pipes.debug, sender, Event::Debug, None);

        let mut game = Game { trial: Trial::new(level), events, tree, is_output_closed: false };
        let mut limit = self.first_turn_ms;
        while let Some(input) = game.trial.next_turn() {
            // A whole game's input fits in the pipe. A bot that has closed it shows by its silence.
            let _ = pipes.input.write_all(input.as_bytes());
            game.await_jump(limit);
            if pace == Pace::Careful {
                game.listen(PAUSE, |_| true);
            }
            limit = self.turn_ms;
        }
        Ok(game.trial.verdict())
    }
}

struct Game {
    trial: Trial,
    events: Receiver<Event>,
    tree: ProcessTree,
    is_output_closed: bool,
}

impl Game {
    fn await_jump(&mut self, limit: u32) {
        let began = Instant::now();
        let time = Duration::from_millis(limit.into());
        self.listen(time, |game| game.trial.awaits_jump() && !game.is_output_closed);
        self.trial.clock(began.elapsed().as_secs_f64() * 1000.0);
        if !self.trial.awaits_jump() {
            return;
        }
        if self.is_output_closed {
            let deadline = Instant::now() + TIME_TO_EXIT;
            self.listen(TIME_TO_EXIT, |_| true);
            while self.tree.status().is_none() && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self.trial.stop(match self.tree.status() {
            Some(status) => Mistake::Exited(exit(status)),
            None if self.is_output_closed => Mistake::Exited(Exit::OutputClosed),
            None => Mistake::Late(limit, Activity::Unknown),
        });
    }

    /// Hands the bot's output to the trial, for this long at most.
    fn listen(&mut self, time: Duration, goes_on: fn(&Self) -> bool) {
        let deadline = Instant::now() + time;
        while goes_on(self)
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(event) = self.events.recv_timeout(left)
        {
            match event {
                Event::Output(text) => self.trial.print(&text),
                Event::Debug(text) => self.trial.debug(&text),
                Event::OutputClosed => self.is_output_closed = true,
            }
        }
    }
}

/// Reads a pipe on a thread of its own, until it closes or the game is over.
fn forward(
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<Event>,
    event: fn(String) -> Event,
    at_the_end: Option<Event>,
) {
    thread::spawn(move || {
        let mut buffer = [0; 16_384];
        let mut held = 0;
        while let Ok(length @ 1..) = pipe.read(&mut buffer[held..]) {
            let bytes = &buffer[..held + length];
            let whole = bytes.len() - cut_character(bytes);
            if sender.send(event(String::from_utf8_lossy(&bytes[..whole]).into())).is_err() {
                return;
            }
            held = bytes.len() - whole;
            buffer.copy_within(whole..whole + held, 0);
        }
        if let Some(event) = at_the_end {
            let _ = sender.send(event);
        }
    });
}

/// How many bytes at the end begin a character that the next read will finish.
fn cut_character(bytes: &[u8]) -> usize {
    let tail = bytes.utf8_chunks().last().map_or(&[][..], |chunk| chunk.invalid());
    if str::from_utf8(tail).is_err_and(|error| error.error_len().is_none()) {
        tail.len()
    } else {
        0
    }
}

fn exit(status: ExitStatus) -> Exit {
    // Without a code, it prints as "signal: 11 (SIGSEGV)".
    status.code().map_or_else(|| Exit::Signal(status.to_string().replace(':', "")), Exit::Status)
}
