//! Prints the tables of jumps in `docs/performance.md`: `cargo bench --bench table`.

use rayon::prelude::*;
use shadows_of_the_knight::internal::{OFFICIAL_LEVELS, Search, Summary, Sweep};
use shadows_of_the_knight::{Level, Strategy, Variant};

/// In a larger building only `best` meets every bomb, and the others meet a sample.
const LARGEST_SWEPT: u64 = 1_000_000;
const SAMPLE: u32 = 100_000;

/// Far more than any level allows, so that the worst case shows and is not cut off.
const TURNS: u32 = 100;

struct Cell {
    summary: Summary,
    is_sampled: bool,
}

fn main() {
    for &variant in Variant::ALL {
        let strategies: Vec<_> = (Strategy::ALL.iter().copied())
            .filter(|strategy| strategy.plays(variant))
            .filter(|strategy| variant != Variant::Directional || *strategy != Strategy::Bisect)
            .collect();
        let levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
        let mut levels: Vec<_> = levels.filter(|level| level.variant() == variant).collect();
        levels.sort_by_key(|level| level.building().windows());

        let names: String = strategies.iter().map(|strategy| format!(" `{strategy}` |")).collect();
        let rule = "---|".repeat(strategies.len());
        let mut jumps = format!("| Building | Start |{names} Floor |\n|---|---|{rule}---|");
        let mut losses = format!("| Building | Turns |{names}\n|---|---|{rule}");
        for level in levels {
            let building = level.building();
            jumps += &format!("\n| {building} | {} |", level.start());
            losses += &format!("\n| {building} | {} |", level.turns());
            for &strategy in &strategies {
                let cell = Cell::new(level, strategy);
                jumps += &cell.as_ref().map_or(" – |".into(), Cell::jumps);
                losses += &cell.map_or(" – |".into(), |cell| cell.losses(level.turns()));
            }
            let floor = Search::opening(level).floor();
            jumps += &format!(" {}{} |", if floor.is_exact { "" } else { "≥ " }, floor.jumps);
        }
        println!("{variant}\n\n{jumps}\n\n{losses}\n");
    }
}

impl Cell {
    /// There is none where the strategy refuses the building.
    fn new(level: Level, strategy: Strategy) -> Option<Self> {
        let level = level.with_turns(TURNS).unwrap();
        let is_sampled = strategy != Strategy::Best && level.building().windows() > LARGEST_SWEPT;
        let sweep = if is_sampled {
            Sweep::sampled(level, strategy, SAMPLE, 1)
        } else {
            Sweep::new(level, strategy)
        };
        let parts = sweep.ok()?.divide(64).into_par_iter().with_max_len(1);
        let summary = parts.map(Sweep::finish).reduce(Summary::default, Summary::merge);
        Some(Self { summary, is_sampled })
    }

    fn jumps(&self) -> String {
        let worst = self.summary.worst().unwrap();
        let mean = self.summary.mean().unwrap();
        let lost = if self.summary.lost() > 0 { ", and some lost" } else { "" };
        format!(" {worst} ({mean:.2}){lost}{} |", self.mark())
    }

    /// The bombs that are not reached within `turns`.
    fn losses(&self, turns: u32) -> String {
        let in_time: u64 = self.summary.histogram().iter().take(turns as usize + 1).sum();
        let bombs = self.summary.bombs();
        match 100.0 * (bombs - in_time) as f64 / bombs as f64 {
            0.0 => format!(" none{} |", self.mark()),
            ..0.1 => format!(" under 0.1%{} |", self.mark()),
            percent => format!(" {percent:.1}%{} |", self.mark()),
        }
    }

    fn mark(&self) -> &'static str {
        if self.is_sampled { " †" } else { "" }
    }
}
