//! A bot's game and a hunt in words. Whatever the bot wrote is made safe to print.

use std::fmt::{self, Display};

use crate::protocol::LONGEST_LINE;
use crate::{
    Activity, DebugText, Exit, Hunt, MAX_DEBUG_BYTES, MAX_HANGS, Mistake, Trial, UnwinnableLevel,
    Verdict, Warning,
};
use knight_core::format::{Counted, Grouped, Percent, Quoted, jumps, printable, ranges};
use knight_core::sweep::Summary;
use knight_session::wording::outcome::outcome;

/// Why the game was won or lost.
pub fn message(verdict: &Verdict) -> String {
    if let Some(made) = &verdict.mistake {
        return format!("In turn {} the bot {}.", verdict.failing_turn(), mistake(made));
    }
    let outcome = outcome(&verdict.replay, verdict.windows_left, false).unwrap_or_default();
    match verdict.unwinnable.filter(|level| !level.is_excused()) {
        Some(UnwinnableLevel { guarantee, needed, .. }) => format!(
            "{outcome} No strategy wins here for every bomb, but the best needs at most {}, and \
             this game was heading for {needed} or more.",
            jumps(guarantee)
        ),
        None => outcome,
    }
}

/// Why a loss is not the bot's fault, if it isn't.
pub fn excuse(verdict: &Verdict) -> Option<String> {
    let UnwinnableLevel { floor, turns, .. } = verdict.excuse()?;
    Some(format!(
        "The bot is not to blame for losing some games here: no strategy wins for every bomb. \
         That takes at least {}, and the level allows {turns}.",
        jumps(floor)
    ))
}

/// How many games were won, and against which bombs. It holds for an unfinished hunt too.
pub fn hunt(hunt: &Hunt) -> String {
    let planned = Counted(hunt.games() as u64, "game");
    let is_complete = hunt.played() == hunt.games();
    let scope = if !is_complete && hunt.kept_hanging() {
        format!("The hunt of {planned} ended early: {}.", kept_hanging())
    } else if !is_complete {
        format!("The hunt of {planned} is not complete.")
    } else if hunt.is_sampled() {
        let all = Grouped(hunt.level().building().windows() - 1);
        format!(
            "That is a sample of the {all} bombs, which favours corners and walls, and has the \
             evasive bomb."
        )
    } else {
        "That is every bomb in the building.".to_owned()
    };
    let won = hunt.won() as u64;
    let played = hunt.played() as u64;
    let percent = Percent(won, played);
    format!("Won against {} of {} ({percent}). {scope}", Grouped(won), Counted(played, "bomb"))
}

pub fn kept_hanging() -> String {
    format!("the bot hung, or broke its interpreter, {MAX_HANGS} times in a row")
}

/// The bot's worst and mean, beside those of `best` against the same bombs.
pub fn figures(bot: &Summary, best: &Summary) -> String {
    let took = |summary: &Summary| match summary.worst().zip(summary.mean()) {
        None => "won no game".to_owned(),
        Some((worst, mean)) => {
            let among = if summary.lost() > 0 { " in the games that it won" } else { "" };
            format!("took at worst {} and {mean:.2} on average{among}", jumps(worst))
        }
    };
    format!("The bot {}; against the same bombs, best {}.", took(bot), took(best))
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::ExtraLine { turn, answer, extra } => format!(
            "In turn {turn} the bot printed an extra line: {} after {}. As on CodinGame, extra \
             lines are played in later turns, ahead of its answers to the later hints.",
            Quoted(extra),
            Quoted(answer)
        ),
        Warning::Tab { turn, line } => format!(
            "In turn {turn} the bot printed {}, with a tab between the numbers. CodinGame may refuse that: print exactly one space.",
            Quoted(line)
        ),
    }
}

