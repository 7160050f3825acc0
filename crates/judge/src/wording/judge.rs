//! A bot's game in words. Whatever the bot wrote is made safe to print.

use std::fmt;

use crate::mistake::parse_jump;
use crate::protocol::MAX_LINE_BYTES;
use crate::{
    Activity, Crash, DebugText, Exit, MAX_DEBUG_BYTES, MAX_HANGS, Mistake, Trial, UnwinnableLevel,
    Verdict, Warning,
};
use knight_core::format::printable;
use knight_session::message;
use knight_session::message::Message;
use knight_session::wording::errors::{excerpt, max_coordinates};
use knight_session::wording::game::outcome;

/// In characters.
const MAX_ERROR_LENGTH: usize = 200;

/// Why the game was won or lost.
pub fn message(verdict: &Verdict) -> Vec<Message> {
    if let Some(made) = &verdict.mistake {
        return vec![mistake(made, verdict)];
    }
    let blame = verdict.unwinnable.filter(|level| !level.is_excused()).map(|level| {
        if level.needed > level.guarantee {
            message!("verdict-slower-than-best", jumps = level.guarantee, needed = level.needed)
        } else {
            message!("verdict-threw-away-win")
        }
    });
    outcome(&verdict.replay, verdict.windows_left, false).into_iter().chain(blame).collect()
}

/// Why a loss is not the bot's fault, if it isn't.
pub fn excuse(verdict: &Verdict) -> Option<Message> {
    let UnwinnableLevel { lower_bound, turns, .. } = verdict.excuse()?;
    Some(message!("verdict-excuse", jumps = lower_bound, turns = turns))
}

pub fn kept_hanging() -> Message {
    message!("run-kept-hanging", count = MAX_HANGS)
}

pub fn warning(warning: &Warning) -> Message {
    match warning {
        Warning::ExtraLine { turn, answer, extra } => {
            message!(
                "warning-extra-line",
                turn = *turn,
                answer = excerpt(answer),
                extra = excerpt(extra)
            )
        }
        Warning::Tab { turn, line } => message!("warning-tab", turn = *turn, text = excerpt(line)),
    }
}

/// A crash that came after the fault that is blamed.
pub fn later_crash(crash: &Crash) -> Message {
    let error = first_line(&crash.error);
    match crash.line {
        Some(line) => message!("verdict-later-crash-at", line = line.to_string(), error = error),
        None => message!("verdict-later-crash", error = error),
    }
}

pub fn printable_lines(text: &str) -> String {
    let lines: Vec<String> =
        text.trim_end().lines().map(|line| line.chars().map(printable).collect()).collect();
    lines.join("\n")
}

