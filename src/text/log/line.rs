//! What one line of a log says, apart from the lines round it.

use super::{LineError, LogError};
use crate::game::Answer;
use crate::grid::{Hint, Window, trim};
use crate::text::{plain_integer, read_count, read_size, read_window};

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// A piece of a line that holds nothing but numbers and hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A size, a start or a jump: only its place in the log tells.
    Pair(Window),
    Count(u32),
    Answer(Answer),
}

/// What a sentence of CodinGame's console states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    On(Window),
    Moved(Window, Window),
    Answer(Answer),
}

/// The console's headings say who wrote the lines under them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Game,
    Output,
    Debug,
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = (1..).zip(lines).map(|(number, text)| Line { number, text: trim(text) });
    lines.filter(|line| !line.text.is_empty()).collect()
}

impl Line<'_> {
    pub fn error(self, error: LineError) -> LogError {
        LogError::Line { number: self.number, text: self.text.into(), error }
    }

    pub fn heading(self) -> Option<Heading> {
        let words = words(self.text);
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["game", "information" | "summary", ..] => Some(Heading::Game),
            ["standard", "output", "stream", ..] => Some(Heading::Output),
            ["standard", "error", "stream", ..] => Some(Heading::Debug),
            _ => None,
        }
    }

    /// There are none if the line holds anything else, as a debug line does.
    pub fn items(self) -> Vec<Item> {
        if let Some(item) = self.typed_item() {
            return vec![item];
        }
        let words = words(self.text);
        if let [word] = &words[..]
            && let Some(count @ 0..) = plain_integer(word)
        {
            return vec![Item::Count(count as u32)];
        }
        let mut items = Vec::new();
        let mut rest = &words[..];
        while let [word, after @ ..] = rest {
            let (item, after) = match (word.parse(), pair(rest)) {
                (Ok(hint), _) => (Item::Answer(Answer::Hint(hint)), after),
                _ if word == "found" => (Item::Answer(Answer::Found), after),
                (_, Some(window)) => (Item::Pair(window), &rest[2..]),
                _ => return Vec::new(),
            };
            items.push(item);
            rest = after;
        }
        items
    }

    /// A form that only a person writes: `50x50`, or thousands that cannot be a number of their own.
    fn typed_item(self) -> Option<Item> {
        if self.text.contains(['x', 'X', '×']) {
            let size = read_size(self.text).ok()?;
            return Some(Item::Pair(Window::new(size.width() as i32, size.height() as i32)));
        }
        let mut groups = self.text.split(|c: char| !c.is_ascii_digit());
        groups.find(|group| group.len() == 3 && group.starts_with('0'))?;
        let count = read_count(self.text).map(Item::Count);
        count.or_else(|_| read_window(self.text).map(Item::Pair)).ok()
    }

    /// The `2.5` of `2.5 6`: a number that keeps the line from being a jump.
    pub fn fraction(self) -> Option<String> {
        let is_number = |word: &String| plain_integer(&word.replacen('.', "", 1)).is_some();
        let words = <[String; 2]>::try_from(words(self.text)).ok()?;
        words.iter().all(is_number).then_some(words)?.into_iter().find(|word| word.contains('.'))
    }

    /// Whether punctuation binds the line's numbers into pairs, as in `1,2 3,4` or `(1 2) (3 4)`.
    pub fn groups_its_pairs(self) -> bool {
        let is_pair = |piece: &str| words(piece).len() == 2;
        let all_pairs = |marks: &[char]| {
            self.text.split(marks).filter(|piece| !words(piece).is_empty()).all(is_pair)
        };
        [&[';', ')', ']'][..], &[' ', '\t'], &[',']].into_iter().any(all_pairs)
    }

    /// Picks out the phrases that are known, whoever the hero is and whatever stands round them.
    pub fn statements(self) -> Vec<Statement> {
        let words = words(self.text);
        let words: Vec<_> = words.iter().map(|word| word.trim_end_matches('.')).collect();
        (0..words.len()).filter_map(|at| statement(&words[at..], &words[..at])).collect()
    }
}

fn statement(words: &[&str], before: &[&str]) -> Option<Statement> {
    let hint = |hint| Some(Statement::Answer(Answer::Hint(hint)));
    match words {
        ["is", "on", "window", rest @ ..] => pair(rest).map(Statement::On),
        ["from", "window", x, y, "to", "window", rest @ ..] => {
            Some(Statement::Moved(pair(&[x, y])?, pair(rest)?))
        }
        ["bomb" | "bombs", "is" | "are", "located", rest @ ..] => hint(direction(rest)?),
        ["closer", "to", "the", "bomb" | "bombs", ..] => hint(Hint::Warmer),
        ["further" | "farther", "away", "from", "the", "bomb" | "bombs", ..]
        | ["further" | "farther", "from", "the", "bomb" | "bombs", ..] => hint(Hint::Colder),
        ["at", "the", "same", "distance", ..] => hint(Hint::Same),
        ["found" | "defused", "the", "bomb" | "bombs", ..] => {
            let denies = |word: &&str| matches!(*word, "not" | "never" | "t" | "failure");
            (!before.iter().rev().take(8).any(denies)).then_some(Statement::Answer(Answer::Found))
        }
        _ => None,
    }
}

fn direction(words: &[&str]) -> Option<Hint> {
    let words = &words[..words.len().min(8)];
    let sign = |less, more| i32::from(words.contains(&more)) - i32::from(words.contains(&less));
    Hint::toward(Window::new(0, 0), Window::new(sign("left", "right"), sign("above", "below")))
}

fn pair(words: &[impl AsRef<str>]) -> Option<Window> {
    let number = |at: usize| plain_integer(words.get(at)?.as_ref());
    Some(Window::new(number(0)?, number(1)?))
}

/// In lower case, without the punctuation that people and programs put round numbers.
fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().map(narrow).collect();
    let words = text.split(|c: char| c.is_whitespace() || ",;:!|<>()[]{}\"'’`\u{feff}".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect()
}

/// East Asian keyboards type ASCII's characters in a full-width form.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    }
}
