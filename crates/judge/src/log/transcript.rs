//! Logs of bare numbers and hints: a protocol transcript, or a list of jumps.

use super::line::{Line, Section};
use super::parsed::{ParsedLog, WithLine};
use super::words::{pair, words};
use super::{LineError, LogError};
use knight_core::game::Answer;
use knight_core::grid::{Hint, Window};
use knight_session::text::{parse_count, parse_plain_integer, parse_size, parse_window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A size, a start or a jump: only its place in the log tells.
    Pair(Window),
    Count(u32),
    Answer(Answer),
}

impl Item {
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::Answer(Answer::Hint(_)))
    }
}

pub fn read<'a>(parsed: &mut ParsedLog<'a>, lines: &'a [Line]) -> Result<(), LogError> {
    let items = all_items(lines)?;
    let first_answer = items.iter().position(|(item, _)| matches!(item, Item::Answer(_)));
    let end = match first_answer.map(|at| (at, items[at].0)) {
        Some((at, Item::Answer(Answer::Hint(hint))))
            if hint == Hint::Unknown || hint.direction().is_some() =>
        {
            at
        }
        // Any other answer follows a jump, which is no part of the opening.
        Some((at, _)) => at.saturating_sub(1),
        None => items.len().min(3),
    };
    // Skip duplicates, since a bot may echo the opening lines. Four distinct items are no opening.
    let mut opening: Vec<WithLine<Item>> = Vec::new();
    for entry in &items[..end] {
        if opening.len() < 4 && opening.iter().all(|(item, _)| *item != entry.0) {
            opening.push(*entry);
        }
    }
    read_opening(parsed, &opening);
    if let ([(Item::Pair(start), line)], Some(_)) = (&opening[..], first_answer) {
        parsed.start = Some((*start, line));
    }
    let has_hints = items.iter().any(|(item, _)| item.is_hint());
    for &(item, line) in &items[if parsed.start.is_some() { end } else { 0 }..] {
        let awaits_hint = has_hints && !parsed.answers.contains_key(&parsed.jumps.len());
        match (item, parsed.jumps.last().filter(|_| awaits_hint)) {
            (Item::Answer(answer), _) => parsed.record_answer(answer, line)?,
            (Item::Pair(to), None) => parsed.jump(to, line)?,
            (Item::Pair(to), Some((last, other))) if to != *last => {
                return Err(line.error(LineError::TwoJumps(other.number)));
            }
            // A bot may echo its jump as debug text.
            (Item::Pair(_) | Item::Count(_), _) => {}
        }
    }
    Ok(())
}

/// Records the size, turns and start, if `items` are the protocol's three opening lines.
pub fn read_opening<'a>(parsed: &mut ParsedLog<'a>, items: &[WithLine<'a, Item>]) {
    if let [(Item::Pair(size), first), (Item::Count(turns), second), (Item::Pair(start), third)] =
        *items
        && (0..size.x).contains(&start.x)
        && (0..size.y).contains(&start.y)
        && parsed.start.get_or_insert((start, third)).0 == start
    {
        parsed.size = Some((size, first));
        parsed.turns = Some((turns, second));
    }
}

/// The numbers and hints on a line. Empty if the line holds anything else, as debug text does.
pub fn items(line: &Line) -> Vec<Item> {
    // Only a person writes `50x50`, or a thousands group such as the `000` of `1,000`.
    let mut groups = line.text.split(|c: char| !c.is_ascii_digit());
    let has_thousands = groups.any(|group| group.len() == 3 && group.starts_with('0'));
    let typed = match (parse_size(line.text), parse_count(line.text), parse_window(line.text)) {
        (Ok(size), ..) if line.text.contains(['x', 'X', '×']) => {
            Item::Pair(Window::new(size.width() as i32, size.height() as i32))
        }
        (_, Ok(count), _) if has_thousands => Item::Count(count),
        (.., Ok(window)) if has_thousands => Item::Pair(window),
        _ => return plain_items(&line.words),
    };
    vec![typed]
}

