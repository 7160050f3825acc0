//! The `knight` command: the only code that knows processes, files and the terminal.

mod bot;
mod bot_flags;
mod count;
mod error;
mod fix;
mod judge;
mod level_flags;
mod playground;
mod progress;
mod serve;
mod solve;
mod sweep;
mod wording;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::wording::help;
use knight_core::format::printable;

#[derive(Parser)]
#[command(name = "knight", version, about = help::KNIGHT, after_help = help::AFTER_KNIGHT)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = help::SOLVE)]
    Solve(solve::Arguments),
    #[command(about = help::SWEEP)]
    Sweep(sweep::Arguments),
    #[command(about = help::JUDGE)]
    Judge(judge::Arguments),
    #[command(about = help::FIX)]
    Fix(fix::Arguments),
    #[command(about = help::SERVE)]
    Serve(serve::Arguments),
    #[command(name = bot::cleanup::SUBCOMMAND, hide = true)]
    Cleanup,
}

/// The entry point for `main.rs`. Not part of the public API.
pub fn run(site: Option<serve::Embedded>) -> ExitCode {
    let result = match parse_arguments().command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Sweep(arguments) => sweep::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Fix(arguments) => fix::run(arguments),
        Command::Serve(arguments) => serve::run(arguments, site),
        Command::Cleanup => bot::cleanup::run().map_err(Into::into),
    };
    result.map_or_else(error::CommandError::report, |()| ExitCode::SUCCESS)
}

/// clap quotes a bad argument as it is, so its message comes from a copy that is safe to print.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let printable = std::env::args_os()
            .map(|argument| argument.to_string_lossy().chars().map(printable).collect::<String>());
        Arguments::try_parse_from(printable).err().unwrap_or(error).exit()
    })
}
