//! What the lines of a pasted log were taken to mean, and why it gives no game.

use crate::log::{Ending, LineError, LogError, LogReading, MAX_LOG_BYTES, Meaning, SkippedLine};
use knight_core::game::{Bomb, Outcome};
use knight_session::message;
use knight_session::message::{Argument, Message};
use knight_session::wording::errors::{ToMessage, excerpt};

/// How the game ended, where its replay cannot show that.
pub fn ending(reading: &LogReading) -> Vec<Message> {
    let is_whole = !reading.is_tail && reading.game != Err(LogError::NoJumps);
    // 0 stands for a turn whose number is not known.
    let turn = if is_whole { reading.jumps + 1 } else { 0 };
    vec![match &reading.ending {
        Some(Ending::Timeout) => message!("log-timeout", turn = turn),
        Some(Ending::Invalid(output)) if output.parse::<f64>().is_ok() && output.contains('.') => {
            message!("log-not-an-integer", turn = turn, text = excerpt(output))
        }
        Some(Ending::Invalid(output)) => {
            message!("log-invalid", turn = turn, text = excerpt(output))
        }
        Some(Ending::Outside { is_across, windows }) => {
            let max = windows.saturating_sub(1).to_string();
            message!(
                "log-outside",
                turn = turn,
                isAcross = *is_across,
                size = windows.to_string(),
                max = max
            )
        }
        Some(Ending::NoTurnsLeft) => message!("log-no-turns-left"),
        Some(Ending::TooLate) if reading.is_tail => {
            return [vec![message!("log-too-late")], tail(reading)].concat();
        }
        None if reading.is_tail => return tail(reading),
        Some(Ending::Won | Ending::TooLate) | None => return Vec::new(),
    }]
}

/// Why there is no replay.
pub fn error(reading: &LogReading) -> Option<Message> {
    Some(match reading.game.as_ref().err()? {
        LogError::NoJumps if reading.ending.is_some() => message!("log-verdict-alone"),
        error => error.to_message(),
    })
}

/// What the last jumps show without the first ones.
fn tail(reading: &LogReading) -> Vec<Message> {
    let turns = reading.numbers.map(|[first, last, all]| {
        message!("log-tail-turns", count = last - first + 1, first = first, last = last, all = all)
    });
    let skipped = reading.skipped_line.map(|SkippedLine { is_column, line, is_again }| {
        if is_again {
            message!("log-bounces", isColumn = is_column, line = line.to_string())
        } else {
            message!("log-went-over", isColumn = is_column, line = line.to_string())
        }
    });
    turns.into_iter().chain(skipped).chain([message!("log-paste-all")]).collect()
}

impl ToMessage for Meaning {
    fn to_message(&self) -> Message {
        match self {
            Self::Size { width, height } => {
                message!("meaning-size", size = format!("{width}x{height}"))
            }
            Self::Turns(turns) => message!("meaning-turns", turns = *turns),
            Self::Start(start) => message!("meaning-start", window = *start),
            Self::Jump { number, to } => message!("meaning-jump", number = *number, window = *to),
            Self::Answer(answer) => message!("meaning-answer", answer = answer.name()),
            Self::NotAnInteger(number) => {
                message!("meaning-not-an-integer", text = excerpt(number))
            }
            Self::Ending(Ending::Won) => message!("meaning-won"),
            Self::Ending(Ending::TooLate | Ending::NoTurnsLeft) => message!("meaning-out-of-turns"),
            Self::Ending(Ending::Timeout) => message!("meaning-timeout"),
            Self::Ending(Ending::Invalid(_)) => message!("meaning-invalid"),
            Self::Ending(Ending::Outside { .. }) => message!("meaning-outside"),
            Self::Debug => message!("meaning-debug"),
            Self::Output => message!("meaning-output"),
            Self::Frame => message!("meaning-frame"),
            Self::Assumed(hint) => message!("meaning-assumed", hint = hint.name()),
        }
    }
}

impl ToMessage for LogError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLong => message!("log-too-long", bytes = MAX_LOG_BYTES),
            Self::NoJumps => message!("log-no-jumps"),
            Self::Lacks(params) => {
                let names = params.iter().map(|param| message!("log-param", param = param.name()));
                message!("log-lacks", params = Argument::any_of(names))
            }
            Self::Param(error) => error.to_message(),
            Self::Line { number, text, error } => {
                message!(
                    "log-line-error",
                    number = number.to_string(),
                    text = excerpt(text),
                    error = error.to_message()
                )
            }
        }
    }
}

impl ToMessage for LineError {
    fn to_message(&self) -> Message {
        match self {
            Self::TwoJumps(other) => message!("log-two-jumps", other = other.to_string()),
            Self::TwoHints(other) => message!("log-two-hints", other = other.to_string()),
            Self::SeveralJumps => message!("log-several-jumps"),
            Self::Elsewhere(knight) => message!("log-elsewhere", window = *knight),
            Self::NoHint => message!("log-no-hint"),
            Self::AfterTheEnd(Outcome::Won) => message!("log-after-win"),
            Self::AfterTheEnd(Outcome::Outside) => message!("log-after-outside"),
            Self::AfterTheEnd(Outcome::OutOfTurns | Outcome::Silent) => {
                message!("log-after-last-turn")
            }
            Self::OtherAnswer(Bomb::At(bomb), answer) => {
                message!("log-other-answer", window = *bomb, answer = answer.name())
            }
            Self::OtherAnswer(_, answer) => {
                message!("log-other-evasive-answer", answer = answer.name())
            }
            Self::Outside(building) => message!("log-answer-outside", size = building.to_string()),
            Self::Hint(error) => error.to_message(),
            Self::Level(error) => error.to_message(),
        }
    }
}
