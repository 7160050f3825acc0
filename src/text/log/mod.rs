//! A pasted log as a game: CodinGame's console, a protocol transcript, or a list of jumps.
//!
//! `console` or `transcript` reads the lines into a `Record`, and `rebuild` plays that.

mod console;
mod line;
mod rebuild;
mod record;
mod sentence;
mod transcript;

use std::collections::BTreeMap;

use super::{Word, WordError, WordErrorKind, Words, plain_integer};
use crate::game::{Answer, Bomb, HintError, OfficialLevel, Outcome, Referee, Replay};
use crate::grid::{Building, Hint, Window, trim};
use line::{Line, Section};
use record::{Record, WithLine};
use sentence::Sentence;

/// The longest log, in bytes.
pub const LONGEST_LOG: usize = 1_000_000;

/// Skipped lines are listed so that a mistyped jump does not vanish unseen, but a bot may write
/// thousands.
const LISTED_SKIPS: usize = 300;

/// All that a log gave, however far the reading got.
#[derive(Clone, Debug)]
pub struct LogReading {
    /// The lines that were used, and the first of those that were skipped, in order.
    pub lines: Vec<LogLine>,
    /// How many lines were skipped, blank ones aside.
    pub skipped: usize,
    /// The words of the level that the log leaves open.
    pub open: Vec<Word>,
    /// The official levels on which this game could have been played.
    pub fits: Vec<&'static OfficialLevel>,
    pub game: Result<Replay, LogError>,
    /// The last jump, if it may have found the bomb and the log does not say.
    pub possible_win: Option<Window>,
    pub ending: Option<Ending>,
    /// Whether the log may begin in mid-game.
    pub is_tail: bool,
    /// By step, what the bot wrote while it chose that jump. A last turn with no jump may add one.
    pub debug: Vec<String>,
}

/// How a log says that its game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    TooLate,
    Timeout,
    /// Holds what the bot printed in place of a jump.
    Invalid(String),
    /// It uses every turn, and says nothing of the last jump.
    NoTurnsLeft,
}

/// One line of a log, and what it was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// From 1.
    pub number: usize,
    /// Its first 200 characters, which may not be safe to print.
    pub text: String,
    /// A line that was skipped has none.
    pub meanings: Vec<Meaning>,
}

/// One thing that a line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Size {
        width: i32,
        height: i32,
    },
    Turns(u32),
    Start(Window),
    /// `number` counts from 1.
    Jump {
        number: usize,
        to: Window,
    },
    Answer(Answer),
    /// It would be the last jump, but for this number.
    NotAnInteger(String),
    Ending(Ending),
    /// The replay needs a hint before or after this jump, and the log has none.
    Assumed(Hint),
}

/// Why a log gives no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogError {
    TooLong,
    NoJumps,
    /// The words that must be given before there is a game.
    Lacks(Vec<Word>),
    Given(WordError),
    Line {
        number: usize,
        text: String,
        error: LineError,
    },
}

impl std::error::Error for LogError {}

/// What is wrong with one line of a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    /// Holds the number of the other line, and so does the next.
    TwoJumps(usize),
    TwoHints(usize),
    SeveralJumps,
    /// A move begins somewhere other than on this window, where the knight is.
    Elsewhere(Window),
    NoHint,
    AfterTheEnd(Outcome),
    /// The level's bomb, and the answer that it gives in place of the line's.
    OtherAnswer(Bomb, Answer),
    Outside(Building),
    Hint(HintError),
    Level(WordErrorKind),
}

/// Reads `text`. The `given` words supply what it leaves open, and never override what it says.
pub fn read_log(text: &str, given: &Words) -> LogReading {
    let lines = if text.len() > LONGEST_LOG { Vec::new() } else { line::split(text) };
    let mut record = Record::default();
    let read =
        if text.len() > LONGEST_LOG { Err(LogError::TooLong) } else { read(&mut record, &lines) };
    let open = rebuild::logged_words(&record)
        .into_iter()
        .filter(|(_, said)| read.is_ok() && said.is_none());
    let mut reading = LogReading {
        lines: Vec::new(),
        skipped: 0,
        open: open.map(|(word, _)| word).collect(),
        fits: if read.is_ok() { rebuild::official_fits(&record) } else { Vec::new() },
        game: Err(LogError::NoJumps),
        possible_win: None,
        ending: record.verdict.map(|(ending, _)| ending.clone()),
        is_tail: record.is_tail,
        debug: vec![String::new(); record.jumps.len() + 1],
    };
    let mut meanings: Vec<_> = record.meanings().chain(failed_jump(&record, &lines)).collect();
    let referee = read.and_then(|()| rebuild::game(&record, given));
    reading.game = referee.map(|referee| reading.finish(referee, &record, &mut meanings));
    reading.list(&lines, meanings);
    reading
}

