//! The games that one game leads to: those of its links, and its level in another mode.

use strum::{IntoStaticStr, VariantArray};

use super::{Game, Mode, Setup};
use knight_core::game::Bomb;

/// What a link or a snippet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Purpose {
    /// Coming back to the game as it stands: the address bar.
    Resume,
    /// The level and the strategy, from the start. A bomb that is still hidden becomes evasive.
    Level,
    /// The level in play mode, with its bomb veiled, and the rules and the id of its challenge.
    Challenge,
    /// The challenge, with the score of a game that the visitor has won.
    Result,
    /// These very jumps, whatever a later release would play.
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
        let Setup { strategy, mode, has_numbers, is_helped, is_borrowed, .. } = self.setup;
        match purpose {
            Purpose::Resume => self.setup.clone(),
            Purpose::Level => self.in_mode(Mode::Watch),
            Purpose::Challenge if mode == Mode::Play => self.setup.unplayed(),
            Purpose::Challenge => self.in_mode(Mode::Play),
            Purpose::Result => Setup {
                beat: self.score().filter(|_| !is_borrowed),
                ..self.shared(Purpose::Challenge)
            },
            // Watching a game shows its bomb, so one that is being played is passed on to be played.
            Purpose::Replay if self.is_bomb_hidden() => self.setup.clone(),
            Purpose::Replay => {
                let strategy = strategy.filter(|_| mode != Mode::Play);
                Setup { strategy, has_numbers, is_helped, ..Setup::recorded(&self.replay) }
            }
        }
    }

    /// The level from its start, in the mode that it has.
    pub fn fresh(&self) -> Setup {
        self.in_mode(self.setup.mode)
    }

    /// The level from its start, for a mode. A bomb that is hidden here stays so: anywhere but in
    /// play mode, an evasive one takes its place. The challenge and its seed are left behind.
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
            is_veiled: mode == Mode::Play,
            ..Setup::new(if keeps_seed { level } else { level.with_bomb(bomb).unwrap_or(level) })
        }
    }
}
