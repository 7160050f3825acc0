//! A bot's games on one level: one game, a hunt for a bomb that beats it, or a validator's sample.
//!
//! A bot cannot be forked as a strategy can, so each bomb costs a whole game.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{Mistake, Recording, Validator, Verdict, Warning};
use knight_core::game::{Bomb, Level, Outcome, Replay};
use knight_core::grid::{Variant, Window};
use knight_core::strategy::{Strategy, play};
use knight_core::sweep::{Summary, Sweep, sample};

/// Up to this many bombs, a hunt tries every one.
const MAX_EXHAUSTIVE_BOMBS: u32 = 2500;

/// How many bombs are tried in a larger building.
const DEFAULT_SAMPLE: u32 = 500;

/// A bot that hangs makes each game as slow as its time limit, so a hunt ends after this many
/// hangs in a row.
pub const MAX_HANGS: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub enum HuntKind {
    OneGame,
    EveryBomb,
    Sample,
    Validator(&'static Validator),
}

/// A hunt in progress.
#[derive(Clone, Debug)]
pub struct Hunt {
    kind: HuntKind,
    level: Level,
    games: Vec<Level>,
    played: usize,
    lost: Vec<Bomb>,
    /// Wins that a validator's bomb would have dodged, which count as neither won nor lost.
    dodged: usize,
    summary: Summary,
    warnings: Vec<Warning>,
    simplest_loss: Option<Verdict>,
    /// The win with the fewest turns to spare.
    closest_win: Option<Verdict>,
    consecutive_hangs: u32,
    is_abandoned: bool,
}

impl Hunt {
    /// Tries every bomb of a small building, and otherwise the evasive bomb and a sample with the
    /// corners and the walls in it. The level's own bomb is ignored.
    pub fn new(level: Level) -> Self {
        let is_small = level.building().windows() - 1 <= u64::from(MAX_EXHAUSTIVE_BOMBS);
        Self::of_at_most(level, if is_small { MAX_EXHAUSTIVE_BOMBS } else { DEFAULT_SAMPLE })
    }

    /// Tries every bomb if there are no more than `games`, which must not be zero.
    pub fn of_at_most(level: Level, games: u32) -> Self {
        let is_sampled = level.building().windows() - 1 > u64::from(games);
        let bombs: Vec<_> = if is_sampled {
            let fixed = sample(level, games - 1).into_iter().flatten().map(Bomb::At);
            [Bomb::Evasive].into_iter().chain(fixed).collect()
        } else {
            let last = level.building().last();
            let all = (0..=last.y).flat_map(|y| (0..=last.x).map(move |x| Window::new(x, y)));
            all.filter(|window| *window != level.start()).map(Bomb::At).collect()
        };
        let games = bombs.into_iter().filter_map(|bomb| level.with_bomb(bomb).ok()).collect();
        Self::of(if is_sampled { HuntKind::Sample } else { HuntKind::EveryBomb }, level, games)
    }

    pub fn of_one_game(level: Level) -> Self {
        Self::of(HuntKind::OneGame, level, vec![level])
    }

    /// One hunt for each validator of the variant.
    pub fn of_submit(variant: Variant) -> Vec<Self> {
        let hunt = |validator: &'static Validator| {
            let games = validator.games();
            Self::of(HuntKind::Validator(validator), games[0], games)
        };
        Validator::all(variant).map(hunt).collect()
    }

    fn of(kind: HuntKind, level: Level, games: Vec<Level>) -> Self {
        Self {
            kind,
            level,
            games,
            played: 0,
            lost: Vec::new(),
            dodged: 0,
            summary: Summary::default(),
            warnings: Vec::new(),
            simplest_loss: None,
            closest_win: None,
            consecutive_hangs: 0,
            is_abandoned: false,
        }
    }

    /// The game to play now, until the hunt is over.
    pub fn next_level(&self) -> Option<Level> {
        self.levels_left().first().copied()
    }

    /// The games to come, in the order in which they must be recorded.
    pub fn levels_left(&self) -> &[Level] {
        if self.is_abandoned || self.kept_hanging() { &[] } else { &self.games[self.played..] }
    }

    /// Recording variables is slow, so only single games are recorded.
    pub fn recording(&self) -> Recording {
        if self.is_one_game() { Recording::Values } else { Recording::Off }
    }

    /// Skips the remaining games.
    pub(super) fn abandon(&mut self) {
        self.is_abandoned = true;
    }

    /// Takes the result of [`Self::next_level`].
    pub fn record(&mut self, verdict: Verdict) {
        self.played += 1;
        for warning in &verdict.warnings {
            if self.warnings.iter().all(|known| discriminant(known) != discriminant(warning)) {
                self.warnings.push(warning.clone());
            }
        }
        self.consecutive_hangs = if verdict.has_hung { self.consecutive_hangs + 1 } else { 0 };
        if matches!(self.kind, HuntKind::Validator(validator) if validator.would_dodge(&verdict)) {
            self.dodged += 1;
            return;
        }
        count(&mut self.summary, &verdict.replay);
        if verdict.is_won() {
            if self.turns_to_spare().is_none_or(|fewest| turns_to_spare(&verdict) < fewest) {
                self.closest_win = Some(verdict);
            }
            return;
        }
        self.lost.push(verdict.replay.level().bomb());
        if self.simplest_loss.as_ref().is_none_or(|loss| verdict.is_simpler_loss_than(loss)) {
            self.simplest_loss = Some(verdict);
        }
    }

    /// How many games the whole hunt has.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn won(&self) -> usize {
        self.played - self.dodged - self.lost.len()
    }

    pub fn is_sampled(&self) -> bool {
        matches!(self.kind, HuntKind::Sample)
    }

    pub fn is_one_game(&self) -> bool {
        matches!(self.kind, HuntKind::OneGame)
    }

    pub fn kind(&self) -> HuntKind {
        self.kind
    }

    /// The fraction of its games that were won, once any has counted.
    pub fn share_won(&self) -> Option<f64> {
        (self.summary.bombs() > 0).then(|| self.won() as f64 / self.summary.bombs() as f64)
    }

    /// The fewest turns that any win had left.
    pub fn turns_to_spare(&self) -> Option<u32> {
        self.closest_win.as_ref().map(turns_to_spare)
    }

    /// The simplest loss, or else the win with the fewest turns to spare.
    pub fn worst_game(&self) -> Option<&Verdict> {
        self.simplest_loss().or(self.closest_win.as_ref())
    }

    /// The bombs that beat the bot, in the order that they were tried.
    pub fn lost(&self) -> &[Bomb] {
        &self.lost
    }

    /// The bot's jumps in the games so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The jumps of `best` against the same bombs, within the same turns.
    pub fn summary_of_best(&self) -> Summary {
        let played: HashSet<_> = self.games[..self.played].iter().map(|game| game.bomb()).collect();
        let mut summary = Summary::default();
        if played.contains(&Bomb::Evasive)
            && let Ok(level) = self.level.with_bomb(Bomb::Evasive)
            && let Ok(replay) = play(level, Strategy::Best)
        {
            count(&mut summary, &replay);
        }
        // A sweep of as many bombs draws the same ones, and is far quicker than a game for each.
        let fixed = self.games() - usize::from(self.is_sampled());
        if let Ok(mut sweep) = Sweep::sampled(self.level, Strategy::Best, fixed as u32) {
            while !sweep.is_finished() {
                sweep.advance(u32::MAX, |bomb, jumps| {
                    if played.contains(&Bomb::At(bomb)) {
                        summary.record(bomb, jumps);
                    }
                });
            }
        }
        summary
    }

    /// The first warning of each kind.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub fn simplest_loss(&self) -> Option<&Verdict> {
        self.simplest_loss.as_ref()
    }

    /// A validator's games can differ in size and start, so its level is that of the game that
    /// reports link to.
    pub fn level(&self) -> Level {
        match (self.kind, self.worst_game()) {
            (HuntKind::Validator(_), Some(game)) => game.replay.level(),
            _ => self.level,
        }
    }

    /// Whether the bot hung in [`MAX_HANGS`] games in a row, which ends the hunt.
    pub fn kept_hanging(&self) -> bool {
        self.consecutive_hangs >= MAX_HANGS
    }
}

