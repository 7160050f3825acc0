//! The text of `--help`.

use knight_core::format::either;
use knight_core::strategy::Strategy;

pub const KNIGHT: &str = "Solver and referee for CodinGame's puzzle \"Shadows of the Knight\"";
pub const SOLVE: &str = "Be a bot: speak CodinGame's protocol on standard input and output";
pub const SWEEP: &str =
    "Play a strategy against every bomb: its worst case, its mean, and what it loses";
pub const JUDGE: &str = "Referee your own bot, in any language, or hunt for the bomb that beats it";
pub const JUDGE_USAGE: &str =
    "knight judge [OPTIONS] <FILE>\n       knight judge [OPTIONS] -- <COMMAND>...";
pub const FIX: &str =
    "Search for up to two small edits that make your bot pass, and print them as a diff";
pub const FIX_USAGE: &str = "knight fix [OPTIONS] <FILE>";
pub const WRITE: &str = "Apply the fix to the file";
pub const BUDGET: &str = "Give up after this many seconds";
pub const SERVE: &str = "Open the playground, with your own bot in it, and run that at each save";
pub const SERVE_USAGE: &str =
    "knight serve [OPTIONS] [FILE]\n       knight serve [OPTIONS] -- <COMMAND>...";
pub const PORT: &str = "The port, or 0 for any [default: 5173, or any if that is taken]";
pub const HOST: &str =
    "Serve the playground to the network, with no bot [default: every address of this machine]";
pub const NO_OPEN: &str = "Do not open a browser";
pub const SITE: &str = "Serve the playground from this folder, in place of the one inside";
pub const TURN_MS: &str = "The time for each turn but the first";
pub const FIRST_TURN_MS: &str = "The time for the first turn, which includes starting the bot";
pub const BOT_COMMAND: &str =
    "In place of a file, any program and its arguments, such as: swift bot.swift";
pub const HUNT: &str =
    "Look for a bomb that beats the bot: every one in a small building, a sample in a large one";
pub const SUBMIT: &str =
    "Play the hidden tests of CodinGame's Submit, and say whether the bot will pass";
pub const HUNT_SAMPLE: &str = "Hunt with at most N bombs";
pub const TRACE: &str = "Print each turn: the hint, the true bounds, the windows left, the jump, the time and the debug text";
pub const JSON: &str = "Print one JSON object";
pub const BOMB: &str = "The bomb's window, or evasive [default: evasive]";
pub const VARIANT: &str = "directional or warmer-colder";
pub const LEVEL: &str = "An official level, such as ep2-tower. The other flags override its parts";
pub const SIZE: &str = "The building's size, such as 50x50";
pub const START: &str = "The knight's first window [default: 0,0]";
pub const TURNS: &str = "How many jumps he may make [default: 100]";
pub const PLAYGROUND: &str = "The address that replay links open";
pub const SWEEP_SAMPLE: &str = "Try only N bombs, the corners and some on each wall among them";

pub const LEVEL_HEADING: &str = "Level";
pub const BOT_HEADING: &str = "Bot";

pub const AFTER_KNIGHT: &str =
    "Exit status: 0 for success, 1 when a game is lost, 2 for bad input.";
pub const AFTER_JUDGE: &str = "Without --level or --size, the bot plays every official level of \
                               --variant. Without that too, a few short games find out which \
                               episode it plays.";

pub const AFTER_SERVE: &str = "The first line of standard output is the address. Its token lets a \
                               page run the bot, so keep it to yourself.";

pub fn strategy() -> String {
    either(&Strategy::ALL.iter().map(|strategy| strategy.name()).collect::<Vec<_>>())
}

pub fn bot_file(languages: &[&str]) -> String {
    format!("The bot's source, in {}", either(languages))
}
