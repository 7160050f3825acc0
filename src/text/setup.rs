//! A game as its words name it, and the words for it. `reader.rs` goes the other way.

use std::fmt::Display;

use strum::{IntoStaticStr, VariantArray};

use super::lists::{write_answers, write_jumps};
use super::secret::veil;
use super::{Word, Words};
use crate::game::{Answer, Bomb, Level, Replay};
use crate::grid::Window;
use crate::strategy::Strategy;

/// What the visitor does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[cfg_attr(bindings, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Mode {
    /// Watches a strategy or a recorded game.
    #[default]
    Watch,
    /// Makes the jumps.
    Play,
    /// Thinks of the bomb and gives the hints.
    Hide,
}

impl Mode {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// The jumps in which somebody won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub jumps: u32,
    pub is_helped: bool,
}

/// Follows the number in `beat` if that score had help, once `helped` speaks of the visitor's jumps.
pub(super) const HELPED_SUFFIX: char = 'h';

/// A game as its words name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub level: Level,
    /// Without one, `best` jumps where a strategy is needed, and recorded jumps show no belief.
    pub strategy: Option<Strategy>,
    pub mode: Mode,
    /// Whether this is "guess the number", in a building that is a line.
    pub has_numbers: bool,
    /// Recorded jumps, shown in place of running the strategy.
    pub jumps: Option<Vec<Window>>,
    /// The hints, for a bomb that is unknown.
    pub answers: Vec<Answer>,
    /// The score of whoever sent the challenge.
    pub beat: Option<Score>,
    /// Whether the visitor's own game had a suggestion, an undo or a look at the bomb.
    pub is_helped: bool,
    pub step: Option<u32>,
    /// Whether the bomb is written so that it cannot be read at a glance.
    pub is_veiled: bool,
}

impl Setup {
    /// Watching `best` on `level`.
    pub fn new(level: Level) -> Self {
        Self {
            level,
            strategy: None,
            mode: Mode::Watch,
            has_numbers: false,
            jumps: None,
            answers: Vec::new(),
            beat: None,
            is_helped: false,
            step: None,
            is_veiled: false,
        }
    }

    /// Watching exactly this game.
    pub fn recorded(replay: &Replay) -> Self {
        let level = replay.level();
        let answers = if level.bomb() == Bomb::Unknown { replay.answers() } else { Vec::new() };
        Self { jumps: Some(replay.jumps().to_vec()), answers, ..Self::new(level) }
    }

    /// Words that spell out the level and read back as this setup.
    pub fn words(&self) -> Words {
        let mut words = Words::default();
        for &word in Word::ALL {
            words.set(word, self.text_of(word));
        }
        words
    }

    fn text_of(&self, word: Word) -> Option<String> {
        let level = self.level;
        // Without `jumps`, a link's `helped` describes the score in `beat`.
        let has_jumps = self.jumps.is_some() || (self.is_helped && self.beat.is_some());
        let is_beat_helped = self.beat.is_some_and(|score| score.is_helped);
        let text: &dyn Display = match word {
            Word::Variant => &level.variant(),
            Word::Size => &level.building(),
            Word::Start => &level.start(),
            Word::Bomb => {
                return Some(match level.bomb() {
                    Bomb::At(window) if self.is_veiled => veil(window),
                    bomb => write_bomb(bomb),
                });
            }
            Word::Turns => &level.turns(),
            Word::Strategy => self.strategy.as_ref()?,
            Word::Mode if self.mode != Mode::Watch => &self.mode.name(),
            Word::Numbers if self.has_numbers => &1_u32,
            Word::Jumps if has_jumps => &write_jumps(self.jumps.as_deref().unwrap_or_default()),
            Word::Hints => return Some(write_answers(&self.answers)),
            Word::Beat if is_beat_helped && has_jumps => {
                &format!("{}{HELPED_SUFFIX}", self.beat?.jumps)
            }
            Word::Beat => &self.beat?.jumps,
            Word::Helped if self.is_helped || (is_beat_helped && !has_jumps) => &1_u32,
            Word::Step => self.step.as_ref()?,
            Word::Level | Word::Mode | Word::Numbers | Word::Jumps | Word::Helped => return None,
        };
        Some(text.to_string())
    }

    /// The part of its link after `#`.
    pub fn link(&self) -> String {
        self.words().to_link()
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
