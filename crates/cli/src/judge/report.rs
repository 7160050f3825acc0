//! What `knight judge` prints during a run, and at its end.

use std::io::{self, Write};

use indicatif::ProgressBar;

use super::json::JudgeJson;
use super::{Arguments, announce};
use crate::error::CommandError;
use crate::progress;
use crate::wording::judge as wording;
use knight_core::game::OfficialLevel;
use knight_judge::report::{GameReport, Report, ReportOptions};
use knight_judge::{Hunt, Run};

pub struct Printer<'a> {
    arguments: &'a Arguments,
    /// `None` for single games, which print a table instead.
    bar: Option<ProgressBar>,
    rows: usize,
    has_lost: bool,
}

impl<'a> Printer<'a> {
    pub fn begin(arguments: &'a Arguments, run: &Run) -> Self {
        if let ([hunt], true) = (run.hunts(), arguments.hunt && !arguments.json) {
            announce(&wording::hunt_heading(hunt.level()));
        }
        let [.., games] = run.progress();
        let bar = (arguments.hunt || arguments.submit)
            .then(|| progress::bar(games as u64, &wording::progress_template()));
        Self { arguments, bar, rows: 0, has_lost: false }
    }

    /// Shows each single game, or else the progress and a hunt's first loss.
    pub fn follow(&mut self, run: &Run) -> Result<(), CommandError> {
        let Arguments { json, trace, hunt, playground, .. } = self.arguments;
        let output = &mut io::stdout();
        let Some(bar) = &self.bar else {
            let games = run.hunts().iter().filter_map(Hunt::worst_game);
            for game in games.skip(self.rows).filter(|_| !json) {
                wording::write_row(
                    output,
                    &GameReport::undiagnosed(game),
                    self.rows == 0 || *trace,
                )?;
                self.rows += 1;
                if *trace {
                    wording::write_trace(output, game)?;
                }
            }
            return Ok(());
        };
        let [played, lost, _] = run.progress();
        bar.set_message(lost.to_string());
        bar.set_position(played as u64);
        let loss = run.hunts().iter().find_map(Hunt::simplest_loss);
        if let Some(loss) = loss.filter(|_| *hunt && !self.has_lost) {
            self.has_lost = true;
            let official = OfficialLevel::matching(loss.replay.level());
            let slug = official.filter(|_| run.hunts().len() > 1).map(|official| official.slug);
            let news = wording::first_loss(&GameReport::undiagnosed(loss), slug, playground);
            if *json {
                bar.println(news);
            } else {
                bar.suspend(|| writeln!(output, "{news}"))?;
            }
        }
        Ok(())
    }

    pub fn end(self, run: &Run) -> io::Result<()> {
        let Arguments { json, trace, playground, bot, .. } = self.arguments;
        drop(self.bar);
        let output = &mut io::stdout().lock();
        let bot_name = &bot.name().unwrap_or_default();
        let report = Report::new(
            run,
            ReportOptions { bot_name, is_in_browser: false, compares_every_hunt: *json },
        );
        if *json {
            return writeln!(
                output,
                "{}",
                serde_json::to_string(&JudgeJson::new(&report, playground))?
            );
        }
        if run.progress()[0] == 0 {
            return Ok(());
        }
        wording::write_results(output, &report, playground)?;
        let hunted = run.games_and_hunts().1.into_iter().filter_map(Hunt::simplest_loss);
        for loss in hunted.filter(|_| *trace) {
            wording::write_trace(output, loss)?;
        }
        wording::write_conclusion(output, &report, run.gave_up())?;
        let has_links = !report.hunts.is_empty() || report.lost > 0;
        let how_to_open = playground.how_to_open().filter(|_| has_links);
        how_to_open.map_or(Ok(()), |line| writeln!(output, "{line}"))
    }
}
