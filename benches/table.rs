//! Prints the tables of jumps in `docs/performance.md`: `cargo bench --bench table`.

use std::process::Command;

use serde_json::Value;
use shadows_of_the_knight::{Level, Strategy, Variant};

/// The official levels of each variant, from the smallest building to the largest.
const LEVELS: &str = "
    ep1-a-lot-of-jumps ep1-tower ep1-less-jumps ep1-lesser-jumps ep1-correct-cutting ep1-evasive
    ep1-not-there ep2-a-lot-of-jumps ep2-tower ep2-lesser-jumps ep2-less-jumps ep2-exact-nb-of-jumps
    ep2-more-windows ep2-a-lot-of-windows ep2-so-many-windows";

/// In a larger building only `best` meets every bomb, and the others meet a sample.
const LARGEST_SWEPT: u64 = 1_000_000;
const SAMPLE: u32 = 100_000;

/// Far more than any level allows, so that the worst case shows and is not cut off.
const TURNS: u32 = 100;

/// What `knight sweep --json` printed.
struct Cell(Value);

fn main() {
    for &variant in Variant::ALL {
        let strategies: Vec<_> = (Strategy::ALL.iter().copied())
            .filter(|strategy| strategy.plays(variant) && *strategy != Strategy::Linear)
            .filter(|strategy| variant != Variant::Directional || *strategy != Strategy::Bisect)
            .collect();
        let levels = LEVELS.split_whitespace().map(|slug| (slug, Level::official(slug).unwrap()));

        let names: String = strategies.iter().map(|strategy| format!(" `{strategy}` |")).collect();
        let rule = "---|".repeat(strategies.len());
        let mut jumps = format!("| Building | Start |{names} Floor |\n|---|---|{rule}---|");
        let mut losses = format!("| Building | Turns |{names}\n|---|---|{rule}");
        for (slug, level) in levels.filter(|(_, level)| level.variant() == variant) {
            let building = level.building();
            jumps += &format!("\n| {building} | {} |", level.start());
            losses += &format!("\n| {building} | {} |", level.turns());
            for &strategy in &strategies {
                let cell = Cell::new(slug, level, strategy);
                jumps += &cell.as_ref().map_or(" – |".into(), Cell::jumps);
                losses += &cell.map_or(" – |".into(), |cell| cell.losses(level.turns()));
            }
            let floor = level.floor();
            jumps += &format!(" {}{} |", if floor.is_exact { "" } else { "≥ " }, floor.jumps);
        }
        println!("{variant}\n\n{jumps}\n\n{losses}\n");
    }
}

impl Cell {
    /// There is none where the strategy refuses the building.
    fn new(slug: &str, level: Level, strategy: Strategy) -> Option<Self> {
        let mut arguments =
            format!("sweep --json --level {slug} --turns {TURNS} --strategy {strategy}");
        if strategy != Strategy::Best && level.building().windows() > LARGEST_SWEPT {
            arguments += &format!(" --sample {SAMPLE}");
        }
        let knight = Command::new(env!("CARGO_BIN_EXE_knight")).args(arguments.split(' ')).output();
        let knight = knight.unwrap();
        let is_refused = knight.status.code() == Some(2);
        (!is_refused).then(|| Self(serde_json::from_slice(&knight.stdout).unwrap()))
    }

    fn jumps(&self) -> String {
        let mean = self.0["mean"].as_f64().unwrap();
        let lost = if self.0["lost"] == 0 { "" } else { ", and some lost" };
        format!(" {} ({mean:.2}){lost}{} |", self.0["worst"], self.mark())
    }

    /// The bombs that are not reached within `turns`.
    fn losses(&self, turns: u32) -> String {
        let histogram = self.0["histogram"].as_array().unwrap().iter().filter_map(Value::as_u64);
        let in_time: u64 = histogram.take(turns as usize + 1).sum();
        let bombs = self.0["bombs"].as_u64().unwrap();
        match 100.0 * (bombs - in_time) as f64 / bombs as f64 {
            0.0 => format!(" none{} |", self.mark()),
            ..0.1 => format!(" under 0.1%{} |", self.mark()),
            percent => format!(" {percent:.1}%{} |", self.mark()),
        }
    }

    fn mark(&self) -> &'static str {
        if self.0["sampled"] == true { " †" } else { "" }
    }
}
