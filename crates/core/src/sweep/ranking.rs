//! Every strategy against the bombs of one level, and their order.

use super::{Budget, BudgetedSweep, JumpBounds};
use crate::game::Level;
use crate::strategy::{SolverError, Strategy};

/// The sweeps run one after another, `best` first.
pub struct Ranking {
    bounds: JumpBounds,
    entries: Vec<Entry>,
}

pub struct Entry {
    /// `None` for a visitor's bot.
    pub strategy: Option<Strategy>,
    /// A strategy may refuse the building.
    pub sweep: Result<BudgetedSweep, SolverError>,
}

/// What is proven of a strategy's worst case. The numbers count jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Optimal,
    AboveOptimum(u32),
    /// Measured against a lower bound that is not known to be the optimum, as is the next variant.
    AboveLowerBound(u32),
    AtMostAboveLowerBound(u32),
    /// Only a sample was played.
    Unproven,
    NeverReaches {
        bombs: u64,
        is_sampled: bool,
    },
}

impl JumpBounds {
    /// The claim for a strategy whose worst case is known to be at most `jumps`.
    pub fn claim(self, jumps: u32) -> Claim {
        match jumps.saturating_sub(self.floor.jumps) {
            0 => Claim::Optimal,
            above if self.floor.is_exact => Claim::AboveOptimum(above),
            above => Claim::AtMostAboveLowerBound(above),
        }
    }
}

/// The primary sort key of the ranking. The other two measures break ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Worst,
    Mean,
    Won,
}

impl Ranking {
    pub fn new(level: Level, budget: impl Fn(Strategy) -> Budget) -> Self {
        let strategies = Strategy::ALL.iter().filter(|strategy| strategy.plays(level.variant()));
        let entry = |&strategy| Entry {
            strategy: Some(strategy),
            sweep: BudgetedSweep::new(level, strategy, budget(strategy)),
        };
        let mut entries: Vec<_> = strategies.map(entry).collect();
        entries.sort_by_key(|entry| entry.strategy != Some(Strategy::Best));
        Self { bounds: JumpBounds::of(level), entries }
    }

    /// Adds, replaces or removes the bot's entry.
    pub fn set_bot(&mut self, sweep: Option<BudgetedSweep>) {
        self.entries.retain(|entry| entry.strategy.is_some());
        if let Some(mut sweep) = sweep {
            sweep.advance(0, |_, _| {});
            self.entries.push(Entry { strategy: None, sweep: Ok(sweep) });
        }
    }

    pub fn advance(&mut self, steps: u32) {
        let mut sweeps = self.entries.iter_mut().flat_map(|entry| &mut entry.sweep);
        if let Some(sweep) = sweeps.find(|sweep| !sweep.is_finished()) {
            sweep.advance(steps, |_, _| {});
        }
    }

    pub fn is_finished(&self) -> bool {
        self.sweeps().all(BudgetedSweep::is_finished)
    }

    /// Whether any entry plays only a sample of the bombs.
    pub fn is_sampled(&self) -> bool {
        self.sweeps().any(BudgetedSweep::is_sampled)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.sweeps().map(BudgetedSweep::progress).sum::<f64>() / self.sweeps().count() as f64
    }

    pub fn bounds(&self) -> JumpBounds {
        self.bounds
    }

    /// The entries with their ranks, best first. Entries that tie on `measure` share a rank.
    /// Entries without results have no rank and come last.
    pub fn by(&self, measure: Measure) -> Vec<(Option<usize>, &Entry)> {
        let costs: Vec<_> = self.entries.iter().filter_map(|entry| entry.cost(measure)).collect();
        // The number of entries ahead of this one, comparing the first `depth` costs.
        let ahead = |entry: &Entry, depth: usize| {
            let own = entry.cost(measure)?;
            Some(costs.iter().filter(|cost| cost[..depth] < own[..depth]).count())
        };
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|entry| ahead(entry, 3).unwrap_or(usize::MAX));
        entries.into_iter().map(|entry| (ahead(entry, 1).map(|ahead| ahead + 1), entry)).collect()
    }

    /// What is proven of an entry's worst case, once its bombs have been played.
    pub fn claim(&self, entry: &Entry) -> Option<Claim> {
        let sweep = entry.finished()?;
        let is_sampled = sweep.is_sampled();
        let bounds = self.bounds;
        Some(match sweep.longest() {
            None => Claim::NeverReaches { bombs: sweep.never_reached(), is_sampled },
            Some(worst) if !is_sampled => match bounds.claim(worst) {
                Claim::AtMostAboveLowerBound(above) => Claim::AboveLowerBound(above),
                claim => claim,
            },
            // A sample proves no upper bound, but `best` has its own proof, and `bisect` equals
            // `best`.
            Some(_) if matches!(entry.strategy, Some(Strategy::Best | Strategy::Bisect)) => {
                bounds.claim(bounds.guarantee)
            }
            Some(_) => Claim::Unproven,
        })
    }

    fn sweeps(&self) -> impl Iterator<Item = &BudgetedSweep> {
        self.entries.iter().flat_map(|entry| &entry.sweep)
    }
}

impl Entry {
    pub fn finished(&self) -> Option<&BudgetedSweep> {
        self.sweep.as_ref().ok().filter(|sweep| sweep.is_finished())
    }

    /// Lower is better. Any loss ranks below every win, and more losses rank lower still.
    fn cost(&self, measure: Measure) -> Option<[f64; 3]> {
        let sweep = self.finished()?;
        let summary = sweep.summary();
        let lost = sweep.lost() as f64 / summary.bombs() as f64;
        let worst = sweep
            .worst()
            .filter(|_| lost == 0.0)
            .map_or(f64::from(sweep.level().turns()) + lost, f64::from);
        let mean = sweep.mean().unwrap_or(f64::INFINITY);
        Some(match measure {
            Measure::Worst => [worst, lost, mean],
            Measure::Mean => [mean, worst, lost],
            Measure::Won => [lost, worst, mean],
        })
    }
}
