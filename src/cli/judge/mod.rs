//! `knight judge`: the referee for a bot in any language.

mod bot;
mod json;
mod process_tree;

use std::io::{self, Write};

use crate::cli::count::count_up_to;
use crate::cli::error::{CommandError, conclude};
use crate::cli::level_words::LevelWords;
use crate::cli::playground::Playground;
use crate::cli::progress;
use crate::game::{Bomb, Level, OFFICIAL_LEVELS};
use crate::grid::Variant;
use crate::judge::{Hunt, Verdict};
use crate::text::{Setup, Word};
use crate::wording::command_line::{BOMB_IS_UNKNOWN, bad_flag, help, judge as wording};
use bot::{Bot, Pace};

#[derive(clap::Args)]
#[command(after_help = help::AFTER_JUDGE)]
pub struct Arguments {
    #[arg(long, conflicts_with = "bomb", help = help::HUNT)]
    hunt: bool,
    #[arg(long, value_name = "N", requires = "hunt", allow_negative_numbers = true)]
    #[arg(value_parser = count_up_to(LARGEST_SAMPLE), help = help::HUNT_SAMPLE)]
    sample: Option<u32>,
    #[arg(long, help = help::JSON)]
    json: bool,
    #[command(flatten)]
    playground: Playground,
    #[command(flatten)]
    words: LevelWords,
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, help = help::BOMB)]
    bomb: Option<String>,
    #[command(flatten)]
    bot: Bot,
}

/// Each bomb is a process, so this many already take hours.
const LARGEST_SAMPLE: u32 = 1_000_000;

pub fn run(arguments: Arguments) -> Result<(), CommandError> {
    let levels = arguments.levels()?;
    process_tree::end_bots_on_interrupt()?;
    if arguments.hunt {
        let mut hunts = Vec::new();
        let result = arguments.hunt(&levels, &mut hunts);
        conclude(result, hunts.iter().any(|hunt| !hunt.lost().is_empty()))
    } else {
        let mut verdicts = Vec::new();
        let result = arguments.judge(&levels, &mut verdicts);
        conclude(result, !verdicts.iter().all(Verdict::is_won))
    }
}

impl Arguments {
    fn levels(&self) -> Result<Vec<Level>, CommandError> {
        let LevelWords { variant, level, size, start, turns } = &self.words;
        if [level, size, start, turns, &self.bomb].iter().any(|word| word.is_some()) {
            let level = self.words.level(&[(Word::Bomb, self.bomb.clone())])?;
            return match level.bomb() {
                Bomb::Unknown => {
                    Err(CommandError::bad_input(bad_flag(Word::Bomb, BOMB_IS_UNKNOWN)))
                }
                _ => Ok(vec![level]),
            };
        }
        let variant = variant.as_deref().map_or(Ok(Variant::WarmerColder), str::parse);
        let variant =
            variant.map_err(|error| CommandError::bad_input(bad_flag(Word::Variant, error)))?;
        let levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
        Ok(levels.filter(|level| level.variant() == variant).collect())
    }

    /// One game on each level. The table and `verdicts` grow as they are played.
    fn judge(&self, levels: &[Level], verdicts: &mut Vec<Verdict>) -> Result<(), CommandError> {
        let output = &mut io::stdout().lock();
        for (index, &level) in levels.iter().enumerate() {
            verdicts.push(self.bot.play(level, Pace::Careful)?);
            if !self.json {
                wording::write_row(output, &verdicts[index], index == 0)?;
            }
        }
        if self.json {
            writeln!(output, "{}", json::games(verdicts, &self.playground))?;
        } else {
            wording::write_losses(output, verdicts, &|setup: &Setup| self.playground.link(setup))?;
            let is_variant_assumed = self.words.variant.is_none() && self.words.level.is_none();
            if is_variant_assumed && !verdicts.iter().any(Verdict::is_won) {
                writeln!(output, "{}", wording::TRY_DIRECTIONAL)?;
            }
        }
        Ok(())
    }

    /// A hunt on each level. The report and `hunts` grow as they end.
    fn hunt(&self, levels: &[Level], hunts: &mut Vec<Hunt>) -> Result<(), CommandError> {
        let output = &mut io::stdout().lock();
        for (index, &level) in levels.iter().enumerate() {
            hunts.push(self.hunt_on(level)?);
            if !self.json {
                let link = |setup: &Setup| self.playground.link(setup);
                wording::write_hunt(output, &hunts[index], &link, index == 0)?;
            }
        }
        if self.json {
            writeln!(output, "{}", json::hunts(hunts, &self.playground))?;
        }
        Ok(())
    }

    fn hunt_on(&self, level: Level) -> Result<Hunt, CommandError> {
        let mut hunt = self.sample.map_or_else(|| Hunt::new(level), |n| Hunt::of_at_most(level, n));
        let bar = progress::bar(hunt.games() as u64, wording::PROGRESS);
        bar.set_prefix(wording::name(level));
        while let Some(level) = hunt.next_level() {
            bar.set_message(hunt.lost().len().to_string());
            // A bot that prints too much does so in its first game, so the others need not wait.
            let pace = if hunt.played() == 0 { Pace::Careful } else { Pace::Quick };
            hunt.record(self.bot.play(level, pace)?);
            bar.inc(1);
        }
        Ok(hunt)
    }
}
