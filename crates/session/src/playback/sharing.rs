//! Setups derived from a game: for its links, and for its level in another mode.

use strum::{IntoStaticStr, VariantArray};

use super::{Game, Mode, Setup};
use knight_core::game::Bomb;

/// What a link or a snippet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Purpose {
    /// Restores the current state of the game. Used in the address bar.
    Resume,
    /// The level and the strategy, from the start. A bomb that is still hidden becomes evasive.
    Level,
    /// The level in play mode, with an obfuscated bomb and the challenge's rules and id.
    Challenge,
    /// The challenge, with the score of a game that the visitor has won.
    Result,
    /// The exact jumps, even if a later release's strategy would play differently.
    Replay,
}

impl Purpose {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

impl Game {
    /// The setup that a link for `purpose` holds.
    pub fn shared(&self, purpose: Purpose) -> Setup {
        let Setup { strategy, mode, has_numbers, is_helped, from_shared_link, .. } = self.setup;
        match purpose {
            Purpose::Resume => self.setup.clone(),
            Purpose::Level => self.in_mode(Mode::Watch),
            Purpose::Challenge if mode == Mode::Play => self.setup.unplayed(),
            Purpose::Challenge => self.in_mode(Mode::Play),
            Purpose::Result => Setup {
                beat: self.score().filter(|_| !from_shared_link),
                ..self.shared(Purpose::Challenge)
            },
            // Watch mode would reveal the bomb, so an unfinished game stays in play mode.
            Purpose::Replay if self.is_bomb_hidden() => self.setup.clone(),
            Purpose::Replay => {
                let strategy = strategy.filter(|_| mode != Mode::Play);
                Setup { strategy, has_numbers, is_helped, ..Setup::recorded(&self.replay) }
            }
        }
    }

    /// The level from its start, in the current mode.
    pub fn fresh(&self) -> Setup {
        self.in_mode(self.setup.mode)
    }

    /// The level from its start, in `mode`. Outside play mode, a hidden bomb is replaced so that it
    /// stays secret. The challenge and its seed are dropped.
    pub fn in_mode(&self, mode: Mode) -> Setup {
        let level = self.setup.level;
        let bomb = match level.bomb() {
            _ if mode == Mode::Hide => Bomb::Unknown,
            _ if mode == Mode::Watch && self.is_bomb_hidden() => Bomb::Evasive,
            Bomb::Unknown => self.replay.bomb().map_or(Bomb::Evasive, Bomb::At),
            bomb => bomb,
        };
        let keeps_seed = self.setup.mode == Mode::Watch && bomb == level.bomb();
        Setup {
            mode,
            strategy: self.setup.strategy.filter(|_| mode != Mode::Play),
            has_numbers: self.setup.has_numbers,
            is_obfuscated: mode == Mode::Play,
            ..Setup::new(if keeps_seed { level } else { level.with_bomb(bomb).unwrap_or(level) })
        }
    }
}
