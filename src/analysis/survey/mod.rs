//! A sweep that fits a visitor's patience: every bomb where the strategy's budget allows, and an
//! even sample beyond that. The heat map and the ranking both rest on it, so their figures agree.

mod patches;

pub use self::patches::Patches;
use super::share::Percent;
use super::{Summary, Sweep};
use crate::game::Level;
use crate::grid::{Counted, Grouped, Window};
use crate::strategy::{SolverError, Strategy};

/// A game goes on past its level's turns up to so many, to show by how much it was lost.
const HORIZON: u32 = 100;

/// The work that a strategy may take. It counts bombs and not time, so that every machine gives the
/// same figures.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The most windows of a building that is swept whole.
    pub exact: u64,
    /// The most bombs of a sample. Each costs more, since they share fewer jumps.
    pub sample: u32,
}

impl Budget {
    /// Each is a few seconds of wasm at most.
    pub const fn of(strategy: Strategy) -> Self {
        match strategy {
            Strategy::Polygon => Self { exact: 1 << 16, sample: 64 * 64 },
            Strategy::Centroid => Self { exact: 1 << 20, sample: 125 * 125 },
            _ => Self { exact: 1 << 20, sample: 400 * 400 },
        }
    }
}

pub struct BudgetedSweep {
    level: Level,
    sweep: Sweep,
    patches: Patches,
}

impl BudgetedSweep {
    /// The level's own bomb is ignored.
    pub fn new(level: Level, strategy: Strategy, budget: Budget) -> Result<Self, SolverError> {
        let building = level.building();
        let patient = level.with_turns(level.turns().max(HORIZON))?;
        if building.windows() <= budget.exact {
            let sweep = Sweep::new(patient, strategy)?;
            return Ok(Self { level, sweep, patches: Patches::each_window(building) });
        }
        let patches = Patches::at_most(building, budget.sample);
        let bombs = patches.one_window_of_each().filter(|bomb| *bomb != level.start()).collect();
        Ok(Self { level, sweep: Sweep::among(patient, strategy, bombs)?, patches })
    }

    /// As [`Sweep::advance`], but the jumps may be more than the level allows.
    pub fn advance(&mut self, steps: u32, report: impl FnMut(Window, Option<u32>)) {
        self.sweep.advance(steps, report);
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Each has one of the bombs.
    pub fn patches(&self) -> Patches {
        self.patches
    }

    pub fn is_sampled(&self) -> bool {
        self.sweep.is_sampled()
    }

    pub fn is_finished(&self) -> bool {
        self.sweep.is_finished()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.summary().bombs() as f64 / self.sweep.bombs() as f64
    }

    /// The bombs so far. Its lost ones were never reached, and those reached too late are among the
    /// rest.
    pub fn summary(&self) -> &Summary {
        self.sweep.summary()
    }

    /// How many bombs were reached in the turns that the level allows.
    pub fn won(&self) -> u64 {
        self.summary().histogram().iter().take(self.level.turns() as usize + 1).sum()
    }

    /// A bomb that was never reached, or else one that took the most jumps.
    pub fn worst_bomb(&self) -> Option<Window> {
        self.summary().lost_bomb().or(self.summary().worst_bomb())
    }

    /// [`Self::won`] as a percentage.
    pub fn share_won(&self) -> String {
        Percent(self.won(), self.summary().bombs()).to_string()
    }

    /// Which bombs the figures are about.
    pub fn coverage(&self) -> String {
        let done = self.summary().bombs();
        let all = self.level.building().windows() - 1;
        let planned = Counted(self.sweep.bombs(), "bomb");
        match (self.is_finished(), self.is_sampled()) {
            (false, false) => format!("{} of {planned} played.", Grouped(done)),
            (false, true) => format!("{} of a sample of {planned} played.", Grouped(done)),
            (true, false) => format!("Exact: every bomb played, {} in all.", Grouped(all)),
            (true, true) => format!(
                "Sampled: {planned} of {}, walls and corners included. Others may take longer.",
                Grouped(all)
            ),
        }
    }
}
