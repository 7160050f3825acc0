use serde::Serialize;

use super::DiagnosisReport;
use crate::diagnosis::{Bot, Game, Limits, Side};
use crate::wording::{judge, limits};
use crate::{Variable, Verdict};
use knight_core::game::{Bomb, Level, Outcome};
use knight_core::grid::Window;
use knight_session::message::Message;
use knight_session::playback::Setup;
use knight_session::text::write_bomb;

/// A bot's game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct GameReport {
    /// The level and the jumps, as the part of a link after `#`.
    pub link: String,
    pub level: LevelReport,
    pub bomb: BombReport,
    pub is_won: bool,
    pub outcome: Option<&'static str>,
    pub mistake: Option<&'static str>,
    pub jumps: Vec<Coordinates>,
    pub message: Vec<Message>,
    /// Why the loss is not the bot's fault.
    pub excuse: Option<Message>,
    pub warnings: Vec<Message>,
    pub diagnosis: Option<DiagnosisReport>,
    /// Every turn that began, so the last may have no jump.
    pub turns: Vec<TurnReport>,
    /// The time of the turn that used the largest share of what is allowed.
    pub slowest_milliseconds: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LevelReport {
    /// The slug of an official level.
    pub level: Option<&'static str>,
    pub variant: &'static str,
    pub width: u32,
    pub height: u32,
    pub start: Coordinates,
    pub turns: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Coordinates {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum BombReport {
    At(Coordinates),
    /// Such as `evasive`.
    Named(String),
}

/// What a bot did in one turn, besides its jump.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TurnReport {
    /// A pasted log has no times.
    pub milliseconds: Option<f64>,
    /// CodinGame's time limit, if the turn took longer.
    pub exceeded_limit: Option<u32>,
    pub debug: String,
    /// The limits come first.
    pub variables: Vec<VariableSnapshot>,
    /// The corners of what the bot had left to search, if that is known.
    pub area: Vec<AreaCorner>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct VariableSnapshot {
    pub name: String,
    pub value: f64,
    pub is_limit: bool,
    pub has_changed: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AreaCorner {
    pub x: f64,
    pub y: f64,
}

impl GameReport {
    /// A game as soon as it has been played. It has no diagnosis, since that takes the other games.
    pub fn undiagnosed(verdict: &Verdict) -> Self {
        Self::with_limits(verdict, &Game::of_bot(verdict), &Limits::default())
    }

    pub(super) fn new(bot: &Bot, game: &Game) -> Option<Self> {
        let diagnosis = bot.diagnose(game).map(|found| DiagnosisReport::new(&found, game));
        Some(Self { diagnosis, ..Self::with_limits(game.verdict?, game, &bot.limits) })
    }

    fn with_limits(verdict: &Verdict, game: &Game, limits: &Limits) -> Self {
        let replay = &verdict.replay;
        let turn = |(index, turn): (usize, &crate::Turn)| TurnReport {
            milliseconds: Some(turn.milliseconds),
            exceeded_limit: turn.is_slow().then_some(turn.allowed_milliseconds),
            ..TurnReport::new(game, index, limits, turn.debug.to_string(), &turn.variables())
        };
        Self {
            link: Setup::recorded(replay).link(),
            level: replay.level().into(),
            bomb: replay.level().bomb().into(),
            is_won: verdict.is_won(),
            outcome: replay.outcome().map(Outcome::name),
            mistake: verdict.mistake.as_ref().map(Into::into),
            jumps: replay.jumps().iter().copied().map(Into::into).collect(),
            message: judge::message(verdict),
            excuse: judge::excuse(verdict),
            warnings: verdict.warnings.iter().map(judge::warning).collect(),
            diagnosis: None,
            turns: verdict.turns.iter().enumerate().map(turn).collect(),
            slowest_milliseconds: verdict.slowest_turn().map(|turn| turn.milliseconds),
        }
    }
}

impl TurnReport {
    /// The turn at `index`, from 0, which may have made no jump.
    pub fn new(
        game: &Game,
        index: usize,
        found: &Limits,
        debug: String,
        variables: &[Variable],
    ) -> Self {
        let before = index.checked_sub(1).and_then(|before| game.turns.get(before));
        let snapshot = |Variable { name, value, .. }: &Variable| VariableSnapshot {
            name: limits::name(name),
            value: *value,
            is_limit: Side::ALL.iter().any(|side| found.name(*side) == Some(name)),
            has_changed: before
                .is_some_and(|turn| turn.variable(name).is_none_or(|old| old.value != *value)),
        };
        let mut variables: Vec<_> = variables.iter().map(snapshot).collect();
        variables.sort_by_key(|variable| !variable.is_limit);
        let corners = game.turns.get(index).map(|turn| found.area(game, turn)).unwrap_or_default();
        let area = corners.into_iter().map(|(x, y)| AreaCorner { x, y }).collect();
        Self { debug, variables, area, ..Self::default() }
    }
}

impl From<Level> for LevelReport {
    fn from(level: Level) -> Self {
        Self {
            level: level.slug(),
            variant: level.variant().name(),
            width: level.building().width(),
            height: level.building().height(),
            start: level.start().into(),
            turns: level.turns(),
        }
    }
}

impl From<Window> for Coordinates {
    fn from(Window { x, y }: Window) -> Self {
        Self { x, y }
    }
}

impl From<Bomb> for BombReport {
    fn from(bomb: Bomb) -> Self {
        match bomb {
            Bomb::At(window) => Self::At(window.into()),
            _ => Self::Named(write_bomb(bomb)),
        }
    }
}

/// As the parameter `bomb` spells it.
impl std::fmt::Display for BombReport {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::At(Coordinates { x, y }) => write!(f, "{x},{y}"),
            Self::Named(name) => f.write_str(name),
        }
    }
}
