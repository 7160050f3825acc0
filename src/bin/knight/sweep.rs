//! `knight sweep`: a strategy against every bomb.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};
use shadows_of_the_knight::internal::{
    Counted, Floor, Grouped, Search, Setup, Summary, Sweep, Word, play, read_count,
};
use shadows_of_the_knight::{Bomb, Level, Strategy, Window};

use crate::failure::Failure;
use crate::level_words::LevelWords;

#[derive(clap::Args)]
pub struct Arguments {
    /// kennedy, bisect, mirror, gangrene, kameleono, centroid, polygon or best
    #[arg(long, value_name = "NAME", default_value_t)]
    strategy: Strategy,
    /// Try only N bombs, the corners and some on each wall among them
    #[arg(long, value_name = "N", value_parser = read_sample, allow_hyphen_values = true)]
    sample: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    words: LevelWords,
}

/// Many more parts than cores, since they are uneven.
const PARTS: usize = 256;

/// The steps between two updates of the progress bar.
const SLICE: u32 = 20_000;

/// Fixed, so that a sampled figure can be repeated.
const SEED: u64 = 1;

pub fn run(Arguments { strategy, sample, json, words }: Arguments) -> Result<(), Failure> {
    let level = words.level(&[(Word::Strategy, Some(strategy.to_string()))])?;
    let sweep = match sample {
        Some(count) => Sweep::sampled(level, strategy, count, SEED),
        None => Sweep::new(level, strategy),
    };
    let sweep = sweep.map_err(Failure::bad_input)?;
    let is_sampled = sweep.is_sampled();
    let report = Report { level, strategy, is_sampled, summary: on_all_cores(sweep) };

    let mut output = io::stdout().lock();
    if json {
        writeln!(output, "{}", report.to_json())?;
    } else {
        report.write(&mut output)?;
    }
    if report.summary.lost() > 0 { Err(Failure::Lost) } else { Ok(()) }
}

fn read_sample(text: &str) -> Result<u32, String> {
    let count = read_count(text).ok().filter(|count| (1..=Sweep::MAX_SAMPLE).contains(count));
    count.ok_or_else(|| {
        format!("a sample has from 1 to {} bombs", Grouped(Sweep::MAX_SAMPLE.into()))
    })
}

fn on_all_cores(sweep: Sweep) -> Summary {
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(sweep.bombs());
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {human_pos} bombs, {eta} left") {
        bar.set_style(style);
    }
    let finish = |mut part: Sweep| {
        while !part.is_finished() {
            let before = part.summary().bombs();
            part.advance(SLICE, |_, _| {});
            bar.inc(part.summary().bombs() - before);
        }
        part.finish()
    };
    let parts = sweep.divide(PARTS).into_par_iter().with_max_len(1);
    let summary = parts.map(finish).reduce(Summary::default, Summary::merge);
    bar.finish_and_clear();
    summary
}

struct Report {
    level: Level,
    strategy: Strategy,
    is_sampled: bool,
    summary: Summary,
}

impl Report {
    fn to_json(&self) -> Value {
        let Self { level, strategy, is_sampled, summary } = self;
        let window = |Window { x, y }| json!({ "x": x, "y": y });
        let floor = self.floor();
        json!({
            "strategy": strategy.name(),
            "turns": level.turns(),
            "sampled": is_sampled,
            "bombs": summary.bombs(),
            "lost": summary.lost(),
            "worst": summary.worst(),
            "worst_bomb": summary.worst_bomb().map(window),
            "worst_link": summary.worst_bomb().and_then(|bomb| self.link(bomb)),
            "lost_bomb": summary.lost_bomb().map(window),
            "lost_link": summary.lost_bomb().and_then(|bomb| self.link(bomb)),
            "mean": summary.mean(),
            "histogram": summary.histogram(),
            "floor": floor.jumps,
            "floor_is_exact": floor.is_exact,
        })
    }

    fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let Self { level, strategy, is_sampled, summary } = self;
        let (variant, building, start) = (level.variant(), level.building(), level.start());
        let turns = Counted(level.turns().into(), "turn");
        writeln!(output, "{strategy} on {variant} {building} from {start}, with {turns}\n")?;

        let (bombs, all) = (Grouped(summary.bombs()), Grouped(building.windows() - 1));
        if *is_sampled {
            writeln!(output, "bombs  {bombs} sampled out of {all}: others may take longer")?;
        } else {
            writeln!(output, "bombs  {bombs}, which is every one")?;
        }
        write!(output, "lost   {}", Grouped(summary.lost()))?;
        self.write_example(output, summary.lost_bomb())?;
        if let Some((worst, mean)) = summary.worst().zip(summary.mean()) {
            let among = if summary.lost() > 0 { " among the bombs reached" } else { "" };
            write!(output, "worst  {}{among}", Counted(worst.into(), "jump"))?;
            self.write_example(output, summary.worst_bomb())?;
            writeln!(output, "mean   {mean:.2}{among}")?;
        }
        let floor = self.floor();
        let claim = if floor.is_exact { "the exact optimum" } else { "a lower bound" };
        writeln!(output, "floor  {}, {claim} on any strategy's worst", floor.jumps)?;
        write_histogram(output, summary.histogram())
    }

    /// Ends a line with a bomb and a link to its game.
    fn write_example(&self, output: &mut impl Write, bomb: Option<Window>) -> io::Result<()> {
        match bomb.and_then(|bomb| Some((bomb, self.link(bomb)?))) {
            Some((bomb, link)) => writeln!(output, ", as for the bomb at {bomb}\n       {link}"),
            None => writeln!(output),
        }
    }

    fn link(&self, bomb: Window) -> Option<String> {
        let replay = play(self.level.with_bomb(Bomb::At(bomb)).ok()?, self.strategy).ok()?;
        let setup = Setup { strategy: Some(self.strategy), ..Setup::recorded(&replay) };
        Some(format!("index.html#{}", setup.link()))
    }

    fn floor(&self) -> Floor {
        Search::new(self.level.variant(), self.level.building(), self.level.start()).floor()
    }
}

fn write_histogram(output: &mut impl Write, histogram: &[u64]) -> io::Result<()> {
    const LONGEST_BAR: u64 = 40;
    let Some(&most) = histogram.iter().max() else { return Ok(()) };
    let width = Grouped(most).to_string().len().max("bombs".len());
    writeln!(output, "\njumps  {:>width$}", "bombs")?;
    for (jumps, &bombs) in histogram.iter().enumerate().filter(|(_, bombs)| **bombs > 0) {
        let bar = "#".repeat(((bombs * LONGEST_BAR + most / 2) / most) as usize);
        let line = format!("{jumps:>5}  {:>width$}  {bar}", Grouped(bombs).to_string());
        writeln!(output, "{}", line.trim_end())?;
    }
    Ok(())
}
