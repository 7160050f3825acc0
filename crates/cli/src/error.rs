use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use super::bot::{BotError, interrupt};
use crate::wording::bot as wording;
use knight_english::english;
use knight_session::message;
use knight_session::message::Message;
use knight_session::wording::errors::excerpt;

/// Why a command did not succeed.
pub enum CommandError {
    /// A game was lost, and the output has said so.
    Lost,
    Interrupted,
    BadInput {
        message: Message,
        /// What the compiler printed. Empty for any other error.
        output: String,
    },
    Io(io::Error),
}

impl CommandError {
    pub fn bad_input(message: impl Into<Message>) -> Self {
        Self::BadInput { message: message.into(), output: String::new() }
    }

    /// Prints the error, and returns the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Lost => return ExitCode::from(1),
            Self::Interrupted => return ExitCode::from(interrupt::EXIT_STATUS),
            _ if self.is_closed_pipe() => return ExitCode::SUCCESS,
            Self::Io(error) => write_stderr(error),
            Self::BadInput { message, output } if output.is_empty() => notify(&message),
            Self::BadInput { message, output } => {
                write_stderr(format_args!("{}\n{output}", english(&message)))
            }
        }
        ExitCode::from(2)
    }

    /// The reader closed the output early, as with `| head`.
    fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<BotError> for CommandError {
    fn from(error: BotError) -> Self {
        Self::bad_input(match error {
            BotError::Interrupted => return Self::Interrupted,
            BotError::Io(error) => return Self::Io(error),
            BotError::Unreadable(cause) => message!("served-unreadable", cause = cause.to_string()),
            BotError::UnknownLanguage => wording::unknown_language(),
            BotError::MissingTool { language, tool } => wording::missing_tool(language, tool),
            BotError::Compile { output, exit } => {
                let message = wording::compile_error(&output, exit);
                return Self::BadInput { message, output: wording::printable_output(&output) };
            }
            BotError::TooLarge(max) => message!("served-file-too-large", max = max),
            BotError::Python2 => message!("served-python-2"),
            BotError::NoEntry(file) => message!("served-no-entry", file = file),
            BotError::CannotStart(program, cause) => message!(
                "served-cannot-start",
                program = excerpt(&program),
                cause = cause.to_string()
            ),
        })
    }
}

/// The result of a command that plays games. A closed pipe does not hide one that was lost.
pub fn conclude(result: Result<(), CommandError>, has_lost: bool) -> Result<(), CommandError> {
    match result {
        Err(error) if !error.is_closed_pipe() => Err(error),
        _ if has_lost => Err(CommandError::Lost),
        _ => Ok(()),
    }
}

/// Prints a notice or an error on standard error.
pub fn notify(message: &Message) {
    write_stderr(english(message));
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn write_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "knight: {text}");
}
