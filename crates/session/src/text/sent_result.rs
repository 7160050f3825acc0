//! The sender's game in a result link. The score is computed by replaying the jumps.

use super::obfuscation::{from_digits, to_digits};
use super::{Param, Params, parse_count};
use crate::playback::{Game, Mode, Purpose, Setup};
use knight_core::game::Bomb;
use knight_core::grid::Window;

const DIGITS_PER_JUMP: usize = 10;

/// The jumps do not replay to a finished game on the link's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedResult;

impl Game {
    /// The parameters of this game's result link. Unless the visitor finished the game, the link
    /// holds only the challenge.
    pub fn result_params(&self, name: &str) -> Params {
        let setup = self.setup();
        let mut params = self.shared(Purpose::Result).params();
        if setup.from_shared_link || self.replay().outcome().is_none() {
            return params;
        }
        let last = setup.level.building().last();
        let jumps = self.replay().jumps();
        let digits = |(index, to): (usize, &Window)| {
            let near = Window::new(to.x.clamp(-1, last.x + 1), to.y.clamp(-1, last.y + 1));
            to_digits(near, salt(setup, index, jumps.len()))
        };
        params.set(Param::Result, Some(jumps.iter().enumerate().map(digits).collect()));
        if setup.is_class_test() {
            params.set(Param::ResultSeed, setup.level.seed().map(|seed| seed.to_string()));
        }
        params.set_sender(name);
        params
    }
}

impl Params {
    /// The sender's game, if the link has one.
    pub fn sent_game(&self) -> Option<Result<Game, DamagedResult>> {
        let digits = self.get(Param::Result)?;
        let replay = |is_helped| {
            let setup = Setup { is_helped, ..self.sent_challenge()? };
            let game = Game::new(Setup { jumps: Some(parse_jumps(digits, &setup)?), ..setup });
            (game.error().is_none() && game.replay().outcome().is_some()).then_some(game)
        };
        Some(replay(false).or_else(|| replay(true)).ok_or(DamagedResult))
    }

    /// The sender's game before their first jump, unless a parameter has an error.
    fn sent_challenge(&self) -> Option<Setup> {
        let mut params = self.clone();
        params.set(Param::Mode, Some(Mode::Play.name().into()));
        let mut setup = Setup::parse_strict(&params).ok()?.unplayed();
        if let Some(seed) = self.get(Param::ResultSeed) {
            let seed = parse_count(seed).ok().filter(|_| setup.level.bomb() == Bomb::Evasive)?;
            setup.level = setup.level.with_seed(seed);
        }
        Some(setup)
    }
}

fn parse_jumps(digits: &str, setup: &Setup) -> Option<Vec<Window>> {
    let last = setup.level.building().last();
    let count = digits.len().div_ceil(DIGITS_PER_JUMP);
    let jump = |index: usize| {
        let start = DIGITS_PER_JUMP * index;
        let digits = digits.get(start..start + DIGITS_PER_JUMP)?;
        let to = from_digits(digits, salt(setup, index, count))?;
        (to.x <= last.x + 1 && to.y <= last.y + 1).then_some(to)
    };
    (0..count).map(jump).collect()
}

/// Dropping a jump, or editing `no-aids` or the seed, changes every salt and so garbles every jump.
fn salt(setup: &Setup, index: usize, count: usize) -> u64 {
    let rules = 2 * u64::from(setup.challenge.no_aids) + u64::from(setup.is_helped);
    let seed = setup.level.seed().map_or(0, |seed| u64::from(seed) + 1);
    (4 * count as u64 + rules) * 1_000_003 + seed * 1_000_000_007 + index as u64
}
