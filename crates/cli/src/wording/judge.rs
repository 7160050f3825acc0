//! The text that `knight judge` prints.

use std::io::{self, Write};

use super::Links;
use knight_core::format::Grouped;
use knight_core::game::Level;
use knight_core::grid::Variant;
use knight_core::strategy::Strategy;
use knight_english::{english, paragraph};
use knight_judge::Verdict;
use knight_judge::report::{
    DiagnosedGame, DiagnosisReport, GameReport, HuntReport, LevelReport, Report,
};
use knight_judge::wording::run;
use knight_session::message;
use knight_session::message::{Argument, Message};

/// Enough for a whole stack trace: Node and Java put the error above its frames.
const MAX_DEBUG_LINES: usize = 25;

const MAX_LISTED_BOMBS: usize = 12;

/// The arguments are placeholders that the progress bar fills in.
pub fn progress_template() -> String {
    let text = message!(
        "command-judge-progress",
        done = "{human_pos}",
        all = "{human_len}",
        lost = "{msg}",
        time = "{eta}"
    );
    format!("{{wide_bar}} {}", english(&text))
}

pub fn variant_found(variant: Option<Variant>) -> String {
    english(&message!("command-variant-found", variant = variant.map_or("unknown", Variant::name)))
}

pub fn hunt_heading(level: Level) -> String {
    format!("{}: {}", name(&level.into()), english(&run::place(level)))
}

/// `slug` names the level, in a hunt on several.
pub fn first_loss(loss: &GameReport, slug: Option<&str>, links: &impl Links) -> String {
    let level = slug.map_or(String::new(), |slug| format!("--level {slug} "));
    let news =
        english(&message!("command-first-loss", flags = format!("{level}--bomb {}", loss.bomb)));
    format!(
        "  {news}
  {}
",
        links.link(&loss.link)
    )
}

pub fn write_row(output: &mut impl Write, game: &GameReport, is_first: bool) -> io::Result<()> {
    let mut row = |[level, size, result, jumps, first, later]: [&str; 6]| {
        writeln!(output, "{level:<22} {size:>13}  {result:<6} {jumps:>10} {first:>11} {later:>13}")
    };
    if is_first {
        let headings = in_english([
            message!("command-column-level"),
            message!("command-column-size"),
            message!("command-column-result"),
            message!("command-column-jumps"),
            message!("command-column-first-turn"),
            message!("command-column-slowest-turn"),
        ]);
        row(headings.each_ref().map(String::as_str))?;
    }
    let mut times = game.turns.iter().filter_map(|turn| turn.milliseconds);
    let time = |time: Option<f64>| time.map_or("-".to_owned(), |time| milliseconds(time, 0));
    row([
        name(&game.level),
        &size(&game.level),
        &english(&message!("command-cell-result", isWon = game.is_won)),
        &english(&message!(
            "command-cell-jumps",
            jumps = game.jumps.len(),
            turns = game.level.turns
        )),
        &time(times.next()),
        &time(times.reduce(f64::max)),
    ])
}

/// The bounds and the windows left are those that the turn's hint leaves, before its jump.
pub fn write_trace(output: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let row = |[turn, hint, x, y, left, jump, time]: [&str; 7]| {
        format!("  {turn:>4}  {hint:<7}  {x:<12} {y:<12} {left:>14}  {jump:<11} {time:>9}")
    };
    let [turn, hint, left, jump, time] = in_english([
        message!("command-column-turn"),
        message!("command-column-hint"),
        message!("command-column-windows-left"),
        message!("command-column-jump"),
        message!("command-column-time"),
    ]);
    writeln!(output, "\n{}", row([&turn, &hint, "x", "y", &left, &jump, &time]))?;
    for (number, traced) in (1_usize..).zip(verdict.trace()) {
        let bounds = traced.bounds;
        let line = row([
            &number.to_string(),
            traced.hint.name(),
            &format!("{}..{}", bounds.first.x, bounds.last.x),
            &format!("{}..{}", bounds.first.y, bounds.last.y),
            &Grouped(traced.windows_left).to_string(),
            &traced.jump.map_or("-".to_owned(), |jump| jump.to_string()),
            &milliseconds(traced.turn.milliseconds, 1),
        ]);
        writeln!(output, "{line}")?;
        for line in traced.turn.debug.to_string().lines() {
            writeln!(output, "        | {line}")?;
        }
    }
    writeln!(output)
}

/// The diagnosis, and then the other losses or the hunts.
pub fn write_results(
    output: &mut impl Write,
    report: &Report,
    links: &impl Links,
) -> io::Result<()> {
    if let Some(diagnosed) = &report.diagnosed {
        write_diagnosis(output, report, diagnosed, links)?;
        if !report.hunts.is_empty() {
            writeln!(output)?;
        }
    }
    match &report.hunts[..] {
        [] => write_losses(output, report, links),
        [only] => write_hunt(output, report, only, links),
        hunts => write_table(output, hunts, links),
    }
}

