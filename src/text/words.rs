use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::grid::{find_by_name, trim};

/// One of the words that name a game in a link, on the element and on the command line. Links
/// spell them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(bindings, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Word {
    Variant,
    Level,
    Size,
    Start,
    Bomb,
    Turns,
    Numbers,
    Strategy,
    Mode,
    Jumps,
    Hints,
    Beat,
    Helped,
    Step,
}

impl Word {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    pub fn named(name: &str) -> Option<Self> {
        find_by_name("word", name, Self::ALL, Self::name).ok()
    }
}

/// The text given for each word, not yet read. [`Setup`](super::Setup) gives it meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(bindings, derive(tsify::Tsify), tsify(type = "Partial<Record<Word, string>>"))]
pub struct Words([Option<String>; Word::COUNT]);

impl Words {
    /// A blank word counts as missing, but for two. Blank `jumps` are a game without a jump, and
    /// `numbers` is switched on by being there.
    pub fn get(&self, word: Word) -> Option<&str> {
        let text = trim(self.0[word as usize].as_deref()?);
        (!text.is_empty() || matches!(word, Word::Jumps | Word::Numbers)).then_some(text)
    }

    pub fn set(&mut self, word: Word, text: Option<String>) {
        self.0[word as usize] = text;
    }

    /// The words that are given.
    pub fn iter(&self) -> impl Iterator<Item = (Word, &str)> {
        Word::ALL.iter().filter_map(|&word| Some((word, self.get(word)?)))
    }
}

#[cfg(bindings)]
impl serde::Serialize for Words {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        // As a map it would become a `Map`, and not a plain object.
        let mut object = serializer.serialize_struct("Words", self.iter().count())?;
        self.iter().try_for_each(|(word, text)| object.serialize_field(word.name(), text))?;
        object.end()
    }
}
