//! `knight judge`: the referee for a bot in any language.

mod json;
mod report;

use std::io::{self, Write};

use crate::bot::interrupt;
use crate::bot_flags::BotFlags;
use crate::count::count_up_to;
use crate::error::{CommandError, conclude};
use crate::level_flags::LevelFlags;
use crate::playground::Playground;
use crate::wording::{bad_flag, help, judge as wording};
use knight_core::game::{Bomb, OFFICIAL_LEVELS};
use knight_core::grid::Variant;
use knight_judge::{RunKind, RunPlan};
use knight_session::message;
use knight_session::text::Param;
use report::Printer;

#[derive(clap::Args)]
#[command(override_usage = help::JUDGE_USAGE, after_help = help::AFTER_JUDGE)]
#[command(group = BotFlags::group().required(true))]
pub struct Arguments {
    #[arg(long, conflicts_with_all = ["hunt", "bomb", "level", "size", "start", "turns"], help = help::SUBMIT)]
    submit: bool,
    #[arg(long, conflicts_with = "bomb", help = help::HUNT)]
    hunt: bool,
    #[arg(long, value_name = "N", requires = "hunt", allow_negative_numbers = true)]
    #[arg(value_parser = count_up_to(MAX_SAMPLE), help = help::HUNT_SAMPLE)]
    sample: Option<u32>,
    #[arg(long, help = help::JSON)]
    json: bool,
    #[arg(long, conflicts_with = "json", help = help::TRACE)]
    trace: bool,
    #[command(flatten)]
    playground: Playground,
    #[command(flatten)]
    params: LevelFlags,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help = help::BOMB)]
    bomb: Option<String>,
    #[command(flatten)]
    bot: BotFlags,
}

/// Each bomb is a whole game, so this many can take hours.
const MAX_SAMPLE: u32 = 1_000_000;

pub fn run(arguments: Arguments) -> Result<(), CommandError> {
    // Bad flags are reported before the wait for a compiler.
    let mut plan = arguments.plan(&arguments.params)?;
    interrupt::catch()?;
    let bot = arguments.bot.bot(&mut || false)?;
    let mut probe = bot.new_probe();
    if arguments.params.variant.is_none() && arguments.params.level.is_none() {
        bot.play_probe(&mut probe)?;
        let variant = probe.variant().map(|variant| variant.name().into());
        plan = arguments.plan(&LevelFlags { variant, ..arguments.params.clone() })?;
        if !arguments.json {
            announce(&format!("{}\n", wording::variant_found(probe.variant())));
        }
    }

    let mut run = plan.start(probe);
    let mut report = Printer::begin(&arguments, &run);
    let result = match bot.play_run(&mut run, |run| report.follow(run)) {
        // An interrupted run reports the games so far.
        played @ (Ok(()) | Err(CommandError::Interrupted)) => {
            report.end(&run).map_err(CommandError::Io).and(played)
        }
        failed => failed,
    };
    conclude(result, run.hunts().iter().any(|hunt| !hunt.lost().is_empty()))
}

/// Prints a line that comes before any game. A closed pipe is left for the first result to find, so
/// that the exit status is always that of some game.
fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

impl Arguments {
    fn plan(&self, params: &LevelFlags) -> Result<RunPlan, CommandError> {
        let LevelFlags { variant, level, size, start, turns } = params;
        let has_level = [level, size, start, turns, &self.bomb].iter().any(|flag| flag.is_some());
        let level = if has_level {
            params.level(&[(Param::Bomb, self.bomb.clone())])?
        } else {
            let variant = variant.as_deref().map_or(Ok(Variant::WarmerColder), str::parse);
            let variant = variant
                .map_err(|error| CommandError::bad_input(bad_flag(Param::Variant, error)))?;
            let mut levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
            levels.find(|level| level.variant() == variant).expect("each variant has levels")
        };
        if level.bomb() == Bomb::Unknown {
            return Err(CommandError::bad_input(bad_flag(
                Param::Bomb,
                message!("command-unknown-bomb"),
            )));
        }
        let kind = match (self.hunt, has_level) {
            _ if self.submit => RunKind::Submit,
            (true, true) => RunKind::Hunt,
            (true, false) => RunKind::HuntAll,
            (false, true) => RunKind::Level,
            (false, false) => RunKind::All,
        };
        Ok(RunPlan { sample: self.sample, ..RunPlan::new(kind, level) })
    }
}