/// It goes on from "In turn 3 the bot".
fn mistake(mistake: &Mistake) -> String {
    const USE_STANDARD_ERROR: &str =
        "Standard output is for jumps alone: write the rest to standard error";
    match mistake {
        Mistake::DebugText(line) => {
            format!("printed {}, which looks like debug text. {USE_STANDARD_ERROR}", Quoted(line))
        }
        Mistake::EmptyLine => format!("printed an empty line. {USE_STANDARD_ERROR}"),
        Mistake::TwoLines { answer, extra, .. } => format!(
            "printed two lines in one turn: {} and then {}. The second was played in the next \
             turn. Print one jump, then read the next hint",
            Quoted(answer),
            Quoted(extra)
        ),
        Mistake::NotAnInteger(line, number) => format!(
            "printed {}, where {} is not an integer. Print whole numbers: check each division",
            Quoted(line),
            Quoted(number)
        ),
        Mistake::Malformed(line) => format!(
            "printed {}. A jump is two integers with a space between them, as in \"3 5\"",
            Quoted(line)
        ),
        Mistake::ExtraSpace(line) => format!(
            "printed {}. CodinGame takes exactly one space between the numbers, and none before them",
            Quoted(line)
        ),
        Mistake::OneNumber(line) => format!(
            "printed {}, which is one number where a jump is two. It may be their sum: in Java and C#, x + ' ' + y adds, and x + \" \" + y joins",
            Quoted(line)
        ),
        Mistake::OutOfMemory => format!(
            "took more than the {} MB of memory that CodinGame allows, and was stopped",
            Trial::MEMORY_MB
        ),
        Mistake::NoLineEnd(line) => {
            format!("printed {} with no line end after it. End each jump with one", Quoted(line))
        }
        Mistake::LongLine(line) => format!(
            "printed a line of more than {} bytes: {}",
            Grouped(LONGEST_LINE as u64),
            Quoted(line)
        ),
        Mistake::TooMuchDebug => format!(
            "wrote more than {} bytes to standard error, and was stopped",
            Grouped(MAX_DEBUG_BYTES as u64)
        ),
        Mistake::Outside(line, building) => format!(
            "printed {}, which is outside the building, where {}",
            Quoted(line),
            ranges(*building)
        ),
        Mistake::Stuck { line, times, last_window } => format!(
            "printed {} again, and kept to it until the turns ran out: {times} times in a row{}",
            Quoted(line),
            last_window.map_or(String::new(), |window| format!(", with only {window} left"))
        ),
        Mistake::ReadAgain => "read more input before it printed a jump. After the three opening \
                               lines, each turn has one hint"
            .to_owned(),
        Mistake::Late(limit, activity) => {
            format!("gave no answer within {} ms. {}", Grouped((*limit).into()), doing(*activity))
        }
        Mistake::Exited(how) => format!("{} before the game was over", exit(how)),
        Mistake::Threw(error, line) => {
            format!("threw an error{}: {}", at_line(*line), first_line(error))
        }
        Mistake::MissingImport(name, line) => format!(
            "imported {}{}, which the browser lacks. To use any library, run the bot on your own \
             machine with knight serve or knight judge",
            Quoted(name),
            at_line(*line)
        ),
    }
}

/// Only a bot that is not busy can be holding a jump back, so only that one is told to flush.
const fn doing(activity: Activity) -> &'static str {
    match activity {
        Activity::Busy => "It was still busy: it is slow, or in an endless loop",
        Activity::Reading => {
            "It was waiting for input. Read one hint a turn, and print a jump for each. If it \
             keeps its output in a buffer of its own, flush that after each jump"
        }
        Activity::Idle => "It was not busy: it was asleep, or waiting for input or for a lock",
        Activity::Unknown => {
            "It may be slow, in an endless loop, or waiting for input with its jump in a buffer \
             that it must flush"
        }
    }
}

fn exit(how: &Exit) -> String {
    match how {
        Exit::Status(status) => format!("exited with status {status}"),
        Exit::Signal(signal) => format!("exited on {signal}"),
        Exit::OutputClosed => "exited or closed its output".to_owned(),
        Exit::Unknown => "exited".to_owned(),
    }
}

fn at_line(line: Option<u32>) -> String {
    line.map_or(String::new(), |line| format!(" at line {line}"))
}

fn first_line(error: &str) -> String {
    let line = error.lines().next().unwrap_or_default().trim_end_matches('.');
    line.chars().take(200).map(printable).collect()
}

impl Display for DebugText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = match self.kept() {
            (start, 0, end) => format!("{start}{end}"),
            (start, dropped, end) => {
                format!("{start}\n… {} left out …\n{end}", Counted(dropped as u64, "byte"))
            }
        };
        let lines: Vec<String> =
            text.trim_end().lines().map(|line| line.chars().map(printable).collect()).collect();
        f.write_str(&lines.join("\n"))
    }
}
