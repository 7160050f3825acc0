use std::io;

/// Why a bot could not be judged. A game that it loses is no error.
pub enum BotError {
    Unreadable(io::Error),
    /// Holds the limit, in bytes.
    TooLarge(u64),
    /// The file's extension is not in the table of languages.
    UnknownLanguage,
    MissingTool {
        language: &'static super::Language,
        tool: &'static str,
    },
    /// Holds all that the compiler printed, and how it ended.
    Compile {
        output: String,
        exit: std::process::ExitStatus,
    },
    /// It does not run, and its source looks like Python 2.
    Python2,
    /// It compiled, but did not make the file that is to be run.
    NoEntry(&'static str),
    CannotStart(String, io::Error),
    Interrupted,
    Io(io::Error),
}

impl From<io::Error> for BotError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