fn mistake(mistake: &Mistake, verdict: &Verdict) -> Message {
    let turn = verdict.failing_turn();
    if let Some(line) = jump_on_stderr(mistake, verdict) {
        return message!("mistake-jump-on-stderr", turn = turn, text = excerpt(&line));
    }
    match mistake {
        Mistake::DebugText(line) => {
            message!("mistake-debug-text", turn = turn, text = excerpt(line))
        }
        Mistake::EmptyLine => message!("mistake-empty-line", turn = turn),
        Mistake::BlankJump => message!("mistake-blank-jump", turn = turn),
        Mistake::TwoLines { answer, extra, .. } => {
            message!(
                "mistake-two-lines",
                turn = turn,
                answer = excerpt(answer),
                extra = excerpt(extra)
            )
        }
        Mistake::NotAnInteger(line, number) => {
            message!(
                "mistake-not-an-integer",
                turn = turn,
                text = excerpt(line),
                number = excerpt(number)
            )
        }
        Mistake::Malformed(line) => {
            message!("mistake-malformed", turn = turn, text = excerpt(line))
        }
        Mistake::ExtraSpace(line) => {
            let spaces = line.matches(char::is_whitespace).count();
            message!("mistake-extra-space", turn = turn, text = excerpt(line), spaces = spaces)
        }
        Mistake::OneNumber(line) => {
            message!("mistake-one-number", turn = turn, text = excerpt(line))
        }
        Mistake::OutOfMemory => {
            message!("mistake-out-of-memory", turn = turn, megabytes = Trial::MEMORY_MB)
        }
        Mistake::NoLineEnd(line) => {
            message!("mistake-no-line-end", turn = turn, text = excerpt(line))
        }
        Mistake::LongLine(line) => {
            message!("mistake-long-line", turn = turn, bytes = MAX_LINE_BYTES, text = excerpt(line))
        }
        Mistake::TooMuchDebug => {
            message!("mistake-too-much-debug", turn = turn, bytes = MAX_DEBUG_BYTES)
        }
        Mistake::Outside(line, building) => {
            let (x, y) = max_coordinates(*building);
            message!("mistake-outside", turn = turn, text = excerpt(line), maxX = x, maxY = y)
        }
        Mistake::Stuck { line, times, last_window: Some(window) } => {
            message!(
                "mistake-stuck-one-left",
                turn = turn,
                text = excerpt(line),
                times = *times,
                window = *window
            )
        }
        Mistake::Stuck { line, times, .. } => {
            message!("mistake-stuck", turn = turn, text = excerpt(line), times = *times)
        }
        Mistake::ReadAgain => message!("mistake-read-again", turn = turn),
        Mistake::Late(limit, activity) => message!(
            "mistake-timeout",
            turn = turn,
            limit = *limit,
            activity = <&str>::from(activity)
        ),
        Mistake::Exited(how) => match (&verdict.crash, how) {
            (Some(crash), _) => threw(turn, &crash.error, crash.line),
            (_, Exit::Status(status)) => {
                message!("mistake-exit-status", turn = turn, status = status.to_string())
            }
            (_, Exit::Signal(signal)) => {
                message!("mistake-exit-signal", turn = turn, signal = signal.clone())
            }
            (_, Exit::OutputClosed) => message!("mistake-output-closed", turn = turn),
            (_, Exit::Unknown) => message!("mistake-exited", turn = turn),
        },
        Mistake::Threw(error, line) => threw(turn, error, *line),
        Mistake::StackOverflow => message!("sandbox-stack-overflow", turn = turn),
        Mistake::MissingImport(name, Some(line)) => {
            message!(
                "mistake-missing-import-at",
                turn = turn,
                name = excerpt(name),
                line = line.to_string()
            )
        }
        Mistake::MissingImport(name, None) => {
            message!("mistake-missing-import", turn = turn, name = excerpt(name))
        }
    }
}

/// The last line of standard error, if it is a jump and the bot then waited for the next hint.
/// After a first real jump, such a line is more likely debug text.
fn jump_on_stderr(mistake: &Mistake, verdict: &Verdict) -> Option<String> {
    let is_waiting = matches!(
        mistake,
        Mistake::ReadAgain | Mistake::Late(_, Activity::Reading | Activity::Idle)
    );
    let [turn] = &verdict.turns[..] else { return None };
    let line = turn.debug.to_string().lines().last()?.to_owned();
    (is_waiting && parse_jump(&line).is_ok()).then_some(line)
}

fn threw(turn: usize, error: &str, line: Option<u32>) -> Message {
    match line {
        Some(line) => message!(
            "mistake-threw-at",
            turn = turn,
            line = line.to_string(),
            error = first_line(error)
        ),
        None => message!("mistake-threw", turn = turn, error = first_line(error)),
    }
}

fn first_line(error: &str) -> String {
    let line = error.lines().next().unwrap_or_default().trim_end_matches('.');
    line.chars().take(MAX_ERROR_LENGTH).map(printable).collect()
}

/// A line that is only an ellipsis stands where the middle of the text was dropped.
impl fmt::Display for DebugText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (start, dropped, end) = self.kept();
        f.write_str(&printable_lines(&[start, end].join(if dropped > 0 { "\n…\n" } else { "" })))
    }
}
