//! The text that `knight sweep` prints.

use std::io::{self, Write};

use knight_core::format::Grouped;
use knight_core::game::{Floor, Level};
use knight_core::strategy::Strategy;
use knight_core::sweep::Summary;
use knight_english::english;
use knight_session::message;
use knight_session::message::Message;

const LABEL_WIDTH: usize = 13;

const MAX_BAR_LENGTH: u64 = 40;

/// The arguments are placeholders that the progress bar fills in.
pub fn progress_template() -> String {
    let text = message!("command-sweep-progress", done = "{human_pos}", time = "{eta}");
    format!("{{wide_bar}} {}", english(&text))
}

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
        let Self { level, strategy, summary, floor, .. } = self;
        let title = message!(
            "command-sweep-title",
            strategy = strategy.name(),
            variant = level.variant().name(),
            size = level.building().to_string(),
            start = level.start(),
            turns = level.turns()
        );
        writeln!(output, "{}\n", english(&title))?;

        let mut row = |label: Message, value: String, link: Option<&str>| {
            writeln!(output, "{:<LABEL_WIDTH$}{value}", english(&label))?;
            link.map_or(Ok(()), |link| writeln!(output, "{:LABEL_WIDTH$}{link}", ""))
        };
        row(message!("command-sweep-bombs-label"), english(&self.bombs()), None)?;
        let lost = summary.lost_bomb().map_or(summary.lost().to_string(), |bomb| {
            english(&message!("command-sweep-lost", lost = summary.lost(), bomb = bomb))
        });
        row(message!("command-sweep-lost-label"), lost, self.lost_link.as_deref())?;
        if let (Some(jumps), Some(bomb), Some(mean)) =
            (summary.worst(), summary.worst_bomb(), summary.mean())
        {
            let has_losses = summary.lost() > 0;
            let worst =
                message!("command-sweep-worst", jumps = jumps, bomb = bomb, hasLosses = has_losses);
            row(
                message!("command-sweep-worst-label"),
                english(&worst),
                self.worst_link.as_deref(),
            )?;
            let mean =
                message!("command-sweep-mean", mean = format!("{mean:.2}"), hasLosses = has_losses);
            row(message!("command-sweep-mean-label"), english(&mean), None)?;
        }
        let bound =
            message!("command-sweep-lower-bound", jumps = floor.jumps, isExact = floor.is_exact);
        row(message!("command-sweep-lower-bound-label"), english(&bound), None)?;
        write_histogram(output, summary.histogram())
    }

    fn bombs(&self) -> Message {
        let (bombs, all) = (self.summary.bombs(), self.level.building().windows() - 1);
        if self.is_sampled {
            message!("command-sweep-sampled-bombs", bombs = bombs, all = all)
        } else {
            message!("command-sweep-all-bombs", bombs = bombs)
        }
    }
}

fn write_histogram(output: &mut impl Write, histogram: &[u64]) -> io::Result<()> {
    let Some(&max) = histogram.iter().max() else { return Ok(()) };
    let [jumps_heading, bombs_heading] =
        [message!("command-column-jumps"), message!("command-sweep-bombs-label")]
            .map(|heading| english(&heading));
    let width = Grouped(max).to_string().len().max(bombs_heading.len());
    writeln!(output, "\n{jumps_heading:>5}  {bombs_heading:>width$}")?;
    for (jumps, &bombs) in histogram.iter().enumerate().filter(|(_, bombs)| **bombs > 0) {
        let bar = "#".repeat(((bombs * MAX_BAR_LENGTH + max / 2) / max) as usize);
        let line = format!("{jumps:>5}  {:>width$}  {bar}", Grouped(bombs).to_string());
        writeln!(output, "{}", line.trim_end())?;
    }
    Ok(())
}
