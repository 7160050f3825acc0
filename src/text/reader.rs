//! What the words mean.

use super::lists::{Partial, read_answers, read_jumps};
use super::secret::{is_veiled, unveil};
use super::setup::HELPED_SUFFIX;
use super::{
    FieldError, LONGEST_LINK, Mode, Score, Setup, Word, WordError, WordErrorKind as Kind, Words,
    read_count, read_size, read_window_of,
};
use crate::game::{Answer, Bomb, Level};
use crate::grid::{Building, Variant, find_by_name};
use crate::strategy::Strategy;

impl Setup {
    /// There is always a game: a word with an error gets its default, and the rest stay.
    pub fn read(words: &Words) -> (Self, Vec<WordError>) {
        let mut reader = Reader { words, errors: Vec::new() };
        let mode = reader
            .read(Word::Mode, Kind::Name, |text| find_by_name("mode", text, Mode::ALL, Mode::name));
        let mode = mode.unwrap_or_default();
        let strategy = reader.read(Word::Strategy, Kind::Name, str::parse::<Strategy>);
        let wants_numbers = reader.is_on(Word::Numbers);

        let implied = match read_answers(words.get(Word::Hints).unwrap_or_default(), false).0[..] {
            [Answer::Hint(hint), ..] => Some(hint.variant()),
            _ => strategy.and_then(Strategy::only_variant),
        };
        let level = match wants_numbers {
            true => reader.level(implied.unwrap_or(Variant::Directional), DEFAULT_LINE),
            false => reader.level(implied.unwrap_or(Variant::WarmerColder), DEFAULT_BUILDING),
        };
        let level = reader.with_bomb(level, mode);
        let building = level.building();
        let has_numbers = wants_numbers && building.is_line();
        if wants_numbers && !has_numbers {
            reader.report(Word::Numbers, Kind::NotALine);
        }
        let jumps = reader.list(Word::Jumps, &|text| read_jumps(text, building, has_numbers));
        let answers = reader.list(Word::Hints, &|text| read_answers(text, building.width() == 1));
        let answers = answers.filter(|_| level.bomb() == Bomb::Unknown).unwrap_or_default();
        let strategy = strategy.filter(|strategy| {
            let fits = strategy.check(level.variant(), building);
            reader.accept(Word::Strategy, fits.map_err(Kind::Strategy)).is_some()
        });

        let mut beat = reader.read(Word::Beat, Kind::Field, read_score);
        beat = beat.filter(|score| mode == Mode::Play && score.jumps > 0);
        let is_own_game = mode == Mode::Play || (mode == Mode::Watch && jumps.is_some());
        let mut is_helped = is_own_game && reader.is_on(Word::Helped);
        if let (Some(score), None) = (&mut beat, &jumps) {
            score.is_helped |= std::mem::take(&mut is_helped);
        }
        let step = reader.read(Word::Step, Kind::Field, read_count);
        let is_veiled = mode == Mode::Play || words.get(Word::Bomb).is_some_and(is_veiled);
        let setup = Self {
            level,
            strategy,
            mode,
            has_numbers,
            jumps,
            answers,
            beat,
            is_helped,
            step,
            is_veiled,
        };
        (setup, reader.errors)
    }

    /// The setup, or the first error of its words.
    pub fn read_strictly(words: &Words) -> Result<Self, WordError> {
        let (setup, errors) = Self::read(words);
        errors.into_iter().next().map_or(Ok(setup), Err)
    }
}

/// For words that give neither a size nor a level, without `numbers` and with it.
const DEFAULT_BUILDING: Building = Building::known(24, 16);
const DEFAULT_LINE: Building = Building::known(101, 1);

struct Reader<'a> {
    words: &'a Words,
    errors: Vec<WordError>,
}

impl<'a> Reader<'a> {
    /// The level but for its bomb, which is the official level's where that still fits.
    fn level(&mut self, usual_variant: Variant, usual_building: Building) -> Level {
        let official = self.read(Word::Level, Kind::Name, Level::official);
        let variant =
            self.read(Word::Variant, Kind::Name, str::parse).or(official.map(Level::variant));
        let variant = variant.unwrap_or(usual_variant);
        let building =
            self.read(Word::Size, Kind::Field, read_size).or(official.map(Level::building));
        let building = building.unwrap_or(usual_building);

        let start = self.read(Word::Start, Kind::Field, |text| read_window_of(building, text));
        let start = start.or(official.map(Level::start));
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

    /// A switch is on as `1`, or as an attribute that is just there.
    fn is_on(&mut self, word: Word) -> bool {
        let is_one_of =
            |text: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
        self.read(word, Kind::Field, |text| match text {
            _ if is_one_of(text, &["", "true", word.name()]) => Ok(1),
            _ if is_one_of(text, &["false"]) => Ok(0),
            _ => read_count(text),
        }) > Some(0)
    }

    fn list<T>(&mut self, word: Word, read: &dyn Fn(&str) -> Partial<T>) -> Option<Vec<T>> {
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

fn read_bomb(text: &str, level: Level) -> Result<Bomb, Kind> {
    if text.eq_ignore_ascii_case("evasive") {
        Ok(Bomb::Evasive)
    } else if text.eq_ignore_ascii_case("unknown") {
        Ok(Bomb::Unknown)
    } else if is_veiled(text) {
        let bomb = unveil(text).map(Bomb::At).filter(|bomb| level.with_bomb(*bomb).is_ok());
        bomb.ok_or_else(|| Kind::DamagedBomb(text.into()))
    } else {
        read_window_of(level.building(), text).map(Bomb::At).map_err(Kind::NotABomb)
    }
}

fn read_score(text: &str) -> Result<Score, FieldError> {
    let helped = text.strip_suffix([HELPED_SUFFIX, HELPED_SUFFIX.to_ascii_uppercase()]);
    Ok(Score { jumps: read_count(helped.unwrap_or(text))?, is_helped: helped.is_some() })
}
