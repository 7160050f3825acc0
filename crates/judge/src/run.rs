//! All the games that one request asks of a bot. The page and the command both play
//! [`Run::upcoming`], and hand each verdict back.

use std::collections::HashSet;
use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::diagnosis::{Bot, Study};
use super::{Hunt, HuntKind, VariantProbe, Verdict, Warning};
use knight_core::game::Level;

/// A bot that hangs in the first turn of this many games is not played further.
const MAX_FIRST_TURN_HANGS: u32 = 2;

/// Schedules a bot's games. The hunts come first, in order. At the first loss, the probe detects
/// which variant the bot plays. At the end, the study plays the games that the diagnosis needs.
#[derive(Clone, Debug)]
pub struct Run {
    hunts: Vec<Hunt>,
    /// Hunts that are played only once all the others have been won.
    follow_up: Vec<Hunt>,
    probe: VariantProbe,
    /// The first loss, which is not counted until the probe has finished.
    pending_loss: Option<Verdict>,
    study: Option<Study>,
    first_turn_hangs: u32,
}

/// How much a runner records of a Python or JavaScript bot. Each step is slower than the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Recording {
    #[default]
    Off,
    /// The variables at each jump.
    Values,
    /// The variables, and the source line that last changed each.
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DueGame {
    pub level: Level,
    pub recording: Recording,
    /// Whether the judge plays it only to learn about the bot, so that it is neither won nor lost.
    pub is_extra: bool,
}

impl Run {
    /// The probe may have been played already.
    pub fn new(hunts: Vec<Hunt>, probe: VariantProbe) -> Self {
        Self {
            hunts,
            follow_up: Vec::new(),
            probe,
            pending_loss: None,
            study: None,
            first_turn_hangs: 0,
        }
    }

    /// Adds hunts to play if the bot loses none of the run's games.
    pub(crate) fn followed_by(self, follow_up: Vec<Hunt>) -> Self {
        Self { follow_up, ..self }
    }

    /// The games to record next, in order, which may be played in parallel. Once there are none,
    /// the run is over. Any verdict may cut the list short.
    pub fn upcoming(&self) -> impl Iterator<Item = DueGame> {
        let hunt = self.hunts.iter().find(|hunt| hunt.next_level().is_some());
        let probed = self.next_of_probe();
        let counted = hunt.filter(|_| probed.is_none()).into_iter().flat_map(|hunt| {
            let due = |&level| DueGame { level, recording: hunt.recording(), is_extra: false };
            hunt.levels_left().iter().map(due)
        });
        probed.into_iter().chain(counted).chain(self.study.iter().flat_map(Study::upcoming))
    }

    /// The one upcoming game, while the probe is under way.
    pub fn next_of_probe(&self) -> Option<DueGame> {
        let level = self.probe.next_level().filter(|_| self.pending_loss.is_some())?;
        Some(DueGame { level, recording: Recording::Off, is_extra: true })
    }

    /// Takes the result of the first upcoming game.
    pub fn record(&mut self, verdict: Verdict) {
        if let Some(study) = &mut self.study {
            return study.record(verdict, &self.hunts);
        }
        if self.pending_loss.is_some() {
            self.probe.record(verdict);
        } else if verdict.is_won() {
            return self.count(verdict);
        } else {
            if self.probe.next_level().is_some() {
                self.probe.spend(&verdict);
            }
            self.pending_loss = Some(verdict);
        }
        if let Some(loss) = self.pending_loss.take_if(|_| self.probe.next_level().is_none()) {
            self.count(Verdict { bot_variant: self.probe.variant(), ..loss });
        }
    }

    /// Whether the run ended early because the bot kept hanging in its first turn.
    pub fn gave_up(&self) -> bool {
        self.first_turn_hangs >= MAX_FIRST_TURN_HANGS
            && self.hunts.iter().any(|hunt| hunt.played() < hunt.games())
    }

    pub fn hunts(&self) -> &[Hunt] {
        &self.hunts
    }

    /// The hunts that are one game each, and then the others.
    pub fn games_and_hunts(&self) -> (Vec<&Hunt>, Vec<&Hunt>) {
        self.hunts.iter().partition(|hunt| hunt.is_one_game())
    }

    /// The games played, the games lost and the total, without the extra games.
    pub fn progress(&self) -> [usize; 3] {
        let total = |count: fn(&Hunt) -> usize| self.hunts.iter().map(count).sum();
        [total(Hunt::played), total(|hunt| hunt.lost().len()), total(Hunt::games)]
    }

    /// The variant that the bot has turned out to play, if it was given the other.
    pub fn other_variant(&self) -> Option<knight_core::grid::Variant> {
        let mut losses = self.hunts.iter().filter_map(Hunt::simplest_loss);
        losses.find(|loss| loss.is_of_other_variant())?.bot_variant
    }

    /// The validators' hunts. There are none unless the run is a Submit.
    pub fn validators(&self) -> impl Iterator<Item = (&'static super::Validator, &Hunt)> {
        self.hunts.iter().filter_map(|hunt| match hunt.kind() {
            HuntKind::Validator(validator) => Some((validator, hunt)),
            _ => None,
        })
    }

    /// The chance of winning every validator, once each has been played or one cannot be won.
    pub fn chance(&self) -> Option<f64> {
        let share =
            |(_, hunt): (_, &Hunt)| hunt.share_won().filter(|_| hunt.next_level().is_none());
        if self.validators().map(share).any(|share| share == Some(0.0)) {
            return Some(0.0);
        }
        self.validators().next().and(self.validators().map(share).product())
    }

    /// The first warning of each kind, since the same warning recurs in every game.
    pub fn warnings(&self) -> impl Iterator<Item = &Warning> {
        let mut kinds = HashSet::new();
        self.hunts
            .iter()
            .flat_map(Hunt::warnings)
            .filter(move |warning| kinds.insert(discriminant(*warning)))
    }

    /// What all the games so far show of the bot.
    pub fn bot(&self) -> Bot<'_> {
        self.study.as_ref().unwrap_or(Study::NONE).bot(&self.hunts)
    }

    fn count(&mut self, verdict: Verdict) {
        self.first_turn_hangs += u32::from(verdict.has_hung && verdict.replay.jumps().is_empty());
        if let Some(hunt) = self.hunts.iter_mut().find(|hunt| hunt.next_level().is_some()) {
            hunt.record(verdict);
        }
        if self.first_turn_hangs >= MAX_FIRST_TURN_HANGS {
            self.hunts.iter_mut().for_each(Hunt::abandon);
            // More games could only explain a bot that has answered in some of its games.
            let mut games = self.hunts.iter().filter_map(Hunt::worst_game);
            if games.all(|game| game.replay.jumps().is_empty())
                && self.hunts.iter().all(|hunt| hunt.won() == 0)
            {
                return;
            }
        }
        if self.hunts.iter().all(|hunt| hunt.won() == hunt.games()) {
            self.hunts.append(&mut self.follow_up);
        }
        if self.hunts.iter().all(|hunt| hunt.next_level().is_none()) {
            self.study = Some(Study::after(&self.hunts));
        }
    }
}
