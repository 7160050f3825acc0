//! What `knight judge` tells a person.

use std::fmt::Display;
use std::io::{self, Write};

use crate::game::Level;
use crate::judge::{Hunt, Mistake, Verdict};
use crate::text::{Setup, write_bomb};
use crate::wording::judge;
use crate::wording::phrases::{Counted, Grouped};

pub const PROGRESS: &str =
    "{prefix} {wide_bar} {human_pos}/{human_len} bombs, {msg} lost, {eta} left";
pub const TRY_DIRECTIONAL: &str = "For a bot that plays Episode 1, add --variant directional.";

/// Gives the address that opens a game.
type Link<'a> = &'a dyn Fn(&Setup) -> String;

/// Enough for a whole stack trace: Node and Java put the error above its frames.
const DEBUG_LINES: usize = 25;

const LISTED_BOMBS: usize = 12;

pub fn name(level: Level) -> String {
    level.slug().map_or_else(|| level.variant().to_string(), Into::into)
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

pub fn write_losses(output: &mut impl Write, verdicts: &[Verdict], link: Link) -> io::Result<()> {
    for loss in verdicts.iter().filter(|verdict| !verdict.is_won()) {
        writeln!(output, "\n{}", name(loss.replay.level()))?;
        write_loss(output, loss, link)?;
    }
    let won = verdicts.iter().filter(|verdict| verdict.is_won()).count();
    writeln!(output, "\nWon {won} of {}.", Counted(verdicts.len() as u64, "game"))
}

pub fn write_hunt(
    output: &mut impl Write,
    hunt: &Hunt,
    link: Link,
    is_first: bool,
) -> io::Result<()> {
    let level = hunt.level();
    let size = level.building();
    let start = level.start();
    let turns = level.turns();
    let gap = if is_first { "" } else { "\n" };
    let turns = Counted(turns.into(), "turn");
    writeln!(output, "{gap}{}: {size} from {start}, with {turns}", name(level))?;
    writeln!(output, "  {}", judge::hunt(hunt))?;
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
    write_loss(output, loss, link)
}

fn write_loss(output: &mut impl Write, loss: &Verdict, link: Link) -> io::Result<()> {
    for sentence in [Some(judge::message(loss)), judge::excuse(loss)].into_iter().flatten() {
        writeln!(output, "  {sentence}")?;
    }
    if matches!(loss.mistake, Some(Mistake::Late(..))) && loss.replay.jumps().is_empty() {
        writeln!(output, "  That time includes starting the bot. --first-turn-ms can allow more.")?;
    }
    let debug = loss.turns[..loss.failing_turn()].last().map(|turn| turn.debug.to_string());
    let debug: Vec<_> = debug.iter().flat_map(|text| text.lines()).collect();
    if !debug.is_empty() {
        writeln!(output, "  Its standard error in that turn ends:")?;
    }
    for line in &debug[debug.len().saturating_sub(DEBUG_LINES)..] {
        writeln!(output, "  | {line}")?;
    }
    writeln!(output, "  {}", link(&Setup::recorded(&loss.replay)))
}
