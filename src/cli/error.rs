use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command did not succeed.
pub enum CommandError {
    /// A game was lost, and the output has said so.
    Lost,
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
