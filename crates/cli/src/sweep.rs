//! `knight sweep`: a strategy against every bomb.

use std::io::{self, Write};

use rayon::prelude::*;
use serde::Serialize;

use crate::count::count_up_to;
use crate::error::{CommandError, conclude};
use crate::level_flags::LevelFlags;
use crate::playground::Playground;
use crate::progress;
use crate::wording::sweep::{Report, progress_template};
use crate::wording::{Links, help};
use knight_core::game::{Bomb, Level};
use knight_core::grid::Window;
use knight_core::strategy::{Strategy, play};
use knight_core::sweep::{Summary, Sweep};
use knight_judge::report::Coordinates;
use knight_session::playback::Setup;
use knight_session::text::Param;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, value_name = "NAME", default_value_t, help = help::strategy())]
    strategy: Strategy,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = count_up_to(Sweep::MAX_SAMPLE), help = help::SWEEP_SAMPLE)]
    sample: Option<u32>,
    #[arg(long, help = help::JSON)]
    json: bool,
    #[command(flatten)]
    playground: Playground,
    #[command(flatten)]
    params: LevelFlags,
}

/// Many more parts than cores, since they are uneven.
const PARTS: usize = 256;

/// The steps between two updates of the progress bar.
const SLICE: u32 = 20_000;

pub fn run(arguments: Arguments) -> Result<(), CommandError> {
    let Arguments { strategy, sample, json, playground, params } = arguments;
    let level = params.level(&[(Param::Strategy, Some(strategy.to_string()))])?;
    let sweep = match sample {
        Some(count) => Sweep::sampled(level, strategy, count),
        None => Sweep::new(level, strategy),
    };
    let sweep = sweep.map_err(CommandError::bad_input)?;
    let is_sampled = sweep.is_sampled();
    let summary = on_all_cores(sweep);
    let link =
        |bomb: Option<Window>| Some(playground.link(&recorded(level, strategy, bomb?)?.link()));
    let report = Report {
        level,
        strategy,
        is_sampled,
        floor: level.floor(),
        worst_link: link(summary.worst_bomb()),
        lost_link: link(summary.lost_bomb()),
        summary,
    };

    let output = &mut io::stdout().lock();
    let written = if json {
        serde_json::to_string(&SweepJson::new(&report))
            .map_err(io::Error::from)
            .and_then(|json| writeln!(output, "{json}"))
    } else {
        report.write(output).and_then(|()| {
            playground.how_to_open().map_or(Ok(()), |line| writeln!(output, "{line}"))
        })
    };
    conclude(written.map_err(CommandError::Io), report.summary.lost() > 0)
}

fn on_all_cores(sweep: Sweep) -> Summary {
    let bar = progress::bar(sweep.bombs(), &progress_template());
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

/// The game of `strategy` against one bomb.
fn recorded(level: Level, strategy: Strategy, bomb: Window) -> Option<Setup> {
    let replay = play(level.with_bomb(Bomb::At(bomb)).ok()?, strategy).ok()?;
    Some(Setup { strategy: Some(strategy), ..Setup::recorded(&replay) })
}

/// `docs/command-line.md` lists the keys, which never change.
#[derive(Serialize)]
struct SweepJson<'a> {
    strategy: &'static str,
    turns: u32,
    sampled: bool,
    bombs: u64,
    lost: u64,
    worst: Option<u32>,
    worst_bomb: Option<Coordinates>,
    worst_link: Option<&'a str>,
    lost_bomb: Option<Coordinates>,
    lost_link: Option<&'a str>,
    mean: Option<f64>,
    histogram: &'a [u64],
    floor: u32,
    floor_is_exact: bool,
}

impl<'a> SweepJson<'a> {
    fn new(report: &'a Report) -> Self {
        let summary = &report.summary;
        Self {
            strategy: report.strategy.name(),
            turns: report.level.turns(),
            sampled: report.is_sampled,
            bombs: summary.bombs(),
            lost: summary.lost(),
            worst: summary.worst(),
            worst_bomb: summary.worst_bomb().map(Into::into),
            worst_link: report.worst_link.as_deref(),
            lost_bomb: summary.lost_bomb().map(Into::into),
            lost_link: report.lost_link.as_deref(),
            mean: summary.mean(),
            histogram: summary.histogram(),
            floor: report.floor.jumps,
            floor_is_exact: report.floor.is_exact,
        }
    }
}
