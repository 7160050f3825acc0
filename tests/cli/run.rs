//! Running `knight`.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const KNIGHT: &str = env!("CARGO_BIN_EXE_knight");

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

/// `arguments` are parted by spaces. Those in `more` are passed as they are.
pub fn start(arguments: &str, more: &[&str]) -> Child {
    start_writing_to(Stdio::piped(), arguments, more)
}

/// Runs it with its output going into a pipe that is closed already.
pub fn unread(arguments: &str, more: &[&str]) -> Finished {
    let (_, closed) = std::io::pipe().unwrap();
    finish(start_writing_to(closed.into(), arguments, more))
}

fn start_writing_to(output: Stdio, arguments: &str, more: &[&str]) -> Child {
    let mut command = Command::new(KNIGHT);
    command.args(arguments.split_whitespace()).args(more);
    command.stdin(Stdio::piped()).stdout(output).stderr(Stdio::piped()).spawn().unwrap()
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

/// Starts `knight judge` on a shell script, with time enough for the busiest machine.
pub fn start_judging(arguments: &str, script: &str) -> Child {
    let arguments = format!("judge --turn-ms 60000 --first-turn-ms 60000 {arguments}");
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
