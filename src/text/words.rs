use crate::grid::{find_by_name, trim};

/// One of the words that name a game in a link, on the element and on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Variant,
    Level,
    Size,
    Start,
    Bomb,
    Turns,
    Strategy,
    Mode,
    Jumps,
    Hints,
    Helped,
    Step,
}

impl Word {
    /// In the order that links spell them.
    pub const ALL: [Self; 12] = {
        use Word::*;
        [Variant, Level, Size, Start, Bomb, Turns, Strategy, Mode, Jumps, Hints, Helped, Step]
    };

    pub const fn name(self) -> &'static str {
        match self {
            Self::Variant => "variant",
            Self::Level => "level",
            Self::Size => "size",
            Self::Start => "start",
            Self::Bomb => "bomb",
            Self::Turns => "turns",
            Self::Strategy => "strategy",
            Self::Mode => "mode",
            Self::Jumps => "jumps",
            Self::Hints => "hints",
            Self::Helped => "helped",
            Self::Step => "step",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        find_by_name("word", name, &Self::ALL, Self::name).ok()
    }
}

/// The text given for each word, not yet read. [`Setup`](super::Setup) gives it meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words([Option<String>; Word::ALL.len()]);

impl Words {
    /// A blank word counts as missing. Blank `jumps` are the exception: a game without a jump.
    pub fn get(&self, word: Word) -> Option<&str> {
        let text = trim(self.0[word as usize].as_deref()?);
        (!text.is_empty() || word == Word::Jumps).then_some(text)
    }

    pub fn set(&mut self, word: Word, text: Option<String>) {
        self.0[word as usize] = text;
    }

    /// The words that are given.
    pub fn iter(&self) -> impl Iterator<Item = (Word, &str)> {
        Word::ALL.into_iter().filter_map(|word| Some((word, self.get(word)?)))
    }
}
