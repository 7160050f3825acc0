//! Running `knight`.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

pub const KNIGHT: &str = env!("CARGO_BIN_EXE_knight");

/// Time enough for the busiest machine.
pub const PATIENT: &str = "--turn-ms 60000 --first-turn-ms 60000";

/// A script that reads the opening lines and the first hint.
pub const OPEN: &str = "read size; read turns; read start; read hint;";

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

/// `arguments` are parted by spaces. Those in `more` are passed as they are.
pub fn command(arguments: &str, more: &[&str]) -> Command {
    let mut command = Command::new(KNIGHT);
    command.args(arguments.split_whitespace()).args(more);
    // It would hide a missing flush.
    command.env_remove("PYTHONUNBUFFERED");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(arguments: &str, more: &[&str]) -> Child {
    command(arguments, more).spawn().unwrap()
}

/// Runs it with its output going into a pipe that is closed already.
pub fn unread(arguments: &str, more: &[&str]) -> Finished {
    let (_, closed) = std::io::pipe().unwrap();
    finish(command(arguments, more).stdout(closed).spawn().unwrap())
}

pub fn signal(knight: &Child, signal: Signal) {
    kill(Pid::from_raw(knight.id() as i32), signal).unwrap();
}

#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| is_so()));
}

pub fn finish(knight: Child) -> Finished {
    let finished = knight.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = finished.status.code();
    Finished { status, output: text(finished.stdout), errors: text(finished.stderr) }
}

pub fn with_input(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    let mut knight = start(arguments, &[]);
    // It may refuse the input before it has read all of it.
    let _ = knight.stdin.take().unwrap().write_all(input.as_ref());
    finish(knight)
}

/// Starts `knight judge` on a shell script.
pub fn start_judging(arguments: &str, script: &str) -> Child {
    let arguments = format!("judge {PATIENT} {arguments}");
    start(&arguments, &["--", "sh", "-c", script, KNIGHT])
}

/// In the script, `$0` is `knight` itself.
pub fn judge(arguments: &str, script: &str) -> Finished {
    finish(start_judging(arguments, script))
}

impl Finished {
    #[track_caller]
    pub fn expect(&self, status: i32, words: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:#?}");
        let said = if status == 2 { &self.errors } else { &self.output };
        for words in words {
            assert!(said.contains(words), "no {words:?} in {self:#?}");
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.output).unwrap()
    }
}
