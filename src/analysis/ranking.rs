//! Every strategy against the bombs of one level, and their order.

use super::{Budget, BudgetedSweep, JumpBounds};
use crate::game::Level;
use crate::grid::{Counted, Grouped};
use crate::strategy::{SolverError, Strategy};

/// The surveys run one after another, `best` first.
pub struct Ranking {
    standing: JumpBounds,
    entries: Vec<Entry>,
}

pub struct Entry {
    pub strategy: Strategy,
    /// A strategy may refuse the building.
    pub survey: Result<BudgetedSweep, SolverError>,
}

/// What strategies are ranked by. The other two order those that tie.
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
            strategy,
            survey: BudgetedSweep::new(level, strategy, budget(strategy)),
        };
        let mut entries: Vec<_> = strategies.map(entry).collect();
        entries.sort_by_key(|entry| entry.strategy != Strategy::Best);
        Self { standing: JumpBounds::of(level), entries }
    }

    pub fn advance(&mut self, steps: u32) {
        let mut surveys = self.entries.iter_mut().flat_map(|entry| &mut entry.survey);
        if let Some(survey) = surveys.find(|survey| !survey.is_finished()) {
            survey.advance(steps, |_, _| {});
        }
    }

    pub fn is_finished(&self) -> bool {
        self.surveys().all(BudgetedSweep::is_finished)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.surveys().map(BudgetedSweep::progress).sum::<f64>() / self.surveys().count() as f64
    }

    pub fn standing(&self) -> JumpBounds {
        self.standing
    }

    /// The entries with their places, from first to last. Those equal by this measure share a place,
    /// and those with no figures have none and come at the end.
    pub fn by(&self, measure: Measure) -> Vec<(Option<usize>, &Entry)> {
        let costs: Vec<_> = self.entries.iter().filter_map(|entry| entry.cost(measure)).collect();
        // How many are ahead of an entry, by the first `depth` of its costs.
        let ahead = |entry: &Entry, depth: usize| {
            let own = entry.cost(measure)?;
            Some(costs.iter().filter(|cost| cost[..depth] < own[..depth]).count())
        };
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|entry| ahead(entry, 3).unwrap_or(usize::MAX));
        entries.into_iter().map(|entry| (ahead(entry, 1).map(|ahead| ahead + 1), entry)).collect()
    }

    /// What is proven of an entry's worst case, or why it has none.
    pub fn claim(&self, entry: &Entry) -> Option<String> {
        if let Err(refusal) = &entry.survey {
            return Some(refusal.to_string());
        }
        let survey = entry.finished()?;
        let summary = survey.summary();
        let standing = self.standing;
        let worst = summary.worst().unwrap_or(0);
        Some(match (summary.lost(), survey.is_sampled()) {
            (0, false) if worst == standing.floor.jumps || standing.floor.is_exact => {
                standing.claim(worst)
            }
            (0, false) => format!("{} above the floor", worst - standing.floor.jumps),
            // A sample proves no upper bound, but `best` carries its own, and `bisect` is `best`.
            (0, true) if matches!(entry.strategy, Strategy::Best | Strategy::Bisect) => {
                standing.claim(standing.guarantee)
            }
            (0, true) => "other bombs may take longer".to_owned(),
            (lost, false) => format!("never reaches {}", Counted(lost, "bomb")),
            (lost, true) => format!("never reaches {} of them", Grouped(lost)),
        })
    }

    fn surveys(&self) -> impl Iterator<Item = &BudgetedSweep> {
        self.entries.iter().flat_map(|entry| &entry.survey)
    }
}

impl Entry {
    pub fn finished(&self) -> Option<&BudgetedSweep> {
        self.survey.as_ref().ok().filter(|survey| survey.is_finished())
    }

    /// Less is better. A bomb that is never reached is the worst case there is.
    fn cost(&self, measure: Measure) -> Option<[f64; 3]> {
        let survey = self.finished()?;
        let summary = survey.summary();
        let worst =
            summary.worst().filter(|_| summary.lost() == 0).map_or(f64::INFINITY, f64::from);
        let mean = summary.mean().unwrap_or(f64::INFINITY);
        let lost = 1.0 - survey.won() as f64 / summary.bombs() as f64;
        Some(match measure {
            Measure::Worst => [worst, lost, mean],
            Measure::Mean => [mean, worst, lost],
            Measure::Won => [lost, worst, mean],
        })
    }
}
