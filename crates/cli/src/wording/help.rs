//! The text of `--help`.

use knight_core::format::either;
use knight_core::strategy::Strategy;

pub const KNIGHT: &str = "Solver and referee for CodinGame's puzzle \"Shadows of the Knight\"";
pub const SOLVE: &str = "Play as a bot, with CodinGame's protocol on standard input and output";
pub const SWEEP: &str =
    "Play a strategy against every bomb, and print its worst case, mean and losses";
pub const JUDGE: &str = "Test your own bot, in any language, or search for a bomb that beats it";
pub const JUDGE_USAGE: &str =
    "knight judge [OPTIONS] <FILE>\n       knight judge [OPTIONS] -- <COMMAND>...";
pub const FIX: &str =
    "Search for up to two small edits that make your bot pass, and print them as a diff";
pub const FIX_USAGE: &str = "knight fix [OPTIONS] <FILE>";
pub const WRITE: &str = "Apply the fix to the file";
pub const BUDGET: &str = "Give up after this many seconds";
pub const SERVE: &str = "Open the playground, and run your own bot there each time you save it";
pub const SERVE_USAGE: &str =
    "knight serve [OPTIONS] [FILE]\n       knight serve [OPTIONS] -- <COMMAND>...";
pub const PORT: &str =
    "The port, or 0 for any free port [default: 5173, or any free port if 5173 is taken]";
pub const HOST: &str =
    "Serve the playground to the network, with no bot [default: every address of this machine]";
pub const NO_OPEN: &str = "Do not open a browser";
pub const SITE: &str = "Serve the playground from this folder, instead of the built-in copy";
pub const TURN_MS: &str = "The time limit for each turn after the first";
pub const FIRST_TURN_MS: &str =
    "The time limit for the first turn, which includes starting the bot";
pub const BOT_COMMAND: &str =
    "A program and its arguments, to run instead of a file, such as: swift bot.swift";
pub const HUNT: &str = "Search for a bomb that beats the bot. Tries every bomb in a small building, and a sample in a large one";
pub const SUBMIT: &str =
    "Play the hidden tests of CodinGame's Submit, and say whether the bot will pass";
pub const HUNT_SAMPLE: &str = "Hunt with at most N bombs";
pub const TRACE: &str = "Print each turn: the hint, the true bounds, the windows left, the jump, the time and the debug text";
pub const JSON: &str = "Print one JSON object";
pub const BOMB: &str = "The bomb's window, or evasive [default: evasive]";
pub const VARIANT: &str = "directional or warmer-colder";
pub const LEVEL: &str =
    "An official level, such as ep2-tower. The other flags override its settings";
pub const SIZE: &str = "The building's size, such as 50x50";
pub const START: &str = "The knight's first window [default: 0,0]";
pub const TURNS: &str = "The maximum number of jumps [default: 100]";
pub const PLAYGROUND: &str = "The address that replay links open";
pub const SWEEP_SAMPLE: &str = "Try only N bombs, including the corners and some on each wall";

pub const LEVEL_HEADING: &str = "Level";
pub const BOT_HEADING: &str = "Bot";

pub const AFTER_KNIGHT: &str =
    "Exit status: 0 for success, 1 when a game is lost, 2 for bad input.";
pub const AFTER_JUDGE: &str = "Without --level or --size, the bot plays every official level of \
                               --variant. Without --variant either, a few short games detect which \
                               episode it plays.";

pub const AFTER_SERVE: &str = "The first line of standard output is the address. Its token lets a \
                               page run the bot, so do not share it.";

pub fn strategy() -> String {
    either(&Strategy::ALL.iter().map(|strategy| strategy.name()).collect::<Vec<_>>())
}

pub fn bot_file(languages: &[&str]) -> String {
    format!("The bot's source, in {}", either(languages))
}
