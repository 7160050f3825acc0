//! What `knight judge` tells a person.

use std::fmt::Display;
use std::io::{self, Write};

use shadows_of_the_knight::Level;
use shadows_of_the_knight::internal::{
    Counted, Grouped, Hunt, Mistake, Setup, Verdict, write_bomb,
};

use super::slug;
use crate::playground::Playground;

/// Enough for a whole stack trace: Node and Java put the error above its frames.
const DEBUG_LINES: usize = 25;

const LISTED_BOMBS: usize = 12;

pub fn name(level: Level) -> String {
    slug(level).map_or_else(|| level.variant().to_string(), Into::into)
}

pub fn write_row(output: &mut impl Write, verdict: &Verdict, is_first: bool) -> io::Result<()> {
    let mut row = |[level, size, result, jumps, first, later]: [&dyn Display; 6]| {
        writeln!(output, "{level:<22} {size:>13}  {result:<6} {jumps:>10} {first:>11} {later:>13}")
    };
    if is_first {
        row([&"level", &"size", &"result", &"jumps", &"first turn", &"slowest after"])?;
    }
    let level = verdict.replay.level();
    let mut times = verdict.turns.iter().map(|turn| turn.milliseconds);
    let time = |time: Option<f64>| time.map_or("-".to_owned(), |time| format!("{time:.0} ms"));
    row([
        &name(level),
        &level.building().to_string(),
        &if verdict.is_won() { "won" } else { "LOST" },
        &format!("{} of {}", verdict.replay.jumps().len(), level.turns()),
        &time(times.next()),
        &time(times.reduce(f64::max)),
    ])
}

pub fn write_losses(
    output: &mut impl Write,
    verdicts: &[Verdict],
    playground: &Playground,
) -> io::Result<()> {
    for loss in verdicts.iter().filter(|verdict| !verdict.is_won()) {
        writeln!(output, "\n{}", name(loss.replay.level()))?;
        write_loss(output, loss, playground)?;
    }
    let won = verdicts.iter().filter(|verdict| verdict.is_won()).count();
    writeln!(output, "\nWon {won} of {}.", Counted(verdicts.len() as u64, "game"))
}

pub fn write_hunt(
    output: &mut impl Write,
    level: Level,
    hunt: &Hunt,
    playground: &Playground,
    is_first: bool,
) -> io::Result<()> {
    let size = level.building();
    let start = level.start();
    let turns = level.turns();
    let gap = if is_first { "" } else { "\n" };
    let turns = Counted(turns.into(), "turn");
    writeln!(output, "{gap}{}: {size} from {start}, with {turns}", name(level))?;
    writeln!(output, "  {}", hunt.summary())?;
    let Some(loss) = hunt.simplest_loss() else { return Ok(()) };

    let listed: Vec<_> = hunt.lost().iter().take(LISTED_BOMBS).copied().map(write_bomb).collect();
    write!(
        output,
        "  Lost to {}: {}",
        Counted(hunt.lost().len() as u64, "bomb"),
        listed.join("  ")
    )?;
    match hunt.lost().len() - listed.len() {
        0 => writeln!(output)?,
        more => writeln!(output, "  and {} more", Grouped(more as u64))?,
    }
    writeln!(
        output,
        "  The simplest loss is with --bomb {}",
        write_bomb(loss.replay.level().bomb())
    )?;
    write_loss(output, loss, playground)
}

fn write_loss(output: &mut impl Write, loss: &Verdict, playground: &Playground) -> io::Result<()> {
    for sentence in [Some(loss.message()), loss.excuse()].into_iter().flatten() {
        writeln!(output, "  {sentence}")?;
    }
    if matches!(loss.mistake, Some(Mistake::Late(_))) && loss.replay.jumps().is_empty() {
        writeln!(output, "  That time includes starting the bot. --first-turn-ms can allow more.")?;
    }
    let debug: Vec<_> = loss.debug_at_fault().lines().collect();
    if !debug.is_empty() {
        writeln!(output, "  Its standard error in that turn ends:")?;
    }
    for line in &debug[debug.len().saturating_sub(DEBUG_LINES)..] {
        writeln!(output, "  | {line}")?;
    }
    writeln!(output, "  {}", playground.link(&Setup::recorded(&loss.replay)))
}
