use std::io;

/// Why a bot could not be judged. Losing a game is not an error.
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
    /// The bot does not run, and its source looks like Python 2.
    Python2,
    /// The bot compiled, but the file to run is missing.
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
