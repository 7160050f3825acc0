//! What the words mean.

use std::fmt::Display;

use strum::{IntoStaticStr, VariantArray};

use super::lists::{Partial, read_answers, read_jumps, write_answers, write_jumps};
use super::secret::{is_veiled, unveil, veil};
use super::{
    LONGEST_LINK, Word, WordError, WordErrorKind as Kind, Words, read_count, read_size, read_window,
};
use crate::game::{Answer, Bomb, Level, Replay};
use crate::grid::{Building, NameKind, Variant, Window, find_by_name};
use crate::strategy::Strategy;

/// What the visitor does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Mode {
    /// Watches a strategy or a recorded game.
    #[default]
    Watch,
    /// Makes the jumps.
    Play,
    /// Thinks of the bomb and gives the hints.
    Hide,
}

impl Mode {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// A game as its words name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub level: Level,
    /// Without one, `best` jumps where a strategy is needed, and recorded jumps show no belief.
    pub strategy: Option<Strategy>,
    pub mode: Mode,
    /// Recorded jumps, shown in place of running the strategy.
    pub jumps: Option<Vec<Window>>,
    /// The hints, for a bomb that is unknown.
    pub answers: Vec<Answer>,
    /// Whether the visitor's own game had a suggestion, an undo or a look at the bomb.
    pub is_helped: bool,
    pub step: Option<u32>,
    /// Whether the bomb is written so that it cannot be read at a glance.
    pub is_veiled: bool,
}

impl Setup {
    /// Watching `best` on `level`.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            strategy: None,
            mode: Mode::Watch,
            jumps: None,
            answers: Vec::new(),
            is_helped: false,
            step: None,
            is_veiled: false,
        }
    }

    /// Watching exactly this game.
    pub fn recorded(replay: &Replay) -> Self {
        let level = replay.level();
        let answers = if level.bomb() == Bomb::Unknown { replay.answers() } else { Vec::new() };
        Self { jumps: Some(replay.jumps().to_vec()), answers, ..Self::new(level) }
    }

    /// There is always a game: a word with an error gets its default, and the rest stay.
    pub fn read(words: &Words) -> (Self, Vec<WordError>) {
        let mut reader = Reader { words, errors: Vec::new() };
        let mode = reader.read(Word::Mode, Kind::Name, |text| {
            find_by_name(NameKind::Mode, text, Mode::ALL, Mode::name)
        });
        let mode = mode.unwrap_or_default();
        let strategy = reader.read(Word::Strategy, Kind::Name, str::parse::<Strategy>);
        let jumps = reader.list(Word::Jumps, read_jumps);
        let mut answers = reader.list(Word::Hints, read_answers).unwrap_or_default();

        let implied = match answers.first() {
            Some(Answer::Hint(hint)) => Some(hint.variant()),
            _ => strategy.and_then(Strategy::only_variant),
        };
        let level = reader.level(implied);
        let level = reader.with_bomb(level, mode);
        if level.bomb() != Bomb::Unknown {
            answers.clear();
        }
        let strategy = strategy.filter(|strategy| {
            let fits = strategy.check(level.variant(), level.building());
            reader.accept(Word::Strategy, fits.map_err(Kind::Strategy)).is_some()
        });
        let is_helped =
            mode == Mode::Play && reader.read(Word::Helped, Kind::Field, read_count) > Some(0);
        let step = reader.read(Word::Step, Kind::Field, read_count);
        let is_veiled = mode == Mode::Play || words.get(Word::Bomb).is_some_and(is_veiled);
        let setup = Self { level, strategy, mode, jumps, answers, is_helped, step, is_veiled };
        (setup, reader.errors)
    }

    /// The setup, or the first error of its words.
    pub fn read_strictly(words: &Words) -> Result<Self, WordError> {
        let (setup, errors) = Self::read(words);
        errors.into_iter().next().map_or(Ok(setup), Err)
    }

    /// Words that spell out the level and read back as this setup.
    pub fn words(&self) -> Words {
        let mut words = Words::default();
        for &word in Word::ALL {
            words.set(word, self.text_of(word));
        }
        words
    }

    fn text_of(&self, word: Word) -> Option<String> {
        let level = self.level;
        let text: &dyn Display = match word {
            Word::Variant => &level.variant(),
            Word::Size => &level.building(),
            Word::Start => &level.start(),
            Word::Bomb => {
                return Some(match level.bomb() {
                    Bomb::At(window) if self.is_veiled => veil(window),
                    bomb => write_bomb(bomb),
                });
            }
            Word::Turns => &level.turns(),
            Word::Strategy => self.strategy.as_ref()?,
            Word::Mode if self.mode != Mode::Watch => &self.mode.name(),
            Word::Jumps => return self.jumps.as_deref().map(write_jumps),
            Word::Hints => return Some(write_answers(&self.answers)),
            Word::Helped if self.is_helped => &1_u32,
            Word::Step => self.step.as_ref()?,
            Word::Level | Word::Mode | Word::Helped => return None,
        };
        Some(text.to_string())
    }

    /// The part of its link after `#`.
    pub fn link(&self) -> String {
        self.words().to_link()
    }
}

