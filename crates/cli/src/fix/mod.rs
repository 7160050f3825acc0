//! `knight fix`: searches for a small edit that makes a bot pass.

mod driver;
mod file;

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::bot::{Bot, BotError, Language, interrupt};
use crate::bot_flags::BotFlags;
use crate::count::count_up_to;
use crate::error::{CommandError, conclude, notify};
use crate::progress;
use crate::wording::{bad_flag, help};
pub use driver::Driver;
pub use file::{FileChange, WriteError};
use knight_core::format::printable;
use knight_core::game::OFFICIAL_LEVELS;
use knight_core::grid::Variant;
use knight_english::{english, paragraph};
use knight_judge::fix::{Clue, DEFAULT_BUDGET_SECONDS, FixOutcome, FixReport, LineEdit, Search};
use knight_judge::report::{Report, ReportOptions};
use knight_judge::{Run, RunKind, RunPlan, VariantProbe};
use knight_session::message;
use knight_session::text::Param;

#[derive(clap::Args)]
#[command(override_usage = help::FIX_USAGE)]
#[command(group = BotFlags::group().required(true), mut_arg("command", |arg| arg.hide(true)))]
pub struct Arguments {
    #[arg(long, help = help::WRITE)]
    write: bool,
    #[arg(long, help = help::JSON)]
    json: bool,
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_BUDGET_SECONDS)]
    #[arg(value_parser = count_up_to(MAX_BUDGET_SECONDS), allow_negative_numbers = true, help = help::BUDGET)]
    budget: u32,
    #[arg(long, help = help::VARIANT)]
    variant: Option<String>,
    #[command(flatten)]
    bot: BotFlags,
}

const MAX_BUDGET_SECONDS: u32 = 24 * 60 * 60;

/// A diagnosis takes longer than trying this many edits, and most fixes are among them.
const EDITS_BEFORE_DIAGNOSIS: usize = 200;

/// The diagnosis gets at most the budget divided by this.
const DIAGNOSIS_BUDGET_DIVISOR: u32 = 10;

const PROGRESS_TICK: Duration = Duration::from_millis(100);

pub fn run(arguments: Arguments) -> Result<(), CommandError> {
    let Arguments { write, json, budget, variant, bot: flags } = arguments;
    let needs_file = || CommandError::bad_input(message!("served-fix-needs-file"));
    let file = flags.file().ok_or_else(needs_file)?;
    let name = shown(&file.to_string_lossy());
    let variant = variant.map(|name| name.parse::<Variant>()).transpose();
    let variant =
        variant.map_err(|error| CommandError::bad_input(bad_flag(Param::Variant, error)))?;
    interrupt::catch()?;
    let bot = flags.bot(&mut || false)?;
    let report = search(&bot, file, variant, budget)?;

    let is_fixed = report.outcome == FixOutcome::Fixed;
    let written = (write && is_fixed)
        .then(|| FileChange::new(file, bot.source(), &report.replacements)?.apply());
    let is_written = matches!(written, Some(Ok(())));
    // The fix is printed even if it could not be written.
    let printed = if json {
        print_json(&report, is_written)
    } else {
        print_text(&report, &name, write, is_written)
    };
    written.transpose().map_err(|error| {
        CommandError::bad_input(match error {
            WriteError::Changed => message!("command-fix-file-changed", file = name),
            WriteError::Io(cause) => {
                message!("served-cannot-write", file = name, cause = cause.to_string())
            }
        })
    })?;
    conclude(printed.map_err(Into::into), !is_fixed && report.outcome != FixOutcome::NotNeeded)
}

