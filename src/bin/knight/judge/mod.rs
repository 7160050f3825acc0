//! `knight judge`: the referee for a bot in any language.

mod bot;
mod json;
mod process_tree;
mod table;

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use shadows_of_the_knight::internal::{
    Grouped, Hunt, OFFICIAL_LEVELS, Setup, Verdict, Word, read_count,
};
use shadows_of_the_knight::{Bomb, Level, Variant};

use crate::failure::Failure;
use crate::level_words::LevelWords;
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
    #[arg(long, value_name = "N", requires = "hunt", value_parser = read_sample)]
    sample: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The address that replay links open
    #[arg(long, value_name = "URL", default_value = "http://localhost:5173/")]
    playground: String,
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

fn read_sample(text: &str) -> Result<u32, String> {
    let count = read_count(text).ok().filter(|count| (1..=LARGEST_SAMPLE).contains(count));
    count.ok_or_else(|| format!("a hunt has from 1 to {} bombs", Grouped(LARGEST_SAMPLE.into())))
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let levels = arguments.levels()?;
    process_tree::end_bots_on_interrupt()?;
    let output = &mut io::stdout().lock();
    let has_won = if arguments.hunt {
        arguments.hunt(&levels, output)?
    } else {
        arguments.judge(&levels, output)?
    };
    if has_won { Ok(()) } else { Err(Failure::Lost) }
}

impl Arguments {
    fn levels(&self) -> Result<Vec<Level>, Failure> {
        let LevelWords { variant, level, size, start, turns } = &self.words;
        if [level, size, start, turns, &self.bomb].iter().any(|word| word.is_some()) {
            let level = self.words.level(&[(Word::Bomb, self.bomb.clone())])?;
            return match level.bomb() {
                Bomb::Unknown => Err(Failure::bad_input("--bomb: use a window or evasive")),
                _ => Ok(vec![level]),
            };
        }
        let variant = variant.as_deref().map_or(Ok(Variant::WarmerColder), str::parse);
        let variant = variant.map_err(|error| Failure::bad_input(format!("--variant: {error}")))?;
        let levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
        Ok(levels.filter(|level| level.variant() == variant).collect())
    }

    /// One game on each level. The table grows as they are played.
    fn judge(&self, levels: &[Level], output: &mut impl Write) -> Result<bool, Failure> {
        let mut verdicts = Vec::new();
        for &level in levels {
            let verdict = self.bot.play(level, Pace::Careful)?;
            if !self.json {
                table::write_row(output, &verdict, verdicts.is_empty())?;
            }
            verdicts.push(verdict);
        }
        let playground = Playground(&self.playground);
        if self.json {
            writeln!(output, "{}", json::games(&verdicts, playground))?;
        } else {
            table::write_losses(output, &verdicts, playground)?;
            let is_variant_assumed = self.words.variant.is_none() && self.words.level.is_none();
            if is_variant_assumed && !verdicts.iter().any(Verdict::is_won) {
                writeln!(output, "For a bot that plays Episode 1, add --variant directional.")?;
            }
        }
        Ok(verdicts.iter().all(Verdict::is_won))
    }

    fn hunt(&self, levels: &[Level], output: &mut impl Write) -> Result<bool, Failure> {
        let playground = Playground(&self.playground);
        let mut hunts = Vec::new();
        for &level in levels {
            let hunt = self.hunt_on(level)?;
            if !self.json {
                table::write_hunt(output, level, &hunt, playground, hunts.is_empty())?;
            }
            hunts.push((level, hunt));
        }
        if self.json {
            writeln!(output, "{}", json::hunts(&hunts, playground))?;
        }
        Ok(hunts.iter().all(|(_, hunt)| hunt.lost().is_empty()))
    }

    fn hunt_on(&self, level: Level) -> Result<Hunt, Failure> {
        let mut hunt = self.sample.map_or_else(|| Hunt::new(level), |n| Hunt::of_at_most(level, n));
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(hunt.games() as u64).with_finish(ProgressFinish::AndClear);
        let template = "{prefix} {wide_bar} {human_pos}/{human_len} bombs, {msg} lost, {eta} left";
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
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

/// The address of a playground.
#[derive(Clone, Copy)]
struct Playground<'a>(&'a str);

impl Playground<'_> {
    fn link(self, verdict: &Verdict) -> String {
        let page = self.0.split_once('#').map_or(self.0, |(page, _)| page);
        format!("{page}#{}", Setup::recorded(&verdict.replay).link())
    }
}

/// The slug of the official level that this is.
fn slug(level: Level) -> Option<&'static str> {
    OFFICIAL_LEVELS.iter().find(|official| official.level == level).map(|official| official.slug)
}
