//! `knight sweep`: a strategy against every bomb.

mod report;

use std::io::{self, Write};

use rayon::prelude::*;
use shadows_of_the_knight::Strategy;
use shadows_of_the_knight::internal::{Summary, Sweep, Word};

use crate::count::count_up_to;
use crate::failure::{CommandError, conclude};
use crate::level_words::LevelWords;
use crate::playground::Playground;
use crate::progress;
use report::Report;

#[derive(clap::Args)]
pub struct Arguments {
    /// kennedy, bisect, mirror, gangrene, kameleono, centroid, polygon or best
    #[arg(long, value_name = "NAME", default_value_t)]
    strategy: Strategy,
    /// Try only N bombs, the corners and some on each wall among them
    #[arg(long, value_name = "N", value_parser = count_up_to(Sweep::MAX_SAMPLE), allow_negative_numbers = true)]
    sample: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    playground: Playground,
    #[command(flatten)]
    words: LevelWords,
}

/// Many more parts than cores, since they are uneven.
const PARTS: usize = 256;

/// The steps between two updates of the progress bar.
const SLICE: u32 = 20_000;

/// Fixed, so that a sampled figure can be repeated.
const SEED: u64 = 1;

pub fn run(arguments: Arguments) -> Result<(), CommandError> {
    let Arguments { strategy, sample, json, playground, words } = arguments;
    let level = words.level(&[(Word::Strategy, Some(strategy.to_string()))])?;
    let sweep = match sample {
        Some(count) => Sweep::sampled(level, strategy, count, SEED),
        None => Sweep::new(level, strategy),
    };
    let sweep = sweep.map_err(CommandError::bad_input)?;
    let is_sampled = sweep.is_sampled();
    let report = Report { level, strategy, is_sampled, summary: on_all_cores(sweep), playground };

    let output = &mut io::stdout().lock();
    let written =
        if json { writeln!(output, "{}", report.to_json()) } else { report.write(output) };
    conclude(written.map_err(CommandError::Io), report.summary.lost() > 0)
}

fn on_all_cores(sweep: Sweep) -> Summary {
    let bar = progress::bar(sweep.bombs(), "{wide_bar} {human_pos} bombs, {eta} left");
    let finish = |mut part: Sweep| {
        while !part.is_finished() {
            let before = part.summary().bombs();
            part.advance(SLICE, |_, _| {});
            bar.inc(part.summary().bombs() - before);
        }
        part.finish()
    };
    let parts = sweep.divide(PARTS).into_par_iter().with_max_len(1);
    parts.map(finish).reduce(Summary::default, Summary::merge)
}
