//! `knight judge`: the referee for a bot in any language.

mod json;

use std::io::{self, Write};

use crate::cli::bot::{Bot, interrupt};
use crate::cli::bot_flags::BotFlags;
use crate::cli::count::count_up_to;
use crate::cli::error::{CommandError, conclude};
use crate::cli::level_flags::LevelFlags;
use crate::cli::playground::Playground;
use crate::cli::progress;
use crate::game::{Bomb, Level, OFFICIAL_LEVELS};
use crate::grid::Variant;
use crate::judge::{Hunt, Verdict};
use crate::text::Param;
use crate::wording::command_line::{BOMB_IS_UNKNOWN, bad_flag, help, judge as wording};

#[derive(clap::Args)]
#[command(override_usage = help::JUDGE_USAGE, after_help = help::AFTER_JUDGE)]
#[command(group = BotFlags::group().required(true))]
pub struct Arguments {
    #[arg(long, conflicts_with = "bomb", help = help::HUNT)]
    hunt: bool,
    #[arg(long, value_name = "N", requires = "hunt", allow_negative_numbers = true)]
    #[arg(value_parser = count_up_to(LARGEST_SAMPLE), help = help::HUNT_SAMPLE)]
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

/// Each bomb is a process, so this many already take hours.
const LARGEST_SAMPLE: u32 = 1_000_000;

pub fn run(arguments: Arguments) -> Result<(), CommandError> {
    // A bad flag is named before the wait for a compiler.
    let mut levels = arguments.levels(&arguments.params)?;
    interrupt::catch()?;
    let bot = arguments.bot.bot(&mut || false)?;
    if arguments.hunt {
        bot.prepare_for_many_games();
    }
    if arguments.params.variant.is_none() && arguments.params.level.is_none() {
        let found = bot.variant()?;
        let variant = found.map(|variant| variant.name().into());
        levels = arguments.levels(&LevelFlags { variant, ..arguments.params.clone() })?;
        if !arguments.json {
            announce(&format!("{}\n", wording::variant_found(found)));
        }
    }
    if arguments.hunt {
        let mut hunts = Vec::new();
        let result = arguments.hunt(&bot, &levels, &mut hunts);
        conclude(result, hunts.iter().any(|hunt| !hunt.lost().is_empty()))
    } else {
        let mut verdicts = Vec::new();
        let result = arguments.judge(&bot, &levels, &mut verdicts);
        conclude(result, !verdicts.iter().all(Verdict::is_won))
    }
}

/// Prints a line that comes before any game. A closed pipe is left for the first result to find, so
/// that the exit status is always that of some game.
fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

impl Arguments {
    fn levels(&self, params: &LevelFlags) -> Result<Vec<Level>, CommandError> {
        let LevelFlags { variant, level, size, start, turns } = params;
        if [level, size, start, turns, &self.bomb].iter().any(|param| param.is_some()) {
            let level = params.level(&[(Param::Bomb, self.bomb.clone())])?;
            return match level.bomb() {
                Bomb::Unknown => {
                    Err(CommandError::bad_input(bad_flag(Param::Bomb, BOMB_IS_UNKNOWN)))
                }
                _ => Ok(vec![level]),
            };
        }
        let variant = variant.as_deref().map_or(Ok(Variant::WarmerColder), str::parse);
        let variant =
            variant.map_err(|error| CommandError::bad_input(bad_flag(Param::Variant, error)))?;
        let levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
        Ok(levels.filter(|level| level.variant() == variant).collect())
    }

    /// One game on each level. The table and `verdicts` grow as they are played.
    fn judge(
        &self,
        bot: &Bot,
        levels: &[Level],
        verdicts: &mut Vec<Verdict>,
    ) -> Result<(), CommandError> {
        let output = &mut io::stdout().lock();
        for (index, &level) in levels.iter().enumerate() {
            verdicts.push(bot.play(level)?);
            if !self.json {
                wording::write_row(output, &verdicts[index], index == 0 || self.trace)?;
            }
            if self.trace {
                wording::write_trace(output, &verdicts[index])?;
            }
        }
        if self.json {
            writeln!(output, "{}", json::games(verdicts, &self.playground))?;
        } else {
            wording::write_losses(output, verdicts, &self.playground)?;
        }
        Ok(())
    }

    /// A hunt on each level. The report and `hunts` grow as they end, or are interrupted.
    fn hunt(&self, bot: &Bot, levels: &[Level], hunts: &mut Vec<Hunt>) -> Result<(), CommandError> {
        let output = &mut io::stdout().lock();
        let mut result = Ok(());
        for (index, &level) in levels.iter().enumerate() {
            hunts
                .push(self.sample.map_or_else(|| Hunt::new(level), |n| Hunt::of_at_most(level, n)));
            let hunt = &mut hunts[index];
            if !self.json {
                announce(&wording::hunt_heading(level, index == 0));
            }
            result = match self.play_hunt(bot, hunt) {
                Err(CommandError::Interrupted) => Err(CommandError::Interrupted),
                other => Ok(other?),
            };
            if !self.json {
                wording::write_hunt(output, hunt, &self.playground)?;
            }
            if let Some(loss) = hunt.simplest_loss().filter(|_| self.trace) {
                wording::write_trace(output, loss)?;
            }
            if result.is_err() {
                break;
            }
        }
        if self.json {
            writeln!(output, "{}", json::hunts(hunts, &self.playground))?;
        }
        result
    }

    /// Shows the progress, and the first loss as soon as there is one.
    fn play_hunt(&self, bot: &Bot, hunt: &mut Hunt) -> Result<(), CommandError> {
        let bar = progress::bar(hunt.games() as u64, wording::PROGRESS);
        bar.set_prefix(wording::name(hunt.level()));
        let mut has_lost = false;
        bot.hunt(hunt, |hunt| {
            bar.set_message(hunt.lost().len().to_string());
            bar.inc(1);
            if let Some(loss) = hunt.simplest_loss().filter(|_| !has_lost) {
                has_lost = true;
                let news = wording::first_loss(loss, &self.playground);
                if self.json {
                    bar.println(news);
                } else {
                    bar.suspend(|| writeln!(io::stdout(), "{news}"))?;
                }
            }
            Ok(())
        })
    }
}