fn turns_to_spare(win: &Verdict) -> u32 {
    win.replay.level().turns() - win.replay.jumps().len() as u32
}

/// An evasive bomb that was never caught has no window, so it counts as one at the start.
fn count(summary: &mut Summary, replay: &Replay) {
    let is_won = replay.outcome() == Some(Outcome::Won);
    let bomb = replay.bomb().unwrap_or(replay.level().start());
    summary.record(bomb, is_won.then_some(replay.jumps().len() as u32));
}

impl Verdict {
    /// Whether a hunt would report this loss in place of `other`.
    pub fn is_simpler_loss_than(&self, other: &Self) -> bool {
        complexity(self) < complexity(other)
    }
}

/// Lower for a loss that is easier to learn from. In order, that is one which is not excused, is
/// no timeout (a busy machine can cause those), has a named mistake, has a fixed bomb, has few
/// jumps, and leaves few windows.
fn complexity(loss: &Verdict) -> impl Ord {
    let is_late = matches!(loss.mistake, Some(Mistake::Late(..)));
    let is_evasive = loss.replay.level().bomb() == Bomb::Evasive;
    let kind = (loss.excuse().is_some(), is_late, loss.mistake.is_none(), is_evasive);
    (kind, loss.replay.jumps().len(), loss.windows_left)
}
