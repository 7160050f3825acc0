//! What `knight judge` tells a person.

use std::fmt::Display;
use std::io::{self, Write};
use std::mem::{Discriminant, discriminant};

use super::Links;
use knight_core::format::{Counted, Grouped};
use knight_core::game::Level;
use knight_core::grid::Variant;
use knight_judge::wording::{blame, judge, run, values};
use knight_judge::{Findings, Grounds, Hunt, HuntKind, Mistake, Run, Verdict};
use knight_session::playback::Setup;
use knight_session::text::write_bomb;

pub const PROGRESS: &str = "{wide_bar} {human_pos}/{human_len} bombs, {msg} lost, {eta} left";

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

/// The bot's one diagnosis, with the game that shows it.
pub fn write_diagnosis(
    output: &mut impl Write,
    findings: &Findings,
    bot: &str,
    links: &impl Links,
) -> io::Result<()> {
    let Some((blame, game)) = &findings.diagnosis else { return Ok(()) };
    let is_mistake = blame.grounds == Grounds::Mistake;
    writeln!(output, "\n{}", blame::sentence(blame, game))?;
    let is_start_slow =
        matches!(game.mistake, Some(Mistake::Late(..))) && game.replay.jumps().is_empty();
    let lines = [
        Some(run::diagnosed_in(game.replay.level(), findings.is_from_study) + "."),
        Some(judge::message(game)).filter(|_| !is_mistake),
        is_start_slow
            .then(|| "That time includes starting the bot. --first-turn-ms can allow more.".into()),
        blame::note(blame),
        values::limits(&findings.limits),
        findings.needs_values().then(|| values::how_to_show(bot)),
        blame::section(blame, game)
            .map(|section| format!("The tutorial says more: {}", links.tutorial(section))),
    ];
    for line in lines.into_iter().flatten() {
        writeln!(output, "  {line}")?;
    }
    write_debug(output, game, blame.turn)?;
    writeln!(output, "  {}", links.link(&Setup::recorded(&game.replay)))
}

/// How each game was lost that the diagnosis does not cover. A repeated error is given once.
pub fn write_losses(
    output: &mut impl Write,
    verdicts: &[&Verdict],
    findings: &Findings,
    links: &impl Links,
) -> io::Result<()> {
    let shown = findings.diagnosis.as_ref().map(|(_, game)| game);
    let mut errors: Vec<_> = shown.and_then(error_of).into_iter().collect();
    let mut repeats = Vec::new();
    for loss in verdicts
        .iter()
        .filter(|game| !game.is_won() && shown.is_none_or(|shown| shown.replay != game.replay))
    {
        let error = error_of(loss);
        if error.as_ref().is_some_and(|error| errors.contains(error)) {
            repeats.push(name(loss.replay.level()));
            continue;
        }
        writeln!(output, "\n{}", name(loss.replay.level()))?;
        for line in judge::excuse(loss).into_iter().chain([judge::message(loss)]) {
            writeln!(output, "  {line}")?;
        }
        if error.is_some() {
            write_debug(output, loss, loss.failing_turn())?;
        }
        errors.extend(error);
        writeln!(output, "  {}", links.link(&Setup::recorded(&loss.replay)))?;
    }
    if !repeats.is_empty() {
        writeln!(output, "\nThe same error ended {}.", repeats.join(", "))?;
    }
    Ok(())
}

/// What tells one error from another: its kind, and for a crash the last line that it wrote.
fn error_of(loss: &Verdict) -> Option<(Discriminant<Mistake>, Option<String>)> {
    let mistake = loss.mistake.as_ref().filter(|mistake| !mistake.is_of_the_search())?;
    let debug = loss
        .turns
        .last()
        .filter(|_| matches!(mistake, Mistake::Exited(_)))
        .map(|turn| turn.debug.to_string());
    Some((discriminant(mistake), debug.and_then(|debug| Some(debug.lines().last()?.into()))))
}

