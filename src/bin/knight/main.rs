//! The `knight` command: the only code that knows processes, files and the terminal.

mod count;
mod failure;
mod json;
mod judge;
mod level_words;
mod playground;
mod progress;
mod solve;
mod sweep;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use shadows_of_the_knight::internal::printable;

/// Solver and referee for CodinGame's puzzle "Shadows of the Knight".
#[derive(Parser)]
#[command(name = "knight", version)]
#[command(after_help = "Exit status: 0 for success, 1 when a game is lost, 2 for bad input.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Be a bot: speak CodinGame's protocol on standard input and output
    Solve(solve::Arguments),
    /// Play a strategy against every bomb: its worst case, its mean, and what it loses
    Sweep(sweep::Arguments),
    /// Referee your own bot, in any language, or hunt for the bomb that beats it
    Judge(judge::Arguments),
}

fn main() -> ExitCode {
    let result = match read_arguments().command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Sweep(arguments) => sweep::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
    };
    result.map_or_else(failure::CommandError::report, |()| ExitCode::SUCCESS)
}

/// clap quotes a bad argument as it is, so its message comes from a copy that is safe to print.
fn read_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let printable = std::env::args_os()
            .map(|argument| argument.to_string_lossy().chars().map(printable).collect::<String>());
        Arguments::try_parse_from(printable).err().unwrap_or(error).exit()
    })
}
