//! The links that one game gives.

use super::Playback;
use crate::game::Bomb;
use crate::text::{Mode, Setup};

/// What a link or a snippet is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Coming back to the game as it stands: the address bar.
    Resume,
    /// The level and the strategy, from the start.
    Level,
    /// The level in play mode, with its bomb veiled.
    Challenge,
    /// These very jumps, whatever a later release would play.
    Replay,
}

impl Purpose {
    pub const ALL: [Self; 4] = [Self::Resume, Self::Level, Self::Challenge, Self::Replay];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Resume => "resume",
            Self::Level => "level",
            Self::Challenge => "challenge",
            Self::Replay => "replay",
        }
    }
}

impl Playback {
    /// The setup that a link for `purpose` holds, when `step` is on show.
    pub fn shared(&self, purpose: Purpose, step: usize) -> Setup {
        let step = Some(step.min(self.last_step()) as u32);
        let is_veiled = self.is_keeping_secret();
        let mut level = self.setup.level;
        if self.has_unknown_bomb() {
            let bomb = self.replay.bomb().map_or(Bomb::Evasive, Bomb::At);
            level = level.with_bomb(bomb).unwrap_or(level);
        }
        match purpose {
            Purpose::Resume => Setup { step, ..self.setup.clone() },
            Purpose::Level => {
                Setup { strategy: self.setup.strategy, is_veiled, ..Setup::new(level) }
            }
            Purpose::Challenge => Setup { mode: Mode::Play, is_veiled: true, ..Setup::new(level) },
            Purpose::Replay => {
                let strategy = self.setup.strategy.filter(|_| self.setup.mode != Mode::Play);
                Setup { strategy, step, is_veiled, ..Setup::recorded(&self.replay) }
            }
        }
    }
}
