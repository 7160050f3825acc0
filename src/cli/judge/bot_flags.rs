use std::ffi::OsString;
use std::path::PathBuf;

use crate::cli::bot::{Bot, LANGUAGES, Program, TimeLimits};
use crate::cli::count::count_up_to;
use crate::cli::error::CommandError;
use crate::judge::Trial;
use crate::wording::command_line::bot::about_file;
use crate::wording::command_line::help;

/// The arguments that name a bot, and its time.
#[derive(clap::Args)]
#[command(next_help_heading = help::BOT_HEADING)]
#[command(group = clap::ArgGroup::new("bot").args(["file", "command"]).required(true))]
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
    /// The bot, compiled if it is a file.
    pub fn bot(&self, is_for_a_hunt: bool) -> Result<Bot, CommandError> {
        let mut program = match &self.file {
            None => Program::of_command(self.command.clone())?,
            Some(file) => Program::of_file(file).map_err(|error| match error.into() {
                CommandError::BadInput(cause) => {
                    CommandError::BadInput(about_file(&file.to_string_lossy(), &cause))
                }
                other => other,
            })?,
        };
        if is_for_a_hunt {
            program.prepare_for_many_games()?;
        }
        Ok(Bot::new(
            program,
            TimeLimits { first_turn_ms: self.first_turn_ms, turn_ms: self.turn_ms },
        ))
    }
}
