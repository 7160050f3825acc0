//! What `knight judge` prints while a run goes on, and at its end.

use std::io::{self, Write};

use indicatif::ProgressBar;

use super::{Arguments, announce, json};
use crate::error::CommandError;
use crate::progress;
use crate::wording::judge as wording;
use knight_judge::wording::run as summary;
use knight_judge::{Hunt, Run};

pub struct Report<'a> {
    arguments: &'a Arguments,
    /// Single games have their table in its place.
    bar: Option<ProgressBar>,
    rows: usize,
    has_lost: bool,
}

impl<'a> Report<'a> {
    pub fn begin(arguments: &'a Arguments, run: &Run) -> Self {
        if let ([hunt], true) = (run.hunts(), arguments.hunt && !arguments.json) {
            announce(&wording::hunt_heading(hunt.level()));
        }
        let [.., games] = run.progress();
        let bar = (arguments.hunt || arguments.submit)
            .then(|| progress::bar(games as u64, wording::PROGRESS));
        Self { arguments, bar, rows: 0, has_lost: false }
    }

    /// Shows each single game, or else the progress and a hunt's first loss.
    pub fn follow(&mut self, run: &Run) -> Result<(), CommandError> {
        let Arguments { json, trace, hunt, playground, .. } = self.arguments;
        let output = &mut io::stdout();
        let Some(bar) = &self.bar else {
            for game in
                run.hunts().iter().filter_map(Hunt::worst_game).skip(self.rows).filter(|_| !json)
            {
                wording::write_row(output, game, self.rows == 0 || *trace)?;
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
        if let Some(loss) =
            run.hunts().iter().find_map(Hunt::simplest_loss).filter(|_| *hunt && !self.has_lost)
        {
            self.has_lost = true;
            let news = wording::first_loss(loss, playground);
            if *json {
                bar.println(news);
            } else {
                bar.suspend(|| writeln!(output, "{news}"))?;
            }
        }
        Ok(())
    }

    pub fn end(self, run: &Run) -> io::Result<()> {
        let Arguments { submit, hunt, json, trace, playground, bot, .. } = self.arguments;
        drop(self.bar);
        let output = &mut io::stdout().lock();
        if run.progress()[0] == 0 && !json {
            return Ok(());
        }
        let findings = run.findings();
        if *json {
            let write = if *submit {
                json::submit
            } else if *hunt {
                json::hunts
            } else {
                json::games
            };
            return writeln!(
                output,
                "{}",
                json::Json { run, findings: &findings, playground }.whole(write)
            );
        }
        wording::write_diagnosis(output, &findings, &bot.name().unwrap_or_default(), playground)?;
        let games: Vec<_> = run.hunts().iter().filter_map(Hunt::worst_game).collect();
        if (*hunt || *submit) && findings.diagnosis.is_some() {
            writeln!(output)?;
        }
        match run.hunts() {
            [only] if *hunt => wording::write_hunt(output, only, playground)?,
            _ if *hunt || *submit => wording::write_table(output, run, playground)?,
            _ => wording::write_losses(output, &games, &findings, playground)?,
        }
        for loss in games.iter().filter(|game| *trace && (*hunt || *submit) && !game.is_won()) {
            wording::write_trace(output, loss)?;
        }
        wording::write_warnings(output, run)?;
        match run.hunts().len() {
            _ if *submit => {
                writeln!(output, "\n{}\n{}", summary::submit(run), summary::SUBMIT_SOURCES)?
            }
            1 if *hunt => {}
            _ if *hunt => writeln!(output, "\n{}", summary::hunts(&Vec::from_iter(run.hunts())))?,
            levels => wording::write_total(output, run, levels > 1)?,
        }
        let has_links = *hunt || *submit || games.iter().any(|game| !game.is_won());
        playground
            .how_to_open()
            .filter(|_| has_links)
            .map_or(Ok(()), |line| writeln!(output, "{line}"))
    }
}
