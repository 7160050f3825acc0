//! `knight judge`: the referee for a bot in any language.

mod bot;
mod json;
mod process_tree;
mod table;

use std::io::{self, Write};

use shadows_of_the_knight::internal::{Hunt, OFFICIAL_LEVELS, Verdict, Word};
use shadows_of_the_knight::{Bomb, Level, Variant};

use crate::count::count_up_to;
use crate::failure::{CommandError, conclude};
use crate::level_words::LevelWords;
use crate::playground::Playground;
use crate::progress;
use bot::{Bot, Pace};

#[derive(clap::Args)]
#[command(
    after_help = "Without --level or --size, the bot plays every official level of --variant, \
                        which is warmer-colder unless you name the other."
)]
pub struct Arguments {
    /// Look for a bomb that beats the bot: every one in a small building, a sample in a large one
    #[arg(long, conflicts_with = "bomb")]
    hunt: bool,
    /// Hunt with at most N bombs
    #[arg(long, value_name = "N", requires = "hunt", value_parser = count_up_to(LARGEST_SAMPLE), allow_negative_numbers = true)]
    sample: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    playground: Playground,
    #[command(flatten)]
    words: LevelWords,
    /// The bomb's window, or evasive [default: evasive]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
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
        conclude(result, hunts.iter().any(|(_, hunt)| !hunt.lost().is_empty()))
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
                Bomb::Unknown => Err(CommandError::bad_input("--bomb: use a window or evasive")),
                _ => Ok(vec![level]),
            };
        }
        let variant = variant.as_deref().map_or(Ok(Variant::WarmerColder), str::parse);
        let variant =
            variant.map_err(|error| CommandError::bad_input(format!("--variant: {error}")))?;
        let levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
        Ok(levels.filter(|level| level.variant() == variant).collect())
    }

    /// One game on each level. The table and `verdicts` grow as they are played.
    fn judge(&self, levels: &[Level], verdicts: &mut Vec<Verdict>) -> Result<(), CommandError> {
        let output = &mut io::stdout().lock();
        for (index, &level) in levels.iter().enumerate() {
            verdicts.push(self.bot.play(level, Pace::Careful)?);
            if !self.json {
                table::write_row(output, &verdicts[index], index == 0)?;
            }
        }
        if self.json {
            writeln!(output, "{}", json::games(verdicts, &self.playground))?;
        } else {
            table::write_losses(output, verdicts, &self.playground)?;
            let is_variant_assumed = self.words.variant.is_none() && self.words.level.is_none();
            if is_variant_assumed && !verdicts.iter().any(Verdict::is_won) {
                writeln!(output, "For a bot that plays Episode 1, add --variant directional.")?;
            }
        }
        Ok(())
    }

    /// A hunt on each level. The report and `hunts` grow as they end.
    fn hunt(&self, levels: &[Level], hunts: &mut Vec<(Level, Hunt)>) -> Result<(), CommandError> {
        let output = &mut io::stdout().lock();
        for (index, &level) in levels.iter().enumerate() {
            hunts.push((level, self.hunt_on(level)?));
            if !self.json {
                table::write_hunt(output, level, &hunts[index].1, &self.playground, index == 0)?;
            }
        }
        if self.json {
            writeln!(output, "{}", json::hunts(hunts, &self.playground))?;
        }
        Ok(())
    }

    fn hunt_on(&self, level: Level) -> Result<Hunt, CommandError> {
        let mut hunt = self.sample.map_or_else(|| Hunt::new(level), |n| Hunt::of_at_most(level, n));
        let template = "{prefix} {wide_bar} {human_pos}/{human_len} bombs, {msg} lost, {eta} left";
        let bar = progress::bar(hunt.games() as u64, template);
        bar.set_prefix(table::name(level));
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

/// The slug of the official level that this is.
fn slug(level: Level) -> Option<&'static str> {
    OFFICIAL_LEVELS.iter().find(|official| official.level == level).map(|official| official.slug)
}
