//! What `knight judge` tells a person.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::mem::discriminant;

use super::Links;
use crate::game::Level;
use crate::grid::Variant;
use crate::judge::{Hunt, Mistake, Verdict};
use crate::playback::Setup;
use crate::text::write_bomb;
use crate::wording::phrases::{Counted, Grouped};
use crate::wording::{diagnosis, judge};

pub const PROGRESS: &str =
    "{prefix} {wide_bar} {human_pos}/{human_len} bombs, {msg} lost, {eta} left";

/// Enough for a whole stack trace: Node and Java put the error above its frames.
const DEBUG_LINES: usize = 25;

const LISTED_BOMBS: usize = 12;

pub fn name(level: Level) -> String {
    level.slug().map_or_else(|| level.variant().to_string(), Into::into)
}

pub const fn variant_found(variant: Option<Variant>) -> &'static str {
    match variant {
        Some(Variant::Directional) => "The bot plays Episode 1, so the hints are directional.",
        Some(Variant::WarmerColder) => "The bot plays Episode 2, so the hints are warmer-colder.",
        None => {
            "It is not clear which episode the bot plays, so the hints are warmer-colder. For \
             Episode 1, add --variant directional."
        }
    }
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

/// The bounds and the windows left are those that the turn's hint leaves, before its jump.
pub fn write_trace(output: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let row = |[turn, hint, x, y, left, jump, time]: [&str; 7]| {
        format!("  {turn:>4}  {hint:<7}  {x:<12} {y:<12} {left:>14}  {jump:<11} {time:>9}")
    };
    writeln!(output, "\n{}", row(["turn", "hint", "x", "y", "windows left", "jump", "time"]))?;
    for (number, traced) in (1_usize..).zip(verdict.trace()) {
        let bounds = traced.bounds;
        let line = row([
            &number.to_string(),
            traced.hint.name(),
            &format!("{}..{}", bounds.first.x, bounds.last.x),
            &format!("{}..{}", bounds.first.y, bounds.last.y),
            &Grouped(traced.windows_left).to_string(),
            &traced.jump.map_or("-".to_owned(), |jump| jump.to_string()),
            &format!("{:.1} ms", traced.turn.milliseconds),
        ]);
        writeln!(output, "{line}")?;
        for line in traced.turn.debug.to_string().lines() {
            writeln!(output, "        | {line}")?;
        }
    }
    writeln!(output)
}

pub fn write_losses(
    output: &mut impl Write,
    verdicts: &[Verdict],
    links: &impl Links,
) -> io::Result<()> {
    for loss in verdicts.iter().filter(|verdict| !verdict.is_won()) {
        writeln!(output, "\n{}", name(loss.replay.level()))?;
        write_loss(output, loss, links)?;
    }
    // A habit shows in every game, so each kind of warning is given once.
    let mut kinds = HashSet::new();
    for verdict in verdicts {
        for warning in
            verdict.warnings.iter().filter(|warning| kinds.insert(discriminant(*warning)))
        {
            writeln!(
                output,
                "\nWarning, on {}: {}",
                name(verdict.replay.level()),
                judge::warning(warning)
            )?;
        }
    }
    let won = verdicts.iter().filter(|verdict| verdict.is_won()).count();
    writeln!(output, "\nWon {won} of {}.", Counted(verdicts.len() as u64, "game"))
}

pub fn hunt_heading(level: Level, is_first: bool) -> String {
    let size = level.building();
    let start = level.start();
    let turns = Counted(level.turns().into(), "turn");
    let gap = if is_first { "" } else { "\n" };
    format!("{gap}{}: {size} from {start}, with {turns}", name(level))
}

pub fn first_loss(loss: &Verdict, links: &impl Links) -> String {
    let bomb = write_bomb(loss.replay.level().bomb());
    let cause = loss.diagnosis().as_ref().map(diagnosis::sentence);
    let why = cause.or_else(|| judge::excuse(loss)).unwrap_or_else(|| judge::message(loss));
    let link = links.link(&Setup::recorded(&loss.replay));
    format!("  The first loss is with --bomb {bomb}\n  {why}\n  {link}\n")
}

pub fn write_hunt(output: &mut impl Write, hunt: &Hunt, links: &impl Links) -> io::Result<()> {
    writeln!(output, "  {}", judge::hunt(hunt))?;
    if hunt.played() == 0 {
        return Ok(());
    }
    let best = hunt.summary_of_best();
    writeln!(output, "  {}", judge::figures(hunt.summary(), &best))?;
    write_histograms(output, hunt.summary().histogram(), best.histogram())?;
    for warning in hunt.warnings() {
        writeln!(output, "  Warning: {}", judge::warning(warning))?;
    }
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
    write_loss(output, loss, links)
}

/// A column for each number of jumps in which either won a game.
fn write_histograms(output: &mut impl Write, bot: &[u64], best: &[u64]) -> io::Result<()> {
    const COLUMNS: usize = 16;
    let games = |histogram: &[u64], jumps: usize| histogram.get(jumps).copied().unwrap_or(0);
    let columns: Vec<_> = (0..bot.len().max(best.len()))
        .map(|jumps| [jumps as u64, games(bot, jumps), games(best, jumps)])
        .filter(|[_, bot, best]| bot + best > 0)
        .collect();
    let width = columns.iter().flatten().max().map_or(0, |most| most.to_string().len()) + 2;
    for block in columns.chunks(COLUMNS) {
        for (row, label) in ["jumps", "bot", "best"].into_iter().enumerate() {
            let cells: String =
                block.iter().map(|column| format!("{:>width$}", column[row])).collect();
            writeln!(output, "    {label:<5}{cells}")?;
        }
    }
    Ok(())
}

/// The cause comes first, and then how the game ended.
fn write_loss(output: &mut impl Write, loss: &Verdict, links: &impl Links) -> io::Result<()> {
    let found = loss.diagnosis();
    let section = found.as_ref().and_then(diagnosis::section);
    let lines = [
        found.as_ref().map(diagnosis::sentence),
        section.map(|section| format!("The tutorial says more: {}", links.tutorial(section))),
        judge::excuse(loss),
        Some(judge::message(loss)),
        found.as_ref().and_then(diagnosis::note),
    ];
    for line in lines.into_iter().flatten() {
        writeln!(output, "  {line}")?;
    }
    if matches!(loss.mistake, Some(Mistake::Late(..))) && loss.replay.jumps().is_empty() {
        writeln!(output, "  That time includes starting the bot. --first-turn-ms can allow more.")?;
    }
    let turn = found.map_or(loss.failing_turn(), |found| found.step.max(1));
    let debug = loss.turns.iter().take(turn).next_back().map(|turn| turn.debug.to_string());
    let debug: Vec<_> = debug.iter().flat_map(|text| text.lines()).collect();
    if !debug.is_empty() {
        writeln!(output, "  Its standard error in turn {turn} ends:")?;
    }
    for line in &debug[debug.len().saturating_sub(DEBUG_LINES)..] {
        writeln!(output, "  | {line}")?;
    }
    writeln!(output, "  {}", links.link(&Setup::recorded(&loss.replay)))
}
