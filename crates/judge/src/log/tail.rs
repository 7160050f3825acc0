//! What can be inferred from a console log whose beginning is missing.

use super::SkippedLine;
use super::line::{Line, Section};
use super::parsed::ParsedLog;
use super::transcript::{Item, items};
use knight_core::game::Answer;

/// The console ends each frame with two lines: its number, and that of the last frame.
pub fn frame_number(line: &Line) -> Option<u32> {
    let [Item::Count(number)] = items(line)[..] else { return None };
    (line.section == Some(Section::Game)).then_some(number)
}

/// The turns of the first and the last jump, and of the whole game.
pub fn numbers(parsed: &ParsedLog, lines: &[Line]) -> Option<[u32; 3]> {
    let after = |jump: &Line| {
        let mut numbers =
            lines.iter().filter(|line| line.number > jump.number).filter_map(frame_number);
        numbers.next().zip(numbers.next())
    };
    let (first, _) = after(parsed.jumps.first()?.1)?;
    let (last, all) = after(parsed.jumps.last()?.1)?;
    (last.checked_sub(first)? as usize + 1 == parsed.jumps.len() && last <= all)
        .then_some([first, last, all])
}

pub fn skipped_line(parsed: &ParsedLog) -> Option<SkippedLine> {
    let over = |step: usize| {
        let (from, to) = (parsed.knight_at(step.checked_sub(1)?)?, parsed.knight_at(step)?);
        let (Answer::Hint(hint), _) = parsed.answers.get(&step)? else { return None };
        let (right, down) = hint.direction()?;
        let axes = [(true, from.x, to.x, right), (false, from.y, to.y, down)];
        let (is_column, _, to, back) = axes.into_iter().find(|&(_, from, to, back)| {
            back != 0 && i64::from(from) - i64::from(to) == 2 * i64::from(back)
        })?;
        Some((is_column, to + back))
    };
    let last = parsed.jumps.len();
    let (is_column, line) = over(last)?;
    Some(SkippedLine { is_column, line, is_again: over(last - 1) == Some((is_column, line)) })
}