/// The warnings and the summary.
pub fn write_conclusion(output: &mut impl Write, report: &Report, gave_up: bool) -> io::Result<()> {
    for warning in &report.warnings {
        writeln!(output, "\n{}", english(&message!("command-warning", warning = warning.clone())))?;
    }
    let lines = match report.hunts.len() {
        0 => vec![
            vec![message!("command-total", won = report.won, played = report.games.len())],
            Vec::from_iter(gave_up.then(|| message!("run-gave-up"))),
            Vec::from_iter(
                (report.games.len() > 1 && report.lost == 0)
                    .then(|| message!("command-try-submit")),
            ),
        ],
        1 => return Ok(()),
        _ => vec![report.summary.clone(), report.detail.clone()],
    };
    writeln!(output)?;
    lines
        .iter()
        .filter(|line| !line.is_empty())
        .try_for_each(|line| writeln!(output, "{}", paragraph(line)))
}

fn in_english<const N: usize>(messages: [Message; N]) -> [String; N] {
    messages.map(|message| english(&message))
}

fn milliseconds(time: f64, decimals: usize) -> String {
    english(&message!("command-cell-time", milliseconds = format!("{time:.decimals$}")))
}

fn name(level: &LevelReport) -> &'static str {
    level.level.unwrap_or(level.variant)
}

fn size(level: &LevelReport) -> String {
    format!("{}x{}", level.width, level.height)
}

fn write_diagnosis(
    output: &mut impl Write,
    report: &Report,
    diagnosed: &DiagnosedGame,
    links: &impl Links,
) -> io::Result<()> {
    let DiagnosedGame { game, diagnosis, seen_in, .. } = diagnosed;
    writeln!(output, "\n{}", paragraph(&diagnosis.text))?;
    let is_start_slow =
        game.jumps.is_empty() && game.message.iter().any(|said| said.id == "mistake-timeout");
    let lesson = |lesson| english(&message!("command-tutorial", link = links.lesson(lesson)));
    let lines = [
        Some(english(seen_in)),
        (!diagnosis.is_mistake).then(|| paragraph(&game.message)),
        is_start_slow.then(|| english(&message!("command-slow-start"))),
        diagnosis.note.as_ref().map(english),
        report.limits.as_ref().map(english),
        diagnosis.lesson.map(lesson),
    ];
    for line in lines.into_iter().flatten() {
        writeln!(output, "  {line}")?;
    }
    write_stderr(output, game, diagnosis)?;
    writeln!(output, "  {}", links.link(&game.link))
}

/// How each game was lost that the diagnosis does not cover. A repeated error is given once.
fn write_losses(output: &mut impl Write, report: &Report, links: &impl Links) -> io::Result<()> {
    let shown = report.diagnosed.as_ref().map(|diagnosed| &diagnosed.game);
    // Each distinct error, with the levels that it ended. The first of those is described in full.
    let mut errors =
        Vec::from_iter(shown.and_then(|game| Some((error_of(game)?, vec![name(&game.level)]))));
    for loss in report
        .games
        .iter()
        .filter(|game| !game.is_won && shown.is_none_or(|shown| shown.link != game.link))
    {
        let error = error_of(loss);
        if let Some((_, levels)) = errors.iter_mut().find(|(seen, _)| Some(seen) == error.as_ref())
        {
            levels.push(name(&loss.level));
            continue;
        }
        writeln!(output, "\n{}", name(&loss.level))?;
        for line in loss.excuse.iter().map(english).chain([paragraph(&loss.message)]) {
            writeln!(output, "  {line}")?;
        }
        if let Some(diagnosis) = loss.diagnosis.as_ref().filter(|_| error.is_some()) {
            write_stderr(output, loss, diagnosis)?;
        }
        errors.extend(error.map(|error| (error, vec![name(&loss.level)])));
        writeln!(output, "  {}", links.link(&loss.link))?;
    }
    for (_, mut levels) in errors.into_iter().filter(|(_, levels)| levels.len() > 1) {
        let first = levels.remove(0);
        let repeated =
            message!("command-same-error", first = first, levels = Argument::all_of(levels));
        writeln!(output, "\n{}", english(&repeated))?;
    }
    Ok(())
}

/// What tells one error from another: its kind, and for a crash the last line of its traceback.
fn error_of(loss: &GameReport) -> Option<(&str, Option<&str>)> {
    let diagnosis = loss.diagnosis.as_ref()?;
    let last_line = diagnosis.traceback.as_deref().and_then(|text| text.lines().last());
    let is_search_error = matches!(loss.mistake, None | Some("outside" | "stuck"));
    (!is_search_error || last_line.is_some()).then_some((loss.message.first()?.id, last_line))
}

