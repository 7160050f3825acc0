//! Opens a game from its parameters, and edits one parameter of a game.

use super::{Param, ParamError, ParamErrorKind, Params, parse_count};
use crate::playback::{Game, MoveError, Setup};
use knight_core::game::random_bomb;

/// Opening never fails: invalid parameters are reported, and the game uses the rest.
pub struct Opened {
    pub game: Game,
    /// The requested step, which may be past the end.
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
    /// The level from its start, with one parameter set to `text`. Returns `None` if nothing
    /// changes.
    ///
    /// A bomb that no longer fits is replaced by a random one from `seed`. Any other parameter that
    /// no longer fits is reset to its default.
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
