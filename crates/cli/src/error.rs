use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use super::bot::{BotError, LANGUAGES, interrupt};
use crate::wording::bot as wording;

/// Why a command did not succeed.
pub enum CommandError {
    /// A game was lost, and the output has said so.
    Lost,
    Interrupted,
    BadInput(String),
    Io(io::Error),
}

impl CommandError {
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// Says what went wrong, and gives the exit status.
    pub fn report(self) -> ExitCode {
        match self {
            Self::Lost => return ExitCode::from(1),
            Self::Interrupted => return ExitCode::from(interrupt::EXIT_STATUS),
            _ if self.is_closed_pipe() => return ExitCode::SUCCESS,
            Self::Io(error) => complain(error),
            Self::BadInput(message) => complain(message),
        }
        ExitCode::from(2)
    }

    /// Whoever reads the output has seen enough, as with `| head`.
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
        Self::BadInput(match error {
            BotError::Interrupted => return Self::Interrupted,
            BotError::Io(error) => return Self::Io(error),
            BotError::Unreadable(cause) => wording::unreadable(cause),
            BotError::UnknownLanguage => {
                wording::unknown_language(&LANGUAGES.each_ref().map(|row| row.extensions[0]))
            }
            BotError::MissingTool { language, tool } => {
                wording::missing_tool(language.name, tool, language.install, language.site)
            }
            BotError::Compile { output, exit } => wording::compile_error(&output, &exit),
            BotError::TooLarge(most) => wording::too_large(most),
            BotError::Python2 => wording::PYTHON_2.into(),
            BotError::NoEntry(file) => wording::no_entry(file),
            BotError::CannotStart(program, cause) => wording::cannot_start(&program, cause),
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

/// Writes to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "knight: {message}");
}
