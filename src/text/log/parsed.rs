//! The lines of a log as the parts of one game.

use std::collections::BTreeMap;

use super::line::{Heading, Item, Line, Statement};
use super::{LineError, LogError, Meaning};
use crate::game::{Answer, Level};
use crate::grid::{Hint, Variant, Window};
use crate::text::{Word, WordErrorKind};

/// Something that a log says, and the line that says it.
pub type WithLine<'a, T> = (T, Line<'a>);

/// What a log says, not yet checked against the rules.
#[derive(Debug, Default)]
pub struct ParsedLog<'a> {
    /// The width and the height.
    pub size: Option<WithLine<'a, Window>>,
    pub turns: Option<WithLine<'a, u32>>,
    pub start: Option<WithLine<'a, Window>>,
    pub opening_hint: Option<WithLine<'a, Answer>>,
    pub moves: Vec<Move<'a>>,
    /// What each line that was used says, by its number.
    pub meanings: BTreeMap<usize, Vec<Meaning>>,
}

/// A jump, and the answer to it.
#[derive(Debug)]
pub struct Move<'a> {
    pub to: Window,
    pub line: Line<'a>,
    pub answer: Option<WithLine<'a, Answer>>,
}

impl<'a> ParsedLog<'a> {
    /// After an error it holds what came before it.
    pub fn read(&mut self, lines: &[Line<'a>]) -> Result<(), LogError> {
        let mut heading = None;
        let mut kept = Vec::new();
        for &line in lines {
            // Only the console writes a move as a sentence, so one ends the debug output.
            let ends_debug = heading == Some(Heading::Debug)
                && line.statements().iter().any(|found| matches!(found, Statement::Moved(..)));
            heading = if ends_debug { Some(Heading::Game) } else { line.heading().or(heading) };
            if heading != Some(Heading::Debug) {
                kept.push((heading, line));
            }
        }
        let places_the_knight = |statement: &Statement| !matches!(statement, Statement::Answer(_));
        if kept.iter().any(|(_, line)| line.statements().iter().any(places_the_knight)) {
            self.read_console(&kept)?;
        } else {
            // Under the console's other headings, bare numbers only count its frames.
            kept.retain(|(heading, _)| *heading != Some(Heading::Game));
            self.read_bare(&items(kept.iter().map(|(_, line)| *line))?)?;
        }
        self.note_failed_jump(&kept);
        if self.moves.is_empty() { Err(LogError::NoJumps) } else { Ok(()) }
    }

    pub fn answers(&self) -> impl Iterator<Item = WithLine<'a, Answer>> {
        self.opening_hint.into_iter().chain(self.moves.iter().filter_map(|step| step.answer))
    }

    pub fn variant(&self) -> Option<Variant> {
        self.answers().find_map(|(answer, _)| match answer {
            Answer::Hint(hint) => Some(hint.variant()),
            Answer::Found => None,
        })
    }

    /// The bomb's window, if the log says that it was found.
    pub fn found(&self) -> Option<Window> {
        let last = self.moves.last()?;
        matches!(last.answer, Some((Answer::Found, _))).then_some(last.to)
    }

    pub fn open_words(&self) -> Vec<Word> {
        let words = [
            (Word::Variant, self.variant().is_none()),
            (Word::Size, self.size.is_none()),
            (Word::Start, self.start.is_none()),
            (Word::Turns, self.turns.is_none()),
            (Word::Bomb, self.found().is_none()),
        ];
        words.into_iter().filter_map(|(word, is_open)| is_open.then_some(word)).collect()
    }

