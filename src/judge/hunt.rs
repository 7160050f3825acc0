//! Looking for a bomb that beats a bot.
//!
//! A bot cannot be forked as a strategy can, so each bomb costs a whole game. Whoever runs the bot
//! plays [`Hunt::next_level`] and hands the verdict back.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{Mistake, Verdict, Warning};
use crate::game::{Bomb, Level, Outcome, Replay};
use crate::grid::Window;
use crate::strategy::{Strategy, play};
use crate::sweep::{Summary, Sweep, sample};

/// A building with no more bombs than this has them all tried.
const EVERY_BOMB_UP_TO: u32 = 2500;

/// How many bombs are tried in a larger building.
const HUNT_SAMPLE: u32 = 500;

/// A bot that hangs makes each game as slow as its time limit, so the hunt ends after so many in a
/// row.
pub const MOST_HANGS: u32 = 3;

/// A hunt under way.
#[derive(Clone, Debug)]
pub struct Hunt {
    level: Level,
    bombs: Vec<Bomb>,
    is_sampled: bool,
    played: usize,
    lost: Vec<Bomb>,
    summary: Summary,
    warnings: Vec<Warning>,
    simplest_loss: Option<Verdict>,
    hangs: u32,
}

impl Hunt {
    /// Tries every bomb of a small building, and otherwise the evasive bomb and a sample with the
    /// corners and the walls in it. The level's own bomb is ignored.
    pub fn new(level: Level) -> Self {
        let is_small = level.building().windows() - 1 <= u64::from(EVERY_BOMB_UP_TO);
        Self::of_at_most(level, if is_small { EVERY_BOMB_UP_TO } else { HUNT_SAMPLE })
    }

    /// Tries every bomb if there are no more than `games`, which must not be zero.
    pub fn of_at_most(level: Level, games: u32) -> Self {
        let is_sampled = level.building().windows() - 1 > u64::from(games);
        let bombs = if is_sampled {
            let fixed = sample(level, games - 1).into_iter().flatten().map(Bomb::At);
            [Bomb::Evasive].into_iter().chain(fixed).collect()
        } else {
            let last = level.building().last();
            let all = (0..=last.y).flat_map(|y| (0..=last.x).map(move |x| Window::new(x, y)));
            all.filter(|window| *window != level.start()).map(Bomb::At).collect()
        };
        Self {
            level,
            bombs,
            is_sampled,
            played: 0,
            lost: Vec::new(),
            summary: Summary::default(),
            warnings: Vec::new(),
            simplest_loss: None,
            hangs: 0,
        }
    }

    /// The game to play now, until the hunt is over.
    pub fn next_level(&self) -> Option<Level> {
        self.levels_left().next().filter(|_| !self.kept_hanging())
    }

    /// The games to come, in the order in which they must be recorded.
    pub fn levels_left(&self) -> impl Iterator<Item = Level> {
        self.bombs.iter().skip(self.played).filter_map(|bomb| self.level.with_bomb(*bomb).ok())
    }

    /// Takes the result of [`Self::next_level`].
    pub fn record(&mut self, verdict: Verdict) {
        self.played += 1;
        count(&mut self.summary, &verdict.replay);
        for warning in &verdict.warnings {
            if self.warnings.iter().all(|known| discriminant(known) != discriminant(warning)) {
                self.warnings.push(warning.clone());
            }
        }
        self.hangs = if verdict.has_hung { self.hangs + 1 } else { 0 };
        if verdict.is_won() {
            return;
        }
        self.lost.push(verdict.replay.level().bomb());
        if self.simplest_loss.as_ref().is_none_or(|loss| complexity(&verdict) < complexity(loss)) {
            self.simplest_loss = Some(verdict);
        }
    }

    /// How many games the whole hunt has.
    pub fn games(&self) -> usize {
        self.bombs.len()
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn won(&self) -> usize {
        self.played - self.lost.len()
    }

    pub fn is_sampled(&self) -> bool {
        self.is_sampled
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
        let played: HashSet<_> = self.bombs[..self.played].iter().collect();
        let mut summary = Summary::default();
        if played.contains(&Bomb::Evasive)
            && let Ok(level) = self.level.with_bomb(Bomb::Evasive)
            && let Ok(replay) = play(level, Strategy::Best)
        {
            count(&mut summary, &replay);
        }
        // A sweep of as many bombs draws the same ones, and is far quicker than a game for each.
        let fixed = self.games() - usize::from(self.is_sampled);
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
    #[cfg(cli)]
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub fn simplest_loss(&self) -> Option<&Verdict> {
        self.simplest_loss.as_ref()
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Whether the bot hung in [`MOST_HANGS`] games in a row, which ends the hunt.
    pub fn kept_hanging(&self) -> bool {
        self.hangs >= MOST_HANGS
    }
}

/// An evasive bomb that was never caught has no window, so it counts as one at the start.
fn count(summary: &mut Summary, replay: &Replay) {
    let is_won = replay.outcome() == Some(Outcome::Won);
    let bomb = replay.bomb().unwrap_or(replay.level().start());
    summary.record(bomb, is_won.then_some(replay.jumps().len() as u32));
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
