use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::bot::{Bot, BotError, IsOutdated, LANGUAGES, Program, TimeLimits};
use crate::count::count_up_to;
use crate::error::{CommandError, notify};
use crate::wording::help;
use knight_core::format::printable;
use knight_judge::Trial;
use knight_session::message;

/// The arguments that name a bot, and its time limits.
#[derive(clap::Args)]
#[command(next_help_heading = help::BOT_HEADING)]
pub struct BotFlags {
    #[arg(long, value_name = "MS", default_value_t = Trial::TURN_MS)]
    #[arg(value_parser = count_up_to(u32::MAX), help = help::TURN_MS)]
    turn_ms: u32,
    #[arg(long, value_name = "MS", default_value_t = Trial::FIRST_TURN_MS)]
    #[arg(value_parser = count_up_to(u32::MAX), help = help::FIRST_TURN_MS)]
    first_turn_ms: u32,
    #[arg(value_name = "FILE", help = help::bot_file(&LANGUAGES.each_ref().map(|row| row.name)))]
    file: Option<PathBuf>,
    #[arg(last = true, value_name = "COMMAND", help = help::BOT_COMMAND)]
    command: Vec<OsString>,
}

impl BotFlags {
    /// Makes the file and the command mutually exclusive.
    pub fn group() -> clap::ArgGroup {
        clap::ArgGroup::new("bot").args(["file", "command"])
    }

    /// The bot, compiled if it is a file. One of the two must have been given.
    pub fn bot(&self, is_outdated: IsOutdated) -> Result<Bot, CommandError> {
        let program = match &self.file {
            None => Program::of_command(self.command.clone())?,
            Some(file) => {
                Program::of_file(file, is_outdated).map_err(|error| with_file_name(file, error))?
            }
        };
        if let Some(version) = program.other_python_version() {
            notify(&message!("command-other-python", version = version));
        }
        let limits = TimeLimits { first_turn_ms: self.first_turn_ms, turn_ms: self.turn_ms };
        Ok(Bot::new(program, limits))
    }

    /// Fails at once for a file that no edit would make compile.
    pub fn check(&self) -> Result<(), CommandError> {
        let Some(file) = &self.file else { return Ok(()) };
        Program::check_file(file).map_err(|error| with_file_name(file, error))
    }

    /// Returns `None` if the bot is a command.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The file or the command as it was given, if one was.
    pub fn name(&self) -> Option<String> {
        let file = self.file.iter().map(|file| file.to_string_lossy());
        let words: Vec<_> =
            file.chain(self.command.iter().map(|word| word.to_string_lossy())).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    /// The file that changes when the bot does. For a command, this is the first argument that
    /// names a file, since the program may be an interpreter. Otherwise it is the program.
    pub fn source(&self) -> Option<&Path> {
        let words = self.command.iter().skip(1).chain(self.command.first());
        self.file.as_deref().or(words.map(Path::new).find(|path| path.is_file()))
    }
}

fn with_file_name(file: &Path, error: BotError) -> CommandError {
    match error.into() {
        CommandError::BadInput { message, output } => {
            let file: String = file.to_string_lossy().chars().map(printable).collect();
            let message = message!("served-file-error", file = file, problem = message);
            CommandError::BadInput { message, output }
        }
        other => other,
    }
}