/// For words that give neither a size nor a level.
const DEFAULT_BUILDING: Building = match Building::new(24, 16) {
    Ok(building) => building,
    Err(_) => panic!("no such building"),
};

struct Reader<'a> {
    words: &'a Words,
    errors: Vec<WordError>,
}

impl<'a> Reader<'a> {
    /// The level but for its bomb, which is the official level's where that still fits.
    fn level(&mut self, implied: Option<Variant>) -> Level {
        let official = self.read(Word::Level, Kind::Name, Level::official);
        let variant =
            self.read(Word::Variant, Kind::Name, str::parse).or(official.map(Level::variant));
        let variant = variant.or(implied).unwrap_or(Variant::WarmerColder);
        let building =
            self.read(Word::Size, Kind::Field, read_size).or(official.map(Level::building));
        let building = building.unwrap_or(DEFAULT_BUILDING);

        let start = self.read(Word::Start, Kind::Field, read_window).or(official.map(Level::start));
        let level = start.and_then(|at| {
            self.accept(Word::Start, Level::new(variant, building, at).map_err(Kind::Level))
        });
        let mut level = level.unwrap_or(Level::from_corner(variant, building));
        if let Some(turns) =
            self.read(Word::Turns, Kind::Field, read_count).or(official.map(Level::turns))
        {
            level = self
                .accept(Word::Turns, level.with_turns(turns).map_err(Kind::Level))
                .unwrap_or(level);
        }
        official.and_then(|official| level.with_bomb(official.bomb()).ok()).unwrap_or(level)
    }

    fn with_bomb(&mut self, level: Level, mode: Mode) -> Level {
        let has_hints = self.words.get(Word::Hints).is_some() && mode != Mode::Play;
        let given =
            self.text(Word::Bomb).and_then(|text| self.accept(Word::Bomb, read_bomb(text, level)));
        let bomb = match (mode, given) {
            (Mode::Hide, _) => Bomb::Unknown,
            (Mode::Play, Some(Bomb::Unknown)) => {
                self.report(Word::Bomb, Kind::UnknownBombInPlay);
                Bomb::Evasive
            }
            (_, Some(bomb)) => bomb,
            (_, None) if has_hints => Bomb::Unknown,
            (_, None) => level.bomb(),
        };
        self.accept(Word::Bomb, level.with_bomb(bomb).map_err(Kind::Level)).unwrap_or(level)
    }

    fn text(&mut self, word: Word) -> Option<&'a str> {
        let text = self.words.get(word)?;
        if text.len() > LONGEST_LINK {
            self.report(word, Kind::TooLong);
            return None;
        }
        Some(text)
    }

    fn read<T, E>(
        &mut self,
        word: Word,
        kind: impl Fn(E) -> Kind,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let text = self.text(word)?;
        self.accept(word, read(text).map_err(kind))
    }

    fn list<T>(&mut self, word: Word, read: fn(&str) -> Partial<T>) -> Option<Vec<T>> {
        let (items, error) = read(self.text(word)?);
        if let Some(kind) = error {
            self.report(word, kind);
        }
        Some(items)
    }

    fn accept<T>(&mut self, word: Word, result: Result<T, Kind>) -> Option<T> {
        result.map_err(|kind| self.report(word, kind)).ok()
    }

    fn report(&mut self, word: Word, kind: Kind) {
        self.errors.push(WordError { word, kind });
    }
}

/// `48,41`, `evasive` or `unknown`.
pub fn write_bomb(bomb: Bomb) -> String {
    match bomb {
        Bomb::At(window) => window.to_string(),
        Bomb::Evasive => "evasive".to_owned(),
        Bomb::Unknown => "unknown".to_owned(),
    }
}

fn read_bomb(text: &str, level: Level) -> Result<Bomb, Kind> {
    if text.eq_ignore_ascii_case("evasive") {
        Ok(Bomb::Evasive)
    } else if text.eq_ignore_ascii_case("unknown") {
        Ok(Bomb::Unknown)
    } else if is_veiled(text) {
        let bomb = unveil(text).map(Bomb::At).filter(|bomb| level.with_bomb(*bomb).is_ok());
        bomb.ok_or_else(|| Kind::DamagedBomb(text.into()))
    } else {
        read_window(text).map(Bomb::At).map_err(Kind::NotABomb)
    }
}