    /// The console's sentences tell the whole game, so bare numbers are the bot's own.
    fn read_console(&mut self, lines: &[(Option<Heading>, Line<'a>)]) -> Result<(), LogError> {
        let mut unconfirmed = None;
        for &(heading, line) in lines {
            if let (Some(Heading::Output), [Item::Pair(to)]) = (heading, &line.items()[..]) {
                unconfirmed.get_or_insert((*to, line));
            }
            for statement in line.statements() {
                match statement {
                    Statement::On(window) => self.place(window, line)?,
                    Statement::Moved(from, to) => {
                        self.place(from, line)?;
                        self.jump(to, line)?;
                        unconfirmed = None;
                    }
                    Statement::Answer(answer) => {
                        if let (Answer::Found, Some((to, line))) = (answer, unconfirmed) {
                            self.jump(to, line)?;
                            unconfirmed = None;
                        }
                        self.hear(answer, line)?;
                    }
                }
            }
        }
        // A jump that ends the game may get no sentence.
        unconfirmed.map_or(Ok(()), |(to, line)| self.jump(to, line))
    }

    fn read_bare(&mut self, items: &[WithLine<'a, Item>]) -> Result<(), LogError> {
        let has_hints = items.iter().any(|(item, _)| matches!(item, Item::Answer(Answer::Hint(_))));
        for &(item, line) in self.read_opening(items) {
            match (item, self.moves.last()) {
                (Item::Count(_), _) => {}
                (Item::Answer(answer), _) => self.hear(answer, line)?,
                (Item::Pair(to), Some(last)) if has_hints && last.answer.is_none() => {
                    // A bot may echo its jump as debug output.
                    if to != last.to {
                        return Err(line.error(LineError::TwoJumps(last.line.number)));
                    }
                }
                (Item::Pair(to), _) => self.jump(to, line)?,
            }
        }
        Ok(())
    }

    /// Takes the protocol's opening lines, or as many as there are, and returns what follows them.
    fn read_opening<'i>(&mut self, items: &'i [WithLine<'a, Item>]) -> &'i [WithLine<'a, Item>] {
        let first_answer = items.iter().position(|(item, _)| matches!(item, Item::Answer(_)));
        let mut end = first_answer.unwrap_or(items.len().min(3));
        // The first WARMER, COLDER or SAME answers a jump, which is no part of the opening.
        if let Some((Item::Answer(answer), _)) = first_answer.map(|at| items[at])
            && !can_open(answer)
        {
            end = end.saturating_sub(1);
        }
        let mut opening: Vec<WithLine<Item>> = Vec::new();
        for entry in &items[..end] {
            // A bot may echo these lines too. A fourth of any other kind settles the matter.
            if opening.len() < 4 && opening.iter().all(|(item, _)| *item != entry.0) {
                opening.push(*entry);
            }
        }
        let start = match opening[..] {
            [
                (Item::Pair(size), first),
                (Item::Count(turns), second),
                (Item::Pair(start), third),
            ] if (0..size.x).contains(&start.x) && (0..size.y).contains(&start.y) => {
                self.size = Some((size, first));
                self.turns = Some((turns, second));
                self.note(first, Meaning::Size { width: size.x, height: size.y });
                self.note(second, Meaning::Turns(turns));
                (start, third)
            }
            [(Item::Pair(start), line)] if first_answer.is_some() => (start, line),
            _ => return items,
        };
        self.begin(start.0, start.1);
        &items[end..]
    }

    /// A log that ends where a jump is due may hold the line that failed to be one.
    fn note_failed_jump(&mut self, lines: &[(Option<Heading>, Line<'a>)]) {
        let last_answer = self.moves.last().map_or(self.opening_hint, |last| last.answer);
        let Some((Answer::Hint(_), hinted)) = last_answer else { return };
        let mut later = lines.iter().filter(|(_, line)| line.number > hinted.number);
        if let Some((number, line)) = later.find_map(|(_, line)| Some((line.fraction()?, *line))) {
            self.note(line, Meaning::NotAnInteger(number));
        }
    }

    fn begin(&mut self, start: Window, line: Line<'a>) {
        self.start = Some((start, line));
        self.note(line, Meaning::Start(start));
    }

    fn place(&mut self, window: Window, line: Line<'a>) -> Result<(), LogError> {
        match self.moves.last().map(|last| last.to).or(self.start.map(|(start, _)| start)) {
            None => self.begin(window, line),
            Some(knight) if knight != window => {
                return Err(line.error(LineError::Elsewhere(knight)));
            }
            Some(_) => {}
        }
        Ok(())
    }

    fn jump(&mut self, to: Window, line: Line<'a>) -> Result<(), LogError> {
        if self.moves.len() == Level::MAX_TURNS as usize {
            return Err(line.error(LineError::Level(WordErrorKind::TooManyJumps)));
        }
        self.moves.push(Move { to, line, answer: None });
        self.note(line, Meaning::Jump { number: self.moves.len(), to });
        Ok(())
    }

    fn hear(&mut self, answer: Answer, line: Line<'a>) -> Result<(), LogError> {
        match self.moves.last_mut().map_or(&mut self.opening_hint, |last| &mut last.answer) {
            Some((earlier, _)) if *earlier == answer => {}
            Some((_, earlier)) => return Err(line.error(LineError::TwoHints(earlier.number))),
            slot => {
                *slot = Some((answer, line));
                self.note(line, Meaning::Answer(answer));
            }
        }
        Ok(())
    }

    fn note(&mut self, line: Line, meaning: Meaning) {
        self.meanings.entry(line.number).or_default().push(meaning);
    }
}

fn can_open(answer: Answer) -> bool {
    matches!(answer, Answer::Hint(hint) if hint == Hint::Unknown || hint.direction().is_some())
}

/// The numbers and hints of a log without sentences. Where jumps have lines of their own, a line
/// with more on it, such as a bot's four limits, is debug output.
fn items<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<WithLine<'a, Item>>, LogError> {
    let mut lines: Vec<_> = lines.map(|line| (line.items(), line)).collect();
    lines.retain(|(items, _)| !items.is_empty());
    let is_lone_pair = |items: &[Item]| matches!(items, [Item::Pair(_)]);
    let is_list = |items: &[Item], line: Line| items.len() > 1 && line.groups_its_pairs();
    let has_lone_hints = lines.iter().any(|(items, _)| matches!(items[..], [Item::Answer(_)]));
    let is_turn = |items: &[Item]| {
        matches!(items, [Item::Pair(_), Item::Answer(_)] | [Item::Answer(_), Item::Pair(_)])
    };

    // The last line of a wrapped list, or a winning jump that got no hint, stands alone in any case.
    let lone_pairs = lines.iter().filter(|(items, _)| is_lone_pair(items)).count();
    let only_the_last = lone_pairs == 1
        && matches!(&lines[..], [.., (before, line), (last, _)]
            if is_lone_pair(last) && (is_turn(before) || !has_lone_hints && is_list(before, *line)));
    if lone_pairs > 0 && !only_the_last {
        if !has_lone_hints
            && let Some((_, line)) = lines.iter().find(|(items, line)| is_list(items, *line))
        {
            return Err(line.error(LineError::SeveralJumps));
        }
        lines.retain(|(items, _)| items.len() == 1);
    }
    let with_line =
        |(items, line): (Vec<Item>, Line<'a>)| items.into_iter().map(move |item| (item, line));
    Ok(lines.into_iter().flat_map(with_line).collect())
}
