//! The entry point: parses a log, replays it, and annotates each line.

use std::collections::BTreeMap;

use super::line::{self, Line, Section};
use super::parsed::{ParsedLog, WithLine};
use super::sentence::Sentence;
use super::{
    Ending, LogError, LogLine, LogReading, MAX_LOG_BYTES, Meaning, console, rebuild, tail,
    transcript,
};
use knight_core::game::{Answer, Bomb, Referee, Replay};
use knight_core::grid::{Hint, trim};
use knight_session::text::{Param, Params, parse_plain_integer};

/// Skipped lines are listed so that a mistyped jump does not vanish unseen, but a bot may write
/// thousands.
const MAX_LISTED_SKIPS: usize = 300;

/// A longer line is truncated in the list.
const MAX_LISTED_CHARS: usize = 200;

/// Parses `text`. The `entered` parameters fill in what the log omits, and never override it.
pub fn read_log(text: &str, entered: &Params) -> LogReading {
    let checked = Some(text).filter(|text| text.len() <= MAX_LOG_BYTES).ok_or(LogError::TooLong);
    let lines = line::split(checked.clone().unwrap_or_default());
    let mut parsed = ParsedLog::default();
    let read = checked.and_then(|_| read(&mut parsed, &lines));
    let open = rebuild::logged_params(&parsed)
        .into_iter()
        .filter(|(_, said)| read.is_ok() && said.is_none());
    let numbers = tail::numbers(&parsed, &lines);
    let last_turn = numbers.map(|[_, last, _]| last);
    let mut reading = LogReading {
        lines: Vec::new(),
        skipped: 0,
        open: open.map(|(param, _)| param).collect(),
        fits: if read.is_ok() { rebuild::official_fits(&parsed, last_turn) } else { Vec::new() },
        game: Err(LogError::NoJumps),
        possible_win: None,
        ending: parsed.verdict.map(|(ending, _)| ending.clone()),
        is_tail: parsed.is_tail,
        numbers,
        skipped_line: tail::skipped_line(&parsed),
        jumps: parsed.jumps.len(),
        debug: vec![String::new(); parsed.jumps.len() + 1],
    };
    let mut meanings: Vec<_> = parsed.meanings().chain(failed_jump(&parsed, &lines)).collect();
    let referee = read.and_then(|()| rebuild::game(&parsed, entered));
    reading.game = referee.map(|referee| reading.finish(referee, &parsed, &mut meanings));
    if reading
        .game
        .as_ref()
        .is_ok_and(|replay| rebuild::depends_on_official_bomb(&parsed, entered, replay))
    {
        reading.game = Err(LogError::Lacks(vec![Param::Bomb]));
        reading.possible_win = parsed.jumps.last().map(|(to, _)| *to);
    }
    reading.list(&lines, meanings);
    reading
}

/// After an error, `parsed` holds what came before it.
fn read<'a>(parsed: &mut ParsedLog<'a>, lines: &'a [Line]) -> Result<(), LogError> {
    let read_lines = if console::is_console(lines) { console::read } else { transcript::read };
    read_lines(parsed, lines)?;
    // A verdict applies to the last jump, whether it is printed before or after that jump.
    let verdict = |line: &'a Line| Some((line.sentences.iter().find_map(Sentence::verdict)?, line));
    parsed.verdict = lines.iter().rev().find_map(verdict);
    match parsed.verdict {
        Some((ending, _)) if ending.is_without_jump() && parsed.start.is_some() => {}
        _ if parsed.jumps.is_empty() => return Err(LogError::NoJumps),
        Some((Ending::Won, line)) => {
            _ = parsed.answers.insert(parsed.jumps.len(), (Answer::Found, line))
        }
        _ => {}
    }
    Ok(())
}

/// Finds a malformed last jump, such as `2.5 6`, in a log that ends where a jump is due.
fn failed_jump<'a>(parsed: &ParsedLog, lines: &'a [Line]) -> Option<WithLine<'a, Meaning>> {
    let (Answer::Hint(_), hinted) = parsed.answers.get(&parsed.jumps.len())? else { return None };
    let is_number = |word: &String| parse_plain_integer(&word.replacen('.', "", 1)).is_some();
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
    /// Ends the game as the log does, and records the hints that the replay had to assume.
    fn finish<'a>(
        &mut self,
        mut referee: Referee,
        parsed: &ParsedLog<'a>,
        meanings: &mut Vec<WithLine<'a, Meaning>>,
    ) -> Replay {
        let level = referee.replay().level();
        if self.ending.is_none() && referee.clone().tell_found().is_ok() {
            self.possible_win = parsed.jumps.last().map(|(to, _)| *to);
        }
        if referee.awaits_answer() && parsed.jumps.len() == level.turns() as usize {
            self.ending.get_or_insert(Ending::NoTurnsLeft);
            let _ = referee.search().evasive_hint().map(|hint| referee.tell(hint));
        } else if self.ending.is_some() {
            referee.forfeit();
        }
        for (step, &hint) in referee.replay().hints().iter().enumerate() {
            if level.bomb() == Bomb::Unknown
                && hint != Hint::Unknown
                && !parsed.answers.contains_key(&step)
            {
                meanings.push((Meaning::Assumed(hint), parsed.jumps[step.max(1) - 1].1));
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
        let (mut step, mut minor) = (1, 0);
        for line in lines {
            let mut meanings = by_line.remove(&line.number).unwrap_or_default();
            let is_stray = line.section.is_none()
                && line.number > first_used
                && meanings.is_empty()
                && line.sentences.is_empty();
            if is_stray || line.section == Some(Section::Debug) && !line.is_heading {
                self.debug.resize(self.debug.len().max(step + 1), String::new());
                self.debug[step].extend([line.text.trim_end(), "\n"]);
                meanings.extend((meanings.is_empty() && !is_stray).then_some(Meaning::Debug));
            } else if meanings.is_empty() && (line.is_heading || tail::frame_number(line).is_some())
            {
                meanings.push(Meaning::Frame);
            } else if meanings.is_empty() && console::output_jump(line).is_some() {
                meanings.push(Meaning::Output);
            }
            step +=
                meanings.iter().filter(|meaning| matches!(meaning, Meaning::Jump { .. })).count();
            self.skipped += usize::from(meanings.is_empty());
            let is_minor =
                meanings.iter().all(|meaning| matches!(meaning, Meaning::Debug | Meaning::Frame));
            minor += usize::from(is_minor);
            if !is_minor || minor <= MAX_LISTED_SKIPS {
                let text = trim(line.text).chars().take(MAX_LISTED_CHARS).collect();
                self.lines.push(LogLine { number: line.number, text, meanings });
            }
        }
    }
}
