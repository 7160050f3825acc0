//! The game that some parameters open, and one of them being typed anew.

use super::{Param, ParamError, ParamErrorKind, Params, parse_count};
use crate::playback::{Game, MoveError, Setup};
use knight_core::game::random_bomb;

/// There is always a game: it is what could be kept.
pub struct Opened {
    pub game: Game,
    /// The step that was asked for, which may be past the end.
    pub step: Option<u32>,
    pub errors: Vec<ParamError>,
}

impl Params {
    pub fn open(&self) -> Opened {
        let (setup, mut errors) = Setup::parse(self);
        let step = self.get(Param::Step).map(parse_count).transpose().unwrap_or_else(|error| {
            errors.push(ParamError { param: Param::Step, kind: ParamErrorKind::Field(error) });
            None
        });
        let game = Game::new(setup);
        errors.extend(game.error().map(|error| ParamError {
            param: match error {
                MoveError::ImpossibleHint { .. } if self.get(Param::Hints).is_none() => {
                    Param::Answers
                }
                MoveError::ImpossibleHint { .. } => Param::Hints,
                MoveError::UnusedJumps { .. } => Param::Jumps,
            },
            kind: ParamErrorKind::Move(error.clone()),
        }));
        Opened { game, step, errors }
    }
}

impl Game {
    /// The level from its start, with `text` for one parameter. There is none if that is no change.
    ///
    /// Whatever no longer fits makes way: the bomb for one drawn from `seed`, and the rest for its
    /// default.
    pub fn edited(&self, param: Param, text: &str, seed: u64) -> Result<Option<Setup>, ParamError> {
        let before = self.fresh();
        let mut params = before.params();
        params.set(param, Some(text.into()));
        let (mut setup, errors) = Setup::parse(&params);
        if let Some(error) = errors.iter().find(|error| error.param == param) {
            return Err(error.clone());
        }
        if errors.iter().any(|error| error.param == Param::Bomb) {
            setup.level = random_bomb(setup.level, seed);
        }
        Ok((setup != before).then_some(setup))
    }
}
