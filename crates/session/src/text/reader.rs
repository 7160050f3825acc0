//! What the parameters mean.

use super::lists::{Partial, read_answers, read_jumps};
use super::secret::{is_obfuscated, unveil};
use super::writer::HELPED_SUFFIX;
use super::{
    FieldError, MAX_LINK_BYTES, Param, ParamError, ParamErrorKind as Kind, Params, parse_count,
    parse_size, parse_window_in,
};
use crate::playback::{Challenge, Mode, Score, Setup};
use knight_core::game::{Answer, Bomb, Level};
use knight_core::grid::{Building, Hint, Variant, Window, find_by_name};
use knight_core::strategy::Strategy;

/// In characters.
pub const MAX_ID_LENGTH: usize = 40;

impl Setup {
    /// There is always a game: a parameter with an error gets its default, and the rest stay.
    pub fn parse(params: &Params) -> (Self, Vec<ParamError>) {
        let mut reader = Reader { params, errors: Vec::new() };
        let mode = reader.read(Param::Mode, Kind::Name, |text| {
            find_by_name("mode", text, Mode::ALL, Mode::name)
        });
        let mode = mode.unwrap_or_default();
        let strategy = reader.read(Param::Strategy, Kind::Name, str::parse::<Strategy>);
        let wants_numbers = reader.is_on(Param::Numbers);

        let implied = match read_answers(
            params.get(Param::Hints).or(params.get(Param::Answers)).unwrap_or_default(),
            false,
        )
        .0[..]
        {
            [Answer::Hint(hint), ..] => Some(hint.variant()),
            _ => strategy.and_then(Strategy::only_variant),
        };
        let (usual_variant, usual_building) = Setup::defaults(wants_numbers);
        let level = reader.level(implied.unwrap_or(usual_variant), usual_building);
        let level = reader.with_bomb(level, mode);
        let level = reader.with_seed(level);
        let building = level.building();
        let has_numbers = wants_numbers && building.is_line();
        if wants_numbers && !has_numbers {
            reader.report(Param::Numbers, Kind::NotALine);
        }
        let jumps = reader.list(Param::Jumps, &|text| read_jumps(text, building, has_numbers));
        let answers = reader.answers(level, mode, jumps.as_deref().unwrap_or_default());
        let strategy = strategy.filter(|strategy| {
            let fits = strategy.check(level.variant(), building);
            reader.accept(Param::Strategy, fits.map_err(Kind::Strategy)).is_some()
        });

        let challenge = if mode == Mode::Play { reader.challenge() } else { Challenge::default() };
        let mut beat = reader.read(Param::Beat, Kind::Field, read_score);
        beat = beat.filter(|score| mode == Mode::Play && score.jumps > 0);
        let is_own_game = mode == Mode::Play || (mode == Mode::Watch && jumps.is_some());
        let mut is_helped = is_own_game && reader.is_on(Param::Helped);
        if let (Some(score), None) = (&mut beat, &jumps) {
            score.is_helped |= std::mem::take(&mut is_helped);
        }
        let from_shared_link = mode == Mode::Play && jumps.is_some() && reader.is_on(Param::Borrowed);
        let is_obfuscated = mode == Mode::Play || params.get(Param::Bomb).is_some_and(is_obfuscated);
        let setup = Self {
            level,
            strategy,
            mode,
            has_numbers,
            jumps,
            answers,
            challenge,
            beat,
            is_helped,
            from_shared_link,
            is_obfuscated,
        };
        (setup, reader.errors)
    }

    /// The setup, or the first error of its parameters.
    pub fn parse_strict(params: &Params) -> Result<Self, ParamError> {
        let (setup, errors) = Self::parse(params);
        errors.into_iter().next().map_or(Ok(setup), Err)
    }
}

impl Params {
    pub fn has_no_aids(&self) -> bool {
        self.get(Param::NoAids)
            .is_some_and(|text| text != "0" && !text.eq_ignore_ascii_case("false"))
    }
}

struct Reader<'a> {
    params: &'a Params,
    errors: Vec<ParamError>,
}

impl<'a> Reader<'a> {
    /// The level but for its bomb, which is the official level's where that still fits.
    fn level(&mut self, usual_variant: Variant, usual_building: Building) -> Level {
        let official = self.read(Param::Level, Kind::Name, Level::official);
        let variant =
            self.read(Param::Variant, Kind::Name, str::parse).or(official.map(Level::variant));
        let variant = variant.unwrap_or(usual_variant);
        let building =
            self.read(Param::Size, Kind::Field, parse_size).or(official.map(Level::building));
        let building = building.unwrap_or(usual_building);

        let start = self.read(Param::Start, Kind::Field, |text| parse_window_in(building, text));
        let start = start.or(official.map(Level::start));
        let level = start.and_then(|at| {
            self.accept(Param::Start, Level::new(variant, building, at).map_err(Kind::Level))
        });
        let mut level = level.unwrap_or(Level::from_corner(variant, building));
        if let Some(turns) =
            self.read(Param::Turns, Kind::Field, parse_count).or(official.map(Level::turns))
        {
            level = self
                .accept(Param::Turns, level.with_turns(turns).map_err(Kind::Level))
                .unwrap_or(level);
        }
        official.and_then(|official| level.with_bomb(official.bomb()).ok()).unwrap_or(level)
    }

