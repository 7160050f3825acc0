//! What `knight sweep` tells a person or a program. `docs/performance.md` lists the JSON keys.

use std::io::{self, Write};

use serde_json::{Value, json};
use shadows_of_the_knight::internal::{Counted, Floor, Grouped, Search, Setup, Summary, play};
use shadows_of_the_knight::{Bomb, Level, Strategy, Window};

use crate::json::window;
use crate::playground::Playground;

pub struct Report {
    pub level: Level,
    pub strategy: Strategy,
    pub is_sampled: bool,
    pub summary: Summary,
    pub playground: Playground,
}

impl Report {
    pub fn to_json(&self) -> Value {
        let Self { level, strategy, is_sampled, summary, .. } = self;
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

    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let Self { level, strategy, is_sampled, summary, .. } = self;
        let variant = level.variant();
        let building = level.building();
        let start = level.start();
        let turns = Counted(level.turns().into(), "turn");
        writeln!(output, "{strategy} on {variant} {building} from {start}, with {turns}\n")?;

        let bombs = Grouped(summary.bombs());
        let all = Grouped(building.windows() - 1);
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
        let claim = if floor.is_exact { "the exact optimum for" } else { "a lower bound on" };
        writeln!(output, "floor  {}, {claim} any strategy's worst", floor.jumps)?;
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
        Some(self.playground.link(&setup))
    }

    fn floor(&self) -> Floor {
        Search::opening(self.level).floor()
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
