use serde::Serialize;

use super::{BombReport, GameReport, LevelReport};
use crate::wording::run as wording;
use crate::{Hunt, HuntKind};
use knight_core::sweep::Summary;
use knight_session::message::Message;

/// A bot's games on one level or validator.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct HuntReport {
    /// Its name on CodinGame.
    pub name: Option<&'static str>,
    /// The slug of a validator.
    pub validator: Option<&'static str>,
    pub level: LevelReport,
    pub place: Message,
    /// What its games are.
    pub basis: Message,
    pub is_sampled: bool,
    pub is_complete: bool,
    pub figures: HuntFigures,
    pub share_won: Message,
    /// The figures of `best` against the same bombs, if they were asked for, and both in words.
    pub best: Option<HuntFigures>,
    pub comparison: Vec<Message>,
    pub turns_to_spare: Option<u32>,
    pub lost_bombs: Vec<BombReport>,
    /// The simplest loss, or else the closest win.
    pub worst_game: Option<GameReport>,
    pub worst_bomb: Option<Message>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct HuntFigures {
    pub bombs: u64,
    pub won: u64,
    pub lost: u64,
    pub worst: Option<u32>,
    pub mean: Option<f64>,
    /// How many games were won in each number of jumps.
    pub histogram: Vec<u64>,
}

impl HuntReport {
    pub(super) fn new(hunt: &Hunt, worst_game: Option<GameReport>, compares: bool) -> Self {
        let validator = match hunt.kind() {
            HuntKind::Validator(validator) => Some(validator),
            _ => None,
        };
        let best = (compares && validator.is_none()).then(|| hunt.summary_of_best());
        Self {
            name: wording::name(hunt),
            validator: validator.map(|validator| validator.slug),
            level: hunt.level().into(),
            place: wording::place(hunt.level()),
            basis: wording::basis(hunt),
            is_sampled: validator.map_or(hunt.is_sampled(), |validator| !validator.is_recorded()),
            is_complete: hunt.played() == hunt.games(),
            figures: hunt.summary().into(),
            share_won: wording::share_won(hunt),
            best: best.as_ref().map(Into::into),
            comparison: best
                .map(|best| wording::figures(hunt.summary(), &best))
                .unwrap_or_default(),
            turns_to_spare: hunt.turns_to_spare(),
            lost_bombs: hunt.lost().iter().copied().map(Into::into).collect(),
            worst_game,
            worst_bomb: hunt.worst_game().map(wording::worst_bomb),
        }
    }

    pub fn simplest_loss(&self) -> Option<&GameReport> {
        self.worst_game.as_ref().filter(|game| !game.is_won)
    }
}

impl From<&Summary> for HuntFigures {
    fn from(summary: &Summary) -> Self {
        Self {
            bombs: summary.bombs(),
            won: summary.bombs() - summary.lost(),
            lost: summary.lost(),
            worst: summary.worst(),
            mean: summary.mean(),
            histogram: summary.histogram().to_vec(),
        }
    }
}