/// A row for each hunt, and under it the link to its worst game.
fn write_table(
    output: &mut impl Write,
    hunts: &[HuntReport],
    links: &impl Links,
) -> io::Result<()> {
    let width = hunts.iter().map(|hunt| english(&hunt.basis).len()).max().unwrap_or(0);
    let row = |[level, size, won, spare, basis, worst]: [&str; 6]| {
        format!("{level:<22} {size:>11} {won:>15} {spare:>14}  {basis:<width$}  {worst}")
    };
    let headings = in_english([
        message!("command-column-level"),
        message!("command-column-size"),
        message!("command-column-won"),
        message!("command-column-spare-turns"),
        message!("command-column-games"),
        message!("command-column-worst-bomb"),
    ]);
    writeln!(output, "{}", row(headings.each_ref().map(String::as_str)))?;
    for hunt in hunts {
        let line = row([
            hunt.validator.unwrap_or(name(&hunt.level)),
            &size(&hunt.level),
            &english(&hunt.share_won),
            &hunt.turns_to_spare.map_or("-".into(), |turns| turns.to_string()),
            &english(&hunt.basis),
            &paragraph(&hunt.worst_bomb),
        ]);
        writeln!(output, "{line}")?;
        if let Some(game) = &hunt.worst_game {
            writeln!(output, "  {}", links.link(&game.link))?;
        }
    }
    Ok(())
}

fn write_hunt(
    output: &mut impl Write,
    report: &Report,
    hunt: &HuntReport,
    links: &impl Links,
) -> io::Result<()> {
    writeln!(output, "  {}", paragraph(&report.summary))?;
    let (Some(best), Some(worst)) = (&hunt.best, &hunt.worst_game) else { return Ok(()) };
    writeln!(output, "  {}", paragraph(&hunt.comparison))?;
    write_histograms(output, &hunt.figures.histogram, &best.histogram)?;
    let lines = if worst.is_won {
        Vec::from_iter(
            hunt.worst_bomb.clone().map(|worst| message!("command-worst-bomb", worst = worst)),
        )
    } else {
        let listed: Vec<_> =
            hunt.lost_bombs.iter().take(MAX_LISTED_BOMBS).map(ToString::to_string).collect();
        let (count, bombs) = (hunt.lost_bombs.len(), listed.join("  "));
        vec![
            message!(
                "command-lost-bombs",
                count = count,
                bombs = bombs,
                more = count - listed.len()
            ),
            message!("command-simplest-loss", bomb = worst.bomb.to_string()),
        ]
    };
    for line in lines.iter().chain(&worst.excuse) {
        writeln!(output, "  {}", english(line))?;
    }
    writeln!(output, "  {}", links.link(&worst.link))
}

/// A column for each number of jumps in which either won a game.
fn write_histograms(output: &mut impl Write, bot: &[u64], best: &[u64]) -> io::Result<()> {
    const COLUMNS: usize = 16;
    let games = |histogram: &[u64], jumps: usize| histogram.get(jumps).copied().unwrap_or(0);
    let columns: Vec<_> = (0..bot.len().max(best.len()))
        .map(|jumps| [jumps as u64, games(bot, jumps), games(best, jumps)])
        .filter(|[_, bot, best]| bot + best > 0)
        .collect();
    let width = columns.iter().flatten().max().map_or(0, |max| max.to_string().len()) + 2;
    let [jumps, bot] = in_english([message!("command-column-jumps"), message!("command-row-bot")]);
    for block in columns.chunks(COLUMNS) {
        for (row, label) in [&jumps, &bot, Strategy::Best.name()].into_iter().enumerate() {
            let cells: String =
                block.iter().map(|column| format!("{:>width$}", column[row])).collect();
            writeln!(output, "    {label:<5}{cells}")?;
        }
    }
    Ok(())
}

/// The debug text of the diagnosed turn, and the traceback if that is not part of it.
fn write_stderr(
    output: &mut impl Write,
    game: &GameReport,
    diagnosis: &DiagnosisReport,
) -> io::Result<()> {
    let debug = game.turns.get(diagnosis.turn - 1).map_or("", |turn| &turn.debug);
    let traceback = diagnosis.traceback.as_deref().filter(|text| !debug.contains(text));
    let parts = [
        (message!("command-stderr", turn = diagnosis.turn), debug),
        (message!("command-traceback"), traceback.unwrap_or_default()),
    ];
    for (heading, text) in parts.iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(output, "  {}", english(heading))?;
        for line in text.lines().skip(text.lines().count().saturating_sub(MAX_DEBUG_LINES)) {
            writeln!(output, "  | {line}")?;
        }
    }
    Ok(())
}
