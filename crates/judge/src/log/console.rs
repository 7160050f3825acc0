//! CodinGame's console, a frame at a time: debug text, the bot's output, then the game's sentences.

use super::line::{Line, Section};
use super::parsed::ParsedLog;
use super::sentence::Sentence;
use super::transcript::{Item, items, read_opening};
use super::{Ending, LogError};
use knight_core::game::Answer;
use knight_core::grid::{Variant, Window};

/// Whether the console itself says where the knight is, or shows a jump as the bot's output.
pub fn is_console(lines: &[Line]) -> bool {
    says(lines, |said| matches!(said, Sentence::On(_) | Sentence::Moved(..)))
        || lines.iter().any(|line| output_jump(line).is_some())
}

pub fn read<'a>(parsed: &mut ParsedLog<'a>, lines: &'a [Line]) -> Result<(), LogError> {
    let has_moves = says(lines, Sentence::is_move);
    let has_hints = says(lines, |said| matches!(said, Sentence::Hint(_)));
    let is_one_frame = |line: &Line, next: &Line| match line.section {
        Some(Section::Game) => !next.is_heading,
        Some(Section::Output) => {
            !next.is_heading || has_moves || next.section == Some(Section::Game)
        }
        _ => true,
    };
    for frame in lines.chunk_by(is_one_frame) {
        // A bot may echo its input to standard error, which supplies what the sentences omit.
        let debug = frame.iter().filter(|line| line.section == Some(Section::Debug));
        let echo: Vec<_> = debug.filter_map(|line| Some((*items(line).first()?, line))).collect();
        if parsed.jumps.is_empty() {
            read_opening(parsed, &echo[..echo.len().min(3)]);
        }
        if let Some(&(Item::Answer(answer), line)) = echo.iter().find(|(item, _)| item.is_hint())
            && !has_hints
        {
            parsed.record_answer(answer, line)?;
        }
        read_frame(parsed, frame)?;
    }
    // A warmer-colder hint before the first move answers a jump that was not pasted.
    if parsed.is_tail && parsed.variant() == Some(Variant::WarmerColder) {
        parsed.answers.remove(&0);
    }
    Ok(())
}

fn read_frame<'a>(parsed: &mut ParsedLog<'a>, frame: &'a [Line]) -> Result<(), LogError> {
    let with_line = |line: &'a Line| line.sentences.iter().map(move |said| (said, line));
    let said: Vec<_> = frame.iter().flat_map(with_line).collect();
    // A turn that made no jump repeats the sentences of the frame before.
    let has_failed = says(frame, |said| said.verdict().is_some_and(Ending::is_without_jump));
    let last_move = said.iter().rposition(|(said, _)| said.is_move());
    if !has_failed
        && last_move.is_none()
        && let Some((to, line)) = frame.iter().find_map(output_jump)
    {
        parsed.jump(to, line)?;
    }
    for (at, (sentence, line)) in said.into_iter().enumerate() {
        match *sentence {
            Sentence::On(window) => parsed.place(window, line)?,
            Sentence::Moved(from, to) => {
                let step = parsed.jumps.len();
                let is_repeat = step > 0
                    && [step - 1, step].map(|at| parsed.knight_at(at)) == [Some(from), Some(to)];
                if has_failed && Some(at) == last_move && is_repeat {
                    break;
                }
                parsed.is_tail |= parsed.start.is_none();
                parsed.place(from, line)?;
                parsed.jump(to, line)?;
            }
            Sentence::Hint(hint) => parsed.record_answer(Answer::Hint(hint), line)?,
            Sentence::Verdict(_) => {}
        }
    }
    Ok(())
}

fn says(lines: &[Line], test: impl Fn(&Sentence) -> bool) -> bool {
    lines.iter().flat_map(|line| &line.sentences).any(test)
}

pub fn output_jump<'a>(line: &'a Line<'a>) -> Option<(Window, &'a Line<'a>)> {
    let [Item::Pair(to)] = items(line)[..] else { return None };
    (line.section == Some(Section::Output)).then_some((to, line))
}
