//! Recognises the sentences of CodinGame's console, ignoring the hero's name and surrounding text.

use super::Ending;
use super::words::pair;
use knight_core::grid::{Hint, Window, trim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sentence {
    On(Window),
    Moved(Window, Window),
    Hint(Hint),
    Verdict(Ending),
}

impl Sentence {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Moved(..))
    }

    pub fn verdict(&self) -> Option<&Ending> {
        if let Self::Verdict(ending) = self { Some(ending) } else { None }
    }
}

/// The sentences in one line. `words` is `text` split into words.
pub fn sentences(words: &[&str], text: &str) -> Vec<Sentence> {
    let sentence = |at: usize| {
        let denies = |word: &&str| matches!(*word, "not" | "never" | "t" | "failure");
        Some(match &words[at..] {
            ["is", "on", "window", rest @ ..] => Sentence::On(pair(rest)?),
            ["from", "window", x, y, "to", "window", rest @ ..] => {
                Sentence::Moved(pair(&[x, y])?, pair(rest)?)
            }
            ["bomb" | "bombs", "is" | "are", "located", rest @ ..] => {
                Sentence::Hint(direction(rest)?)
            }
            ["closer", "to", "the", "bomb" | "bombs", ..] => Sentence::Hint(Hint::Warmer),
            ["further" | "farther", "away", "from", "the", "bomb" | "bombs", ..]
            | ["further" | "farther", "from", "the", "bomb" | "bombs", ..] => {
                Sentence::Hint(Hint::Colder)
            }
            ["at", "the", "same", "distance", ..] => Sentence::Hint(Hint::Same),
            ["found" | "defused", "the", "bomb" | "bombs", ..]
                if !words[..at].iter().rev().take(8).any(denies) =>
            {
                Sentence::Verdict(Ending::Won)
            }
            ["are", "too", "late", ..] => Sentence::Verdict(Ending::TooLate),
            ["timeout", "your" | "the", "program", ..] => Sentence::Verdict(Ending::Timeout),
            ["failure", "invalid", "input", ..] if at == 0 => {
                Sentence::Verdict(outside(text).unwrap_or_else(|| Ending::Invalid(output(text))))
            }
            _ => return None,
        })
    };
    (0..words.len()).filter_map(sentence).collect()
}

fn direction(words: &[&str]) -> Option<Hint> {
    let words = &words[..words.len().min(8)];
    let sign = |less, more| i32::from(words.contains(&more)) - i32::from(words.contains(&less));
    Hint::toward(Window::new(0, 0), Window::new(sign("left", "right"), sign("above", "below")))
}

/// The `False` of `Expected 'x y' but found 'False'`.
fn output(text: &str) -> String {
    const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];
    let start = text.to_ascii_lowercase().find("found").map_or(text.len(), |at| at + "found".len());
    let quoted = text[start..].split_once(QUOTES).and_then(|(_, rest)| rest.rsplit_once(QUOTES));
    quoted.map_or(trim(&text[start..]), |(output, _)| output).into()
}

/// The `4` of `Expected '0 <= x < 4'`.
fn outside(text: &str) -> Option<Ending> {
    let text = text.to_ascii_lowercase().replace(char::is_whitespace, "");
    let (axis, rest) = text.split_once("0<=")?.1.split_once('<')?;
    let windows = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    Some(Ending::Outside { is_across: axis == "x", windows })
}