    fn with_bomb(&mut self, level: Level, mode: Mode) -> Level {
        let has_hints = self.params.get(Param::Hints).or(self.params.get(Param::Answers)).is_some()
            && mode != Mode::Play;
        let given = self
            .text(Param::Bomb)
            .and_then(|text| self.accept(Param::Bomb, read_bomb(text, level)));
        let bomb = match (mode, given) {
            (Mode::Hide, _) => Bomb::Unknown,
            (Mode::Play, Some(Bomb::Unknown)) => {
                self.report(Param::Bomb, Kind::UnknownBombInPlay);
                Bomb::Evasive
            }
            (_, Some(bomb)) => bomb,
            (_, None) if has_hints => Bomb::Unknown,
            (_, None) => level.bomb(),
        };
        self.accept(Param::Bomb, level.with_bomb(bomb).map_err(Kind::Level)).unwrap_or(level)
    }

    fn with_seed(&mut self, level: Level) -> Level {
        let Some(seed) = self.read(Param::Seed, Kind::Field, parse_count) else { return level };
        if level.bomb() != Bomb::Evasive {
            self.report(Param::Seed, Kind::SeedWithoutEvasiveBomb);
            return level;
        }
        level.with_seed(seed)
    }

    fn challenge(&mut self) -> Challenge {
        let id = self.text(Param::Id).and_then(|text| self.accept(Param::Id, read_id(text)));
        Challenge { id, no_aids: self.params.has_no_aids() }
    }

    /// In a directional game, the first of `hints` answers the start. `answers` has one for each
    /// jump, and the start's is then the way of the first jump.
    fn answers(&mut self, level: Level, mode: Mode, jumps: &[Window]) -> Vec<Answer> {
        let read = |text: &str| read_answers(text, level.building().width() == 1);
        let hints = self.list(Param::Hints, &read);
        let is_directional = level.variant() == Variant::Directional;
        let is_unknown = level.bomb() == Bomb::Unknown;
        let Some(mut answers) = self.list(Param::Answers, &read) else {
            let hints = hints.filter(|_| is_unknown).unwrap_or_default();
            // The playground's own links spell each hint as a letter, and may await the last.
            let is_in_words = self
                .params
                .get(Param::Hints)
                .is_some_and(|text| text.contains(['w', 'W', 'h', 'H']));
            if is_directional && mode == Mode::Watch && is_in_words && hints.len() == jumps.len() {
                self.report(Param::Hints, Kind::MissingOpeningHint);
            }
            return hints;
        };
        if hints.is_some() || !is_unknown {
            self.report(Param::Answers, Kind::ConflictingAnswers);
            return hints.filter(|_| is_unknown).unwrap_or_default();
        }
        if answers.len() != jumps.len() {
            self.report(Param::Answers, Kind::AnswerCount);
        }
        let opening = jumps.first().and_then(|to| Hint::toward(level.start(), *to));
        if let Some(hint) = opening.filter(|_| is_directional) {
            answers.insert(0, Answer::Hint(hint));
        }
        answers
    }

    fn text(&mut self, param: Param) -> Option<&'a str> {
        let text = self.params.get(param)?;
        if text.len() > MAX_LINK_BYTES {
            self.report(param, Kind::TooLong);
            return None;
        }
        Some(text)
    }

    fn read<T, E>(
        &mut self,
        param: Param,
        kind: impl Fn(E) -> Kind,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let text = self.text(param)?;
        self.accept(param, read(text).map_err(kind))
    }

    /// A switch is on as `1`, or as an attribute that is just there.
    fn is_on(&mut self, param: Param) -> bool {
        let is_one_of =
            |text: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
        self.read(param, Kind::Field, |text| match text {
            _ if is_one_of(text, &["", "true", param.name()]) => Ok(1),
            _ if is_one_of(text, &["false"]) => Ok(0),
            _ => parse_count(text),
        }) > Some(0)
    }

    fn list<T>(&mut self, param: Param, read: &dyn Fn(&str) -> Partial<T>) -> Option<Vec<T>> {
        let (items, error) = read(self.text(param)?);
        if let Some(kind) = error {
            self.report(param, kind);
        }
        Some(items)
    }

    fn accept<T>(&mut self, param: Param, result: Result<T, Kind>) -> Option<T> {
        result.map_err(|kind| self.report(param, kind)).ok()
    }

    fn report(&mut self, param: Param, kind: Kind) {
        self.errors.push(ParamError { param, kind });
    }
}

fn read_bomb(text: &str, level: Level) -> Result<Bomb, Kind> {
    if text.eq_ignore_ascii_case("evasive") {
        Ok(Bomb::Evasive)
    } else if text.eq_ignore_ascii_case("unknown") {
        Ok(Bomb::Unknown)
    } else if is_obfuscated(text) {
        let bomb = unveil(text).map(Bomb::At).filter(|bomb| level.with_bomb(*bomb).is_ok());
        bomb.ok_or_else(|| Kind::DamagedBomb(text.into()))
    } else {
        parse_window_in(level.building(), text).map(Bomb::At).map_err(Kind::NotABomb)
    }
}

fn read_id(text: &str) -> Result<String, Kind> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let is_valid = text.len() <= MAX_ID_LENGTH && text.chars().all(is_allowed);
    is_valid.then(|| text.to_ascii_lowercase()).ok_or_else(|| Kind::NotAnId(text.into()))
}

fn read_score(text: &str) -> Result<Score, FieldError> {
    let helped = text.strip_suffix([HELPED_SUFFIX, HELPED_SUFFIX.to_ascii_uppercase()]);
    Ok(Score { jumps: parse_count(helped.unwrap_or(text))?, is_helped: helped.is_some() })
}
