//! The game and the name in a result link. Its score is whatever its jumps come to.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::secret::{from_digits, to_digits};
use super::{Param, Params};
use crate::game::{Bomb, Level};
use crate::grid::{Window, trim};
use crate::playback::{Game, Mode, Purpose, Setup};

/// In characters. A longer name is cut short.
const LONGEST_NAME: usize = 40;

/// The jumps do not replay to a finished game on the link's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedResult;

impl Game {
    /// The parameters of the link that reports this game, which must be over.
    pub fn result_params(&self, name: &str, is_unaided: bool) -> Params {
        let setup = self.setup();
        let last = setup.level.building().last();
        let jumps = self.replay().jumps();
        let digits = |(index, to): (usize, &Window)| {
            let near = Window::new(to.x.clamp(-1, last.x + 1), to.y.clamp(-1, last.y + 1));
            to_digits(near, salt(index, jumps.len(), setup.is_helped, is_unaided))
        };
        let mut params = self.shared(Purpose::Result).params();
        params.set(Param::NoAids, is_unaided.then(|| "1".into()));
        if !setup.is_borrowed && self.replay().outcome().is_some() {
            params.set(Param::Result, Some(jumps.iter().enumerate().map(digits).collect()));
            // `~` stands for `%`, since repairing a link would turn an escaped `&` or `+` into syntax.
            let name = utf8_percent_encode(&shortened(name), NON_ALPHANUMERIC).to_string();
            params.set(Param::Name, Some(name.replace('%', "~")));
        }
        params
    }
}

impl Params {
    /// The sender's game, if the link has one.
    pub fn sent_game(&self) -> Option<Result<Game, DamagedResult>> {
        let digits = self.get(Param::Result)?;
        let (setup, errors) = Setup::read(self);
        let play = |is_helped| {
            let jumps = read_jumps(digits, setup.level, is_helped, self.is_unaided())?;
            let own = Setup {
                mode: Mode::Play,
                has_numbers: setup.has_numbers,
                is_helped,
                jumps: Some(jumps),
                ..Setup::new(setup.level)
            };
            Some(Game::new(own))
                .filter(|game| game.error().is_none() && game.replay().outcome().is_some())
        };
        let is_sound = errors.is_empty() && setup.level.bomb() != Bomb::Unknown;
        Some(play(false).or_else(|| play(true)).filter(|_| is_sound).ok_or(DamagedResult))
    }

    pub fn is_unaided(&self) -> bool {
        self.get(Param::NoAids)
            .is_some_and(|text| text != "0" && !text.eq_ignore_ascii_case("false"))
    }

    pub fn sender(&self) -> Option<String> {
        let name = self.get(Param::Name)?.replace('~', "%");
        Some(shortened(&percent_decode_str(&name).decode_utf8_lossy()))
    }
}

fn read_jumps(
    digits: &str,
    level: Level,
    is_helped: bool,
    is_unaided: bool,
) -> Option<Vec<Window>> {
    let last = level.building().last();
    let count = digits.len().div_ceil(10);
    let jump = |index: usize| {
        let to = from_digits(
            digits.get(10 * index..10 * index + 10)?,
            salt(index, count, is_helped, is_unaided),
        )?;
        (to.x <= last.x + 1 && to.y <= last.y + 1).then_some(to)
    };
    (0..count).map(jump).collect()
}

/// Dropping a jump, or editing `no-aids`, changes every salt and so garbles every jump. It is never
/// 0, which is the bomb's salt.
fn salt(index: usize, count: usize, is_helped: bool, is_unaided: bool) -> u64 {
    (4 * count as u64 + 2 * u64::from(is_unaided) + u64::from(is_helped)) * 1_000_003 + index as u64
}

fn shortened(name: &str) -> String {
    trim(name).chars().take(LONGEST_NAME).collect()
}