fn plain_items(mut words: &[String]) -> Vec<Item> {
    if let [word] = words
        && let Some(count @ 0..) = parse_plain_integer(word)
    {
        return vec![Item::Count(count as u32)];
    }
    let mut items = Vec::new();
    while let [word, ..] = words {
        let (item, length) = match (word.parse(), pair(words)) {
            (Ok(hint), _) => (Item::Answer(Answer::Hint(hint)), 1),
            _ if word == "found" => (Item::Answer(Answer::Found), 1),
            (_, Some(window)) => (Item::Pair(window), 2),
            _ => return Vec::new(),
        };
        items.push(item);
        words = &words[length..];
    }
    items
}

/// The items after a line's number, as in `1. 3 5` or `Turn 1: 3 5`.
fn numbered_items(line: &Line) -> Option<Vec<Item>> {
    let is_label = |word: &&String| ["turn", "jump", "move", "step"].contains(&word.as_str());
    let (number, rest) =
        line.words[line.words.iter().take_while(is_label).count()..].split_first()?;
    parse_plain_integer(number.trim_start_matches('#'))?;
    // In `2. 80`, only the full stop tells the number from a column.
    let is_plain = !items(line).is_empty() && !line.text.contains('.');
    Some(plain_items(rest)).filter(|items| !items.is_empty() && !is_plain)
}

/// Where jumps have lines of their own, a line with more on it, such as four limits, is debug text.
fn all_items<'a>(lines: &'a [Line]) -> Result<Vec<WithLine<'a, Item>>, LogError> {
    // Under the game's heading, bare numbers only count the console's frames.
    let lines = lines.iter().filter(|line| line.section != Some(Section::Game));
    let is_lone_pair = |items: &[Item]| matches!(items, [Item::Pair(_)]);
    // A list is numbered if its numbered lines come last, and outnumber any opening lines.
    let is_bare = |line: &&Line| numbered_items(line).is_none();
    let is_bare_pair = |line: &&Line| is_bare(line) && is_lone_pair(&items(line));
    let numbered = lines.clone().filter(|line| !is_bare(line)).count();
    let is_numbered = numbered > lines.clone().filter(is_bare_pair).count()
        && !lines.clone().skip_while(is_bare).any(|line| is_bare_pair(&line));
    let read =
        |line| (numbered_items(line).filter(|_| is_numbered).unwrap_or_else(|| items(line)), line);
    let mut lines: Vec<_> = lines.map(read).filter(|(items, _)| !items.is_empty()).collect();

    let has_lone_hints = lines.iter().any(|(items, _)| matches!(items[..], [Item::Answer(_)]));
    let is_turn = |items: &[Item]| {
        matches!(items, [Item::Pair(_), Item::Answer(_)] | [Item::Answer(_), Item::Pair(_)])
    };
    let is_list = |(items, line): &(Vec<Item>, &Line)| {
        !has_lone_hints && items.len() > 1 && groups_its_pairs(line.text)
    };
    // The last line of a wrapped list, or a winning jump that got no hint, stands alone in any case.
    let ends_alone = matches!(&lines[..], [.., before, (last, _)] if is_lone_pair(last) && (is_turn(&before.0) || is_list(before)));
    if lines.iter().filter(|(items, _)| is_lone_pair(items)).count() > usize::from(ends_alone) {
        if let Some((_, line)) = lines.iter().find(|line| is_list(line) && !is_turn(&line.0)) {
            return Err(line.error(LineError::SeveralJumps));
        }
        lines.retain(|(items, _)| items.len() == 1 || !has_lone_hints && is_turn(items));
    }
    Ok(lines
        .into_iter()
        .flat_map(|(items, line)| items.into_iter().map(move |item| (item, line)))
        .collect())
}

/// Whether punctuation binds the numbers into pairs, as in `1,2 3,4` or `(1 2) (3 4)`.
fn groups_its_pairs(text: &str) -> bool {
    let all_pairs =
        |marks: &[char]| text.split(marks).all(|piece| matches!(words(piece).len(), 0 | 2));
    [&[';', ')', ']'][..], &[' ', '\t'], &[',']].into_iter().any(all_pairs)
}
