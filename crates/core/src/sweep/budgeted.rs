//! A sweep that takes a few seconds at most: every bomb where the strategy's budget allows, and a
//! sample beyond that. The heat map and the ranking both use it, so their figures agree.

use super::patches::Patches;
use super::recorded::{self, RecordedSweep};
use super::{Summary, Sweep};
use crate::game::{Bomb, Level};
use crate::grid::Window;
use crate::strategy::{SolverError, Strategy};

/// Games continue past the level's turn limit up to this many turns, to show the margin of a loss.
const EXTENDED_TURNS: u32 = 100;

/// Limits a sweep on the page to a few seconds. The limits count bombs rather than time, so that
/// every machine gives the same results.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The maximum windows for an exhaustive sweep.
    pub exact: u64,
    /// The maximum sample size. Sampled bombs share fewer jumps, so each one costs more.
    pub sample: u32,
}

impl Budget {
    pub const fn of(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Centroid => Self { exact: 1 << 20, sample: 125 * 125 },
            Strategy::Polygon => Self { exact: 1 << 16, sample: 64 * 64 },
            _ => Self { exact: 1 << 20, sample: 400 * 400 },
        }
    }
}

pub struct BudgetedSweep {
    level: Level,
    games: Games,
    patches: Patches,
}

enum Games {
    OfStrategy(Sweep),
    OfBot(RecordedSweep),
}

impl BudgetedSweep {
    /// The level's own bomb is ignored.
    pub fn new(level: Level, strategy: Strategy, budget: Budget) -> Result<Self, SolverError> {
        let building = level.building();
        let extended = extended(level);
        if building.windows() <= budget.exact {
            let games = Games::OfStrategy(Sweep::new(extended, strategy)?);
            return Ok(Self { level, games, patches: Patches::each_window(building) });
        }
        let games = Games::OfStrategy(Sweep::sampled(extended, strategy, budget.sample)?);
        Ok(Self { level, games, patches: Patches::at_most(building, budget.sample) })
    }

    /// The games that a bot must play for a sweep, in order. Their turn limit is not extended,
    /// because a bot reads the limit and may depend on it.
    pub fn levels_for_bot(level: Level) -> Vec<Level> {
        let sweep = RecordedSweep::new(level, Vec::new());
        sweep.bombs().iter().flat_map(|bomb| level.with_bomb(Bomb::At(*bomb))).collect()
    }

    /// `jumps[n]` is the length of [game](Self::levels_for_bot) `n`, or `None` if it missed its bomb.
    pub fn of_bot(level: Level, jumps: Vec<Option<u32>>) -> Self {
        let sweep = RecordedSweep::new(level, jumps);
        let patches = if sweep.is_sampled() {
            Patches::at_most(level.building(), recorded::SAMPLE_SIZE)
        } else {
            Patches::each_window(level.building())
        };
        Self { level, games: Games::OfBot(sweep), patches }
    }

    /// As [`Sweep::advance`], but the jumps may be more than the level allows.
    pub fn advance(&mut self, steps: u32, report: impl FnMut(Window, Option<u32>)) {
        match &mut self.games {
            Games::OfStrategy(sweep) => sweep.advance(steps, report),
            Games::OfBot(sweep) => sweep.advance(report),
        }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Every patch contains at least one bomb, unless its sampled window was the start.
    pub fn patches(&self) -> Patches {
        self.patches
    }

    pub fn is_sampled(&self) -> bool {
        match &self.games {
            Games::OfStrategy(sweep) => sweep.is_sampled(),
            Games::OfBot(sweep) => sweep.is_sampled(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.summary().bombs() == self.planned()
    }

    /// The total number of bombs in the finished sweep.
    pub fn planned(&self) -> u64 {
        match &self.games {
            Games::OfStrategy(sweep) => sweep.bombs(),
            Games::OfBot(sweep) => sweep.bombs().len() as u64,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.summary().bombs() as f64 / self.planned() as f64
    }

    /// The results so far, including games that ran past the level's turn limit.
    pub fn summary(&self) -> &Summary {
        match &self.games {
            Games::OfStrategy(sweep) => sweep.summary(),
            Games::OfBot(sweep) => sweep.summary(),
        }
    }

    /// How many bombs were reached in the turns that the level allows.
    pub fn won(&self) -> u64 {
        self.wins().map(|(_, bombs)| bombs).sum()
    }

    /// How many bombs were not reached in time. `knight sweep` reports the same count as lost.
    pub fn lost(&self) -> u64 {
        self.summary().bombs() - self.won()
    }

    /// How many bombs were not reached even with the extended turn limit.
    pub fn never_reached(&self) -> u64 {
        self.summary().lost()
    }

    /// The most jumps in a game that was won, as in `knight sweep`.
    pub fn worst(&self) -> Option<u32> {
        self.wins().filter(|(_, bombs)| *bombs > 0).map(|(jumps, _)| jumps as u32).last()
    }

    /// The mean of the games that were won, as in `knight sweep`.
    pub fn mean(&self) -> Option<f64> {
        let jumps: u64 = self.wins().map(|(jumps, bombs)| jumps * bombs).sum();
        (self.won() > 0).then(|| jumps as f64 / self.won() as f64)
    }

    /// The histogram of wins, as pairs of jumps and bombs.
    fn wins(&self) -> impl Iterator<Item = (u64, u64)> {
        (0..=self.level.turns().into()).zip(self.summary().histogram().iter().copied())
    }

    /// The maximum jumps for any bomb, even past the turn limit. Returns `None` if some bomb is
    /// never reached.
    pub fn longest(&self) -> Option<u32> {
        self.summary().worst().filter(|_| self.never_reached() == 0)
    }

    /// A bomb that was never reached, or else one that took the most jumps.
    pub fn worst_bomb(&self) -> Option<Window> {
        self.summary().lost_bomb().or(self.summary().worst_bomb())
    }
}

fn extended(level: Level) -> Level {
    level.with_turns(level.turns().max(EXTENDED_TURNS)).unwrap_or(level)
}
