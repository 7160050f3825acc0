//! The `knight` command: the only code that knows processes, files and the terminal.

mod failure;
mod judge;
mod level_words;
mod solve;
mod sweep;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    let result = match Arguments::parse().command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Sweep(arguments) => sweep::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