fn search(
    bot: &Bot,
    file: &Path,
    variant: Option<Variant>,
    budget: u32,
) -> Result<FixReport, BotError> {
    let deadline = Instant::now() + Duration::from_secs(budget.into());
    let language = Language::of_file(file).ok_or(BotError::UnknownLanguage)?;
    let mut probe = bot.new_probe();
    if variant.is_none() {
        bot.play_probe(&mut probe)?;
    }
    let variant = variant.or(probe.variant()).unwrap_or(Variant::WarmerColder);
    let name = shown(&file.to_string_lossy());
    notify(&message!("command-fix-start", file = name, variant = variant.name(), seconds = budget));

    let bar = progress::bar(0, "{spinner} {elapsed} {wide_msg}");
    bar.enable_steady_tick(PROGRESS_TICK);
    let driver = Driver { bot, language, should_stop: &|| Instant::now() >= deadline };
    let mut probe = Some(probe);
    let on_round = |search: &mut Search| {
        bar.set_message(english(&search.status()));
        if let Some(probe) = probe.take_if(|_| search.rejected() >= Some(EDITS_BEFORE_DIAGNOSIS)) {
            search.follow(&diagnose(bot, variant, probe, deadline)?);
        }
        Ok(())
    };
    Ok(driver.search(variant, Clue::default(), on_round)?.report(budget))
}

/// Where the diagnosis of the visible tests points. Only a bot whose variables are recorded has that.
fn diagnose(
    bot: &Bot,
    variant: Variant,
    probe: VariantProbe,
    deadline: Instant,
) -> Result<Clue, BotError> {
    let mut levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
    let level = levels.find(|level| level.variant() == variant).filter(|_| bot.can_record());
    let Some(level) = level else { return Ok(Clue::default()) };
    let mut run = RunPlan::new(RunKind::All, level).start(probe);
    // A slow bot must leave most of the budget to the search.
    let now = Instant::now();
    let deadline = now + deadline.saturating_duration_since(now) / DIAGNOSIS_BUDGET_DIVISOR;
    let has_time =
        |_: &Run| if Instant::now() < deadline { Ok(()) } else { Err(BotError::Interrupted) };
    match bot.play_run(&mut run, has_time) {
        Ok(()) | Err(BotError::Interrupted) => interrupt::check()?,
        Err(error) => return Err(error),
    }
    let diagnosis = Report::new(&run, ReportOptions::default()).diagnosed.map(|it| it.diagnosis);
    Ok(diagnosis
        .map(|found| Clue { line: found.line, variable: found.variable })
        .unwrap_or_default())
}

fn print_json(report: &FixReport, is_written: bool) -> io::Result<()> {
    let FixReport { outcome, edits, source, checked, tried, summary, .. } = report;
    let checked = checked.map(|checked| {
        json!({
            "visible_tests": checked.visible_tests,
            "submit_games": checked.submit_games,
            "hunt_games": checked.hunt_games,
            "excused_losses": checked.excused_losses,
        })
    });
    let object = json!({
        "outcome": outcome,
        "edits": edits,
        "source": source,
        "checked": checked,
        "tried": tried,
        "written": is_written,
        "message": paragraph(summary),
    });
    writeln!(io::stdout(), "{object}")
}

fn print_text(
    report: &FixReport,
    name: &str,
    wants_write: bool,
    is_written: bool,
) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if !report.edits.is_empty() {
        writeln!(output, "--- {name}\n+++ {name}")?;
        for LineEdit { line, before, after } in &report.edits {
            writeln!(output, "@@ -{line} +{line} @@\n-{}\n+{}", shown(before), shown(after))?;
        }
        writeln!(output)?;
    }
    writeln!(output, "{}", paragraph(&report.summary))?;
    let see_diagnosis = message!("command-fix-see-diagnosis", file = name);
    let advice = match report.outcome {
        FixOutcome::Fixed if is_written => vec![message!("command-fix-written", file = name)],
        FixOutcome::Fixed if !wants_write => vec![message!("command-fix-how-to-write")],
        FixOutcome::Fixed | FixOutcome::NotNeeded => Vec::new(),
        FixOutcome::NotFound => vec![see_diagnosis],
        FixOutcome::OutOfTime => vec![message!("command-fix-more-time"), see_diagnosis],
    };
    advice.iter().try_for_each(|line| writeln!(output, "{}", english(line)))
}

/// Control characters must not reach the terminal, but a diff keeps its tabs.
fn shown(text: &str) -> String {
    text.chars().map(|c| if c == '\t' { c } else { printable(c) }).collect()
}