pub fn write_warnings(output: &mut impl Write, run: &Run) -> io::Result<()> {
    run.warnings()
        .try_for_each(|warning| writeln!(output, "\nWarning: {}", judge::warning(warning)))
}

/// `is_every_test` says that the games were all the visible tests.
pub fn write_total(output: &mut impl Write, run: &Run, is_every_test: bool) -> io::Result<()> {
    let [played, lost, _] = run.progress();
    writeln!(output, "\nWon {} of {}.", played - lost, Counted(played as u64, "game"))?;
    if is_every_test && lost == 0 {
        writeln!(
            output,
            "Submit runs other tests. Add --submit to see whether the bot passes those."
        )?;
    }
    Ok(())
}

/// A row for each hunt, and under it the link to its worst game.
pub fn write_table(output: &mut impl Write, run: &Run, links: &impl Links) -> io::Result<()> {
    let row = |[level, size, won, spare, basis, worst]: [&str; 6]| {
        format!("{level:<22} {size:>11} {won:>15} {spare:>14}  {basis:<18}  {worst}")
    };
    writeln!(output, "{}", row(["level", "size", "won", "turns to spare", "games", "worst bomb"]))?;
    for hunt in run.hunts() {
        let level = hunt.level();
        let slug = if let HuntKind::Validator(validator) = hunt.kind() {
            validator.slug.into()
        } else {
            name(level)
        };
        let spare = hunt.turns_to_spare().map_or("-".into(), |turns| turns.to_string());
        let worst = run::worst_game(hunt).unwrap_or_default();
        writeln!(
            output,
            "{}",
            row([
                &slug,
                &level.building().to_string(),
                &run::share_won(hunt),
                &spare,
                run::basis(hunt),
                &worst
            ])
        )?;
        if let Some(game) = hunt.worst_game() {
            writeln!(output, "  {}", links.link(&Setup::recorded(&game.replay)))?;
        }
    }
    Ok(())
}

pub fn hunt_heading(level: Level) -> String {
    let size = level.building();
    let start = level.start();
    let turns = Counted(level.turns().into(), "turn");
    format!("{}: {size} from {start}, with {turns}", name(level))
}

pub fn first_loss(loss: &Verdict, links: &impl Links) -> String {
    let bomb = write_bomb(loss.replay.level().bomb());
    let link = links.link(&Setup::recorded(&loss.replay));
    format!("  The first loss is with --bomb {bomb}\n  {link}\n")
}

pub fn write_hunt(output: &mut impl Write, hunt: &Hunt, links: &impl Links) -> io::Result<()> {
    writeln!(output, "  {}", judge::hunt(hunt))?;
    if hunt.played() == 0 {
        return Ok(());
    }
    let best = hunt.summary_of_best();
    writeln!(output, "  {}", judge::figures(hunt.summary(), &best))?;
    write_histograms(output, hunt.summary().histogram(), best.histogram())?;
    let Some(loss) = hunt.simplest_loss() else {
        let worst = run::worst_game(hunt).zip(hunt.worst_game());
        return worst.into_iter().try_for_each(|(said, game)| {
            writeln!(
                output,
                "  The worst bomb: {said}.\n  {}",
                links.link(&Setup::recorded(&game.replay))
            )
        });
    };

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
    if let Some(excuse) = judge::excuse(loss) {
        writeln!(output, "  {excuse}")?;
    }
    writeln!(output, "  {}", links.link(&Setup::recorded(&loss.replay)))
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

fn write_debug(output: &mut impl Write, loss: &Verdict, turn: usize) -> io::Result<()> {
    let debug = loss.turns.iter().take(turn).next_back().map(|turn| turn.debug.to_string());
    let debug: Vec<_> = debug.iter().flat_map(|text| text.lines()).collect();
    if !debug.is_empty() {
        writeln!(output, "  Its standard error in turn {turn} ends:")?;
    }
    for line in &debug[debug.len().saturating_sub(DEBUG_LINES)..] {
        writeln!(output, "  | {line}")?;
    }
    Ok(())
}
