//! What `knight sweep` tells a person.

use std::io::{self, Write};

use knight_core::format::{Counted, Grouped};
use knight_core::game::{Floor, Level};
use knight_core::grid::Window;
use knight_core::strategy::Strategy;
use knight_core::sweep::Summary;

pub const PROGRESS: &str = "{wide_bar} {human_pos} bombs, {eta} left";

pub struct Report {
    pub level: Level,
    pub strategy: Strategy,
    pub is_sampled: bool,
    pub summary: Summary,
    pub floor: Floor,
    /// The replays of the summary's worst bomb and lost bomb.
    pub worst_link: Option<String>,
    pub lost_link: Option<String>,
}

impl Report {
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
        write_example(output, summary.lost_bomb().zip(self.lost_link.as_ref()))?;
        if let Some((worst, mean)) = summary.worst().zip(summary.mean()) {
            let among = if summary.lost() > 0 { " among the games won" } else { "" };
            write!(output, "worst  {}{among}", Counted(worst.into(), "jump"))?;
            write_example(output, summary.worst_bomb().zip(self.worst_link.as_ref()))?;
            writeln!(output, "mean   {mean:.2}{among}")?;
        }
        let floor = self.floor;
        let claim = if floor.is_exact { "the exact optimum for" } else { "a lower bound on" };
        writeln!(output, "floor  {}, {claim} any strategy's worst", floor.jumps)?;
        write_histogram(output, summary.histogram())
    }
}

/// Ends a line with a bomb and a link to its game.
fn write_example(output: &mut impl Write, example: Option<(Window, &String)>) -> io::Result<()> {
    match example {
        Some((bomb, link)) => writeln!(output, ", as for the bomb at {bomb}\n       {link}"),
        None => writeln!(output),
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
