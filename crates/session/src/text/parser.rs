//! Parses parameters into a [`Setup`].

use super::lists::{Partial, parse_answers, parse_jumps};
use super::obfuscation::{deobfuscate, is_obfuscated};
use super::writer::HELPED_SUFFIX;
use super::{
    FieldError, MAX_LINK_BYTES, Param, ParamError, ParamErrorKind as Kind, Params, parse_count,
    parse_size, parse_window_in,
};
use crate::playback::{Challenge, Mode, Score, Setup};
use knight_core::game::{Answer, Bomb, Level};
use knight_core::grid::{Building, Hint, Variant, Window, find_by_name};
use knight_core::strategy::Strategy;

/// In characters. Ids are part of storage keys, so they are kept short.
pub const MAX_ID_LENGTH: usize = 40;

impl Setup {
    /// Never fails: an invalid parameter is reported and gets its default.
    pub fn parse(params: &Params) -> (Self, Vec<ParamError>) {
        let mut parser = Parser { params, errors: Vec::new() };
        let mode = parser.parse(Param::Mode, Kind::Name, |text| {
            find_by_name("mode", text, Mode::ALL, Mode::name)
        });
        let mode = mode.unwrap_or_default();
        let strategy = parser.parse(Param::Strategy, Kind::Name, str::parse::<Strategy>);
        let wants_numbers = parser.is_on(Param::Numbers);

        let hints = params.get(Param::Hints).or(params.get(Param::Answers)).unwrap_or_default();
        let implied = match parse_answers(hints, false).0[..] {
            [Answer::Hint(hint), ..] => Some(hint.variant()),
            _ => strategy.and_then(Strategy::only_variant),
        };
        let (default_variant, default_building) = Setup::defaults(wants_numbers);
        let level = parser.level(implied.unwrap_or(default_variant), default_building);
        let level = parser.with_bomb(level, mode);
        let level = parser.with_seed(level);
        let building = level.building();
        let has_numbers = wants_numbers && building.is_line();
        if wants_numbers && !has_numbers {
            parser.report(Param::Numbers, Kind::NotALine);
        }
        let jumps = parser.list(Param::Jumps, &|text| parse_jumps(text, building, has_numbers));
        let answers = parser.answers(level, mode, jumps.as_deref().unwrap_or_default());
        let strategy = strategy.filter(|strategy| {
            let fits = strategy.check(level.variant(), building);
            parser.accept(Param::Strategy, fits.map_err(Kind::Strategy)).is_some()
        });

        let challenge = if mode == Mode::Play { parser.challenge() } else { Challenge::default() };
        let mut beat = parser.parse(Param::Beat, Kind::Field, parse_score);
        beat = beat.filter(|score| mode == Mode::Play && score.jumps > 0);
        let is_own_game = mode == Mode::Play || (mode == Mode::Watch && jumps.is_some());
        let mut is_helped = is_own_game && parser.is_on(Param::Helped);
        if let (Some(score), None) = (&mut beat, &jumps) {
            score.is_helped |= std::mem::take(&mut is_helped);
        }
        let from_shared_link =
            mode == Mode::Play && jumps.is_some() && parser.is_on(Param::Borrowed);
        let is_obfuscated =
            mode == Mode::Play || params.get(Param::Bomb).is_some_and(is_obfuscated);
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
        (setup, parser.errors)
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

struct Parser<'a> {
    params: &'a Params,
    errors: Vec<ParamError>,
}

impl<'a> Parser<'a> {
    /// Parses everything but the bomb. An official level's bomb is kept if it still fits.
    fn level(&mut self, default_variant: Variant, default_building: Building) -> Level {
        let official = self.parse(Param::Level, Kind::Name, Level::official);
        let variant =
            self.parse(Param::Variant, Kind::Name, str::parse).or(official.map(Level::variant));
        let variant = variant.unwrap_or(default_variant);
        let building =
            self.parse(Param::Size, Kind::Field, parse_size).or(official.map(Level::building));
        let building = building.unwrap_or(default_building);

        let start = self.parse(Param::Start, Kind::Field, |text| parse_window_in(building, text));
        let start = start.or(official.map(Level::start));
        let level = start.and_then(|at| {
            self.accept(Param::Start, Level::new(variant, building, at).map_err(Kind::Level))
        });
        let mut level = level.unwrap_or(Level::from_corner(variant, building));
        if let Some(turns) =
            self.parse(Param::Turns, Kind::Field, parse_count).or(official.map(Level::turns))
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
            .and_then(|text| self.accept(Param::Bomb, parse_bomb(text, level)));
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
        let Some(seed) = self.parse(Param::Seed, Kind::Field, parse_count) else { return level };
        if level.bomb() != Bomb::Evasive {
            self.report(Param::Seed, Kind::SeedWithoutEvasiveBomb);
            return level;
        }
        level.with_seed(seed)
    }

