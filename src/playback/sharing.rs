//! The links that one game gives.

use strum::{IntoStaticStr, VariantArray};

use super::Playback;
use crate::game::Bomb;
use crate::text::{Mode, Setup};

/// What a link or a snippet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(bindings, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Purpose {
    /// Coming back to the game as it stands: the address bar.
    Resume,
    /// The level and the strategy, from the start. A bomb that is still hidden becomes evasive.
    Level,
    /// The level in play mode, with its bomb veiled.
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

impl Playback {
    /// The setup that a link for `purpose` holds, when `step` is on show.
    pub fn shared(&self, purpose: Purpose, step: usize) -> Setup {
        let is_hidden = self.is_bomb_hidden();
        let mut level = self.setup.level;
        if level.bomb() == Bomb::Unknown {
            let bomb = self.replay.bomb().map_or(Bomb::Evasive, Bomb::At);
            level = level.with_bomb(bomb).unwrap_or(level);
        }
        let fresh = |level| Setup { has_numbers: self.setup.has_numbers, ..Setup::new(level) };
        let challenge = Setup { mode: Mode::Play, is_veiled: true, ..fresh(level) };
        match purpose {
            Purpose::Resume => self.setup_at(step),
            Purpose::Level => {
                if is_hidden {
                    level = level.with_bomb(Bomb::Evasive).unwrap_or(level);
                }
                Setup { strategy: self.setup.strategy, ..fresh(level) }
            }
            Purpose::Challenge => challenge,
            Purpose::Result => Setup { beat: self.score(), ..challenge },
            // Watching a game shows its bomb, so one that is being played is passed on to be played.
            Purpose::Replay if is_hidden => self.setup_at(step),
            Purpose::Replay => {
                let strategy = self.setup.strategy.filter(|_| self.setup.mode != Mode::Play);
                let Setup { has_numbers, is_helped, step, .. } = self.setup_at(step);
                Setup { strategy, has_numbers, is_helped, step, ..Setup::recorded(&self.replay) }
            }
        }
    }
}