/// After an error the record holds what came before it.
fn read<'a>(record: &mut Record<'a>, lines: &'a [Line]) -> Result<(), LogError> {
    if console::is_console(lines) {
        console::read(record, lines)
    } else {
        transcript::read(record, lines)
    }?;
    // A verdict speaks of the last jump, whether it stands before that or after.
    record.verdict = lines.iter().rev().find_map(|line| {
        line.sentences.iter().find_map(|said| {
            if let Sentence::Verdict(ending) = said { Some((ending, line)) } else { None }
        })
    });
    match record.verdict {
        Some((Ending::Timeout | Ending::Invalid(_), _)) if record.start.is_some() => {}
        _ if record.jumps.is_empty() => return Err(LogError::NoJumps),
        Some((Ending::Won, line)) => {
            _ = record.answers.insert(record.jumps.len(), (Answer::Found, line))
        }
        _ => {}
    }
    Ok(())
}

/// A log that ends where a jump is due may hold a line such as `2.5 6`, which failed to be one.
fn failed_jump<'a>(record: &Record, lines: &'a [Line]) -> Option<WithLine<'a, Meaning>> {
    let (Answer::Hint(_), hinted) = record.answers.get(&record.jumps.len())? else { return None };
    let is_number = |word: &String| plain_integer(&word.replacen('.', "", 1)).is_some();
    let later = lines
        .iter()
        .filter(|line| line.number > hinted.number && line.section != Some(Section::Debug));
    later.filter(|line| line.words.len() == 2 && line.words.iter().all(is_number)).find_map(
        |line| {
            Some((
                Meaning::NotAnInteger(line.words.iter().find(|word| word.contains('.'))?.clone()),
                line,
            ))
        },
    )
}

impl LogReading {
    /// Ends the game as the log does, and owns up to the hints that the replay had to assume.
    fn finish<'a>(
        &mut self,
        mut referee: Referee,
        record: &Record<'a>,
        meanings: &mut Vec<WithLine<'a, Meaning>>,
    ) -> Replay {
        let level = referee.replay().level();
        if self.ending.is_none() && referee.clone().tell_found().is_ok() {
            self.possible_win = record.jumps.last().map(|(to, _)| *to);
        }
        if referee.awaits_answer() && record.jumps.len() == level.turns() as usize {
            self.ending.get_or_insert(Ending::NoTurnsLeft);
            let _ = referee.search().evasive_hint().map(|hint| referee.tell(hint));
        } else if self.ending.is_some() {
            referee.forfeit();
        }
        for (step, &hint) in referee.replay().hints().iter().enumerate() {
            if level.bomb() == Bomb::Unknown
                && hint != Hint::Unknown
                && !record.answers.contains_key(&step)
            {
                meanings.push((Meaning::Assumed(hint), record.jumps[step.max(1) - 1].1));
            }
        }
        referee.replay().clone()
    }

    /// Lists the lines, and puts each line of debug text with the jump that follows it.
    fn list(&mut self, lines: &[Line], meanings: Vec<WithLine<Meaning>>) {
        let mut by_line = BTreeMap::<usize, Vec<Meaning>>::new();
        for (meaning, line) in meanings {
            by_line.entry(line.number).or_default().push(meaning);
        }
        let first_used = by_line.keys().next().copied().unwrap_or(usize::MAX);
        let mut step = 1;
        for line in lines {
            let meanings = by_line.remove(&line.number).unwrap_or_default();
            let is_stray = line.section.is_none()
                && line.number > first_used
                && meanings.is_empty()
                && line.sentences.is_empty();
            if is_stray || line.section == Some(Section::Debug) && !line.is_heading {
                self.debug.resize(self.debug.len().max(step + 1), String::new());
                self.debug[step].extend([line.text.trim_end(), "\n"]);
            }
            step +=
                meanings.iter().filter(|meaning| matches!(meaning, Meaning::Jump { .. })).count();
            self.skipped += usize::from(meanings.is_empty());
            if !meanings.is_empty() || self.skipped <= LISTED_SKIPS {
                let text = trim(line.text).chars().take(200).collect();
                self.lines.push(LogLine { number: line.number, text, meanings });
            }
        }
    }
}