    fn challenge(&mut self) -> Challenge {
        let id = self.text(Param::Id).and_then(|text| self.accept(Param::Id, parse_id(text)));
        Challenge { id, no_aids: self.params.has_no_aids() }
    }

    /// In a directional game, `hints` starts with the hint before the first jump. `answers` has one
    /// item per jump, so the opening hint is inferred from the first jump's direction.
    fn answers(&mut self, level: Level, mode: Mode, jumps: &[Window]) -> Vec<Answer> {
        let parse = |text: &str| parse_answers(text, level.building().width() == 1);
        let hints = self.list(Param::Hints, &parse);
        let is_directional = level.variant() == Variant::Directional;
        let is_unknown = level.bomb() == Bomb::Unknown;
        let Some(mut answers) = self.list(Param::Answers, &parse) else {
            let hints = hints.filter(|_| is_unknown).unwrap_or_default();
            // Generated links abbreviate the hints, and may legitimately lack the last one.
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

    fn parse<T, E>(
        &mut self,
        param: Param,
        kind: impl Fn(E) -> Kind,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let text = self.text(param)?;
        self.accept(param, parse(text).map_err(kind))
    }

    /// A switch is on if its value is blank, `true`, its own name or a positive number.
    fn is_on(&mut self, param: Param) -> bool {
        let is_one_of =
            |text: &str, names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
        self.parse(param, Kind::Field, |text| match text {
            _ if is_one_of(text, &["", "true", param.name()]) => Ok(1),
            _ if is_one_of(text, &["false"]) => Ok(0),
            _ => parse_count(text),
        }) > Some(0)
    }

    fn list<T>(&mut self, param: Param, parse: &dyn Fn(&str) -> Partial<T>) -> Option<Vec<T>> {
        let (items, error) = parse(self.text(param)?);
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

fn parse_bomb(text: &str, level: Level) -> Result<Bomb, Kind> {
    if text.eq_ignore_ascii_case("evasive") {
        Ok(Bomb::Evasive)
    } else if text.eq_ignore_ascii_case("unknown") {
        Ok(Bomb::Unknown)
    } else if is_obfuscated(text) {
        let bomb = deobfuscate(text).map(Bomb::At).filter(|bomb| level.with_bomb(*bomb).is_ok());
        bomb.ok_or_else(|| Kind::DamagedBomb(text.into()))
    } else {
        parse_window_in(level.building(), text).map(Bomb::At).map_err(Kind::NotABomb)
    }
}

fn parse_id(text: &str) -> Result<String, Kind> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let is_valid = text.len() <= MAX_ID_LENGTH && text.chars().all(is_allowed);
    is_valid.then(|| text.to_ascii_lowercase()).ok_or_else(|| Kind::NotAnId(text.into()))
}

fn parse_score(text: &str) -> Result<Score, FieldError> {
    let helped = text.strip_suffix([HELPED_SUFFIX, HELPED_SUFFIX.to_ascii_uppercase()]);
    Ok(Score { jumps: parse_count(helped.unwrap_or(text))?, is_helped: helped.is_some() })
}
