//! A warm interpreter that plays many games, each from a clean state and with any source.
//!
//! The hosts are `files/host.py`, `files/host.cjs` and `files/Host.java`. Each side sends frames: a
//! tag byte, a 32-bit big-endian length, and that many bytes.
//!
//! | To the host | | From the host | |
//! |---|---|---|---|
//! | `C` | The code for the next games, answered by `R` | `O`, `E` | Standard output, standard error |
//! | `G` | Starts a game, with its first input | `R` | The bot wants more input |
//! | `I` | Answers `R`. Empty input ends the game | `X` | The bot has ended, with this exit status |
//! | | | `U` | The bot needs a real process |

use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;
use super::{BotError, TimeLimits, Transcript, interrupt, usage};
use knight_core::game::Level;
use knight_judge::{BotEvent, MAX_DEBUG_BYTES, Trial};

/// Starting the interpreter and loading the bot's imports is not part of any turn.
const LOAD_TIMEOUT: Duration = Duration::from_secs(10);

/// A longer frame is either output that bypassed the host, or more than any turn may write.
const MAX_FRAME_BYTES: usize = 2 * MAX_DEBUG_BYTES;

/// Why a host gave no verdict. The host cannot be used again.
pub enum HostError {
    TimedOut,
    /// The bot did something that only a real process can judge.
    Unsupported,
    Other(BotError),
}

impl From<BotError> for HostError {
    fn from(error: BotError) -> Self {
        Self::Other(error)
    }
}

struct Frame {
    tag: u8,
    bytes: Vec<u8>,
}

pub struct Host {
    /// Declared first, so that the process is killed before its pipes close.
    tree: ProcessTree,
    input: ChildStdin,
    frames: Receiver<Frame>,
    /// The code that the host has compiled.
    code: Option<String>,
    games: u32,
}

impl Host {
    pub fn start(mut command: Command) -> Result<Self, BotError> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree = ProcessTree::start(command)?;
        let input = tree.take_input().expect("stdin is piped");
        let mut output = BufReader::new(tree.take_output().expect("stdout is piped"));
        // The channel is short, so that a flood waits in the pipe and not in this process.
        let (sender, frames) = sync_channel(64);
        thread::spawn(move || {
            while read_frame(&mut output).is_ok_and(|frame| sender.send(frame).is_ok()) {}
        });
        Ok(Self { tree, input, frames, code: None, games: 0 })
    }

    /// How many games the host has started.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// Code that does not compile loses like a bot that exits with status 1.
    pub fn play(
        &mut self,
        code: &str,
        level: Level,
        limits: TimeLimits,
    ) -> Result<Transcript, HostError> {
        self.load(code)?;
        self.games += 1;
        let mut transcript = Transcript::new(level);
        self.send(b'G', &transcript.apply(BotEvent::Read).unwrap_or_default())?;
        let mut limit = Duration::from_millis(limits.first_turn_ms.into());
        let mut turn_start = Instant::now();
        loop {
            let Frame { tag, bytes } = self.receive(turn_start + limit)?;
            let text = String::from_utf8_lossy(&bytes).into_owned();
            let clock =
                BotEvent::Clock { milliseconds: turn_start.elapsed().as_secs_f64() * 1000.0 };
            match tag {
                b'O' => drop(transcript.apply(BotEvent::Print { text })),
                b'E' => drop(transcript.apply(BotEvent::Debug { text })),
                b'R' => {
                    transcript.apply(clock);
                    self.send(b'I', &transcript.apply(BotEvent::Read).unwrap_or_default())?;
                    // A bot that ignores the end of its game gets no more time for that.
                    if !transcript.trial().is_over() {
                        limit = Duration::from_millis(limits.turn_ms.into());
                        turn_start = Instant::now();
                    }
                }
                b'X' => {
                    transcript.apply(clock);
                    transcript.apply(BotEvent::Exited { status: text.parse().ok() });
                    return Ok(transcript);
                }
                _ => return Err(HostError::Unsupported),
            }
        }
    }

    fn load(&mut self, code: &str) -> Result<(), HostError> {
        if self.code.as_deref() != Some(code) {
            self.send(b'C', code)?;
            if self.receive(Instant::now() + LOAD_TIMEOUT)?.tag != b'R' {
                return Err(HostError::Unsupported);
            }
            self.code = Some(code.into());
        }
        Ok(())
    }

    fn send(&mut self, tag: u8, text: &str) -> Result<(), HostError> {
        let frame = [&[tag][..], &(text.len() as u32).to_be_bytes(), text.as_bytes()].concat();
        self.input.write_all(&frame).map_err(|_| HostError::Unsupported)
    }

    fn receive(&mut self, deadline: Instant) -> Result<Frame, HostError> {
        loop {
            interrupt::check()?;
            let left =
                deadline.checked_duration_since(Instant::now()).ok_or(HostError::TimedOut)?;
            match self.frames.recv_timeout(left.min(interrupt::POLL_INTERVAL)) {
                Ok(frame) => return Ok(frame),
                Err(RecvTimeoutError::Timeout)
                    if usage::megabytes(self.tree.id()) <= Trial::MEMORY_MB => {}
                Err(_) => return Err(HostError::Unsupported),
            }
        }
    }
}

fn read_frame(output: &mut impl Read) -> io::Result<Frame> {
    let mut header = [0; 5];
    output.read_exact(&mut header)?;
    let [tag, length @ ..] = header;
    let length = u32::from_be_bytes(length) as usize;
    if length > MAX_FRAME_BYTES {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut bytes = vec![0; length];
    output.read_exact(&mut bytes)?;
    Ok(Frame { tag, bytes })
}
