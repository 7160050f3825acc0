//! Writes a [`Setup`] as parameters. This is the inverse of `parser.rs`.

use std::fmt::Display;

use super::lists::{write_answers, write_jumps};
use super::obfuscation::obfuscate;
use super::{Param, Params};
use crate::playback::{Mode, Setup};
use knight_core::game::Bomb;

/// Marks the score in `beat` as helped, in a link where `helped` describes the visitor's own jumps.
pub(super) const HELPED_SUFFIX: char = 'h';

impl Setup {
    /// The explicit parameters that parse back to this setup.
    pub fn params(&self) -> Params {
        let mut params = Params::default();
        for &param in Param::ALL {
            params.set(param, self.text_of(param));
        }
        params
    }

    fn text_of(&self, param: Param) -> Option<String> {
        let level = self.level;
        // Without `jumps`, a link's `helped` describes the score in `beat`.
        let has_jumps = self.jumps.is_some() || (self.is_helped && self.beat.is_some());
        let is_beat_helped = self.beat.is_some_and(|score| score.is_helped);
        let text: &dyn Display = match param {
            Param::Variant => &level.variant(),
            Param::Size => &level.building(),
            Param::Start => &level.start(),
            Param::Bomb => {
                return Some(match level.bomb() {
                    Bomb::At(window) if self.is_obfuscated => obfuscate(window),
                    bomb => write_bomb(bomb),
                });
            }
            Param::Seed => &level.seed()?,
            Param::Turns => &level.turns(),
            Param::Strategy => self.strategy.as_ref()?,
            Param::Mode if self.mode != Mode::Watch => &self.mode.name(),
            Param::Numbers if self.has_numbers => &1_u32,
            Param::Jumps if has_jumps => &write_jumps(self.jumps.as_deref().unwrap_or_default()),
            Param::Hints => return Some(write_answers(&self.answers)),
            Param::Beat if is_beat_helped && has_jumps => {
                &format!("{}{HELPED_SUFFIX}", self.beat?.jumps)
            }
            Param::Beat => &self.beat?.jumps,
            Param::Helped if self.is_helped || (is_beat_helped && !has_jumps) => &1_u32,
            Param::Borrowed if self.from_shared_link => &1_u32,
            Param::NoAids if self.challenge.no_aids => &1_u32,
            Param::Id => self.challenge.id.as_ref()?,
            _ => return None,
        };
        Some(text.to_string())
    }

    /// The part of the link after `#`.
    pub fn link(&self) -> String {
        self.params().to_link()
    }
}

/// `48,41`, `evasive` or `unknown`.
pub fn write_bomb(bomb: Bomb) -> String {
    match bomb {
        Bomb::At(window) => window.to_string(),
        Bomb::Evasive => "evasive".to_owned(),
        Bomb::Unknown => "unknown".to_owned(),
    }
}
