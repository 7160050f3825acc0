//! The jumps that a strategy needs for each place of the bomb, as a picture.

mod scale;

use fastrand::Rng;

pub use self::scale::Scale;
use super::patches::Patches;
use super::{Budget, BudgetedSweep};
use crate::game::Level;
use crate::grid::Window;
use crate::strategy::{SolverError, Strategy};

/// The colour of an unlit window, for a patch that has no result.
const BLANK: [u8; 4] = [0x1b, 0x1f, 0x40, 0xff];

/// A lost game is transparent. The page draws a pattern behind it, which cannot be mistaken for any
/// colour of the scale.
const LOST: [u8; 4] = [0; 4];

pub struct HeatMap {
    sweep: BudgetedSweep,
    patches: Patches,
    /// The representative game of each patch, in row-major order.
    results: Vec<Option<BombResult>>,
}

/// One game of the sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BombResult {
    pub bomb: Window,
    /// `None` if the bomb was never reached.
    pub jumps: Option<u32>,
}

impl HeatMap {
    pub fn new(level: Level, strategy: Strategy, budget: Budget) -> Result<Self, SolverError> {
        BudgetedSweep::new(level, strategy, budget).map(Self::of)
    }

    /// The sweep must not have advanced yet.
    pub fn of(sweep: BudgetedSweep) -> Self {
        let patches = sweep.patches().for_picture();
        Self { sweep, patches, results: vec![None; patches.count()] }
    }

    pub fn advance(&mut self, steps: u32) {
        let level = self.sweep.level();
        self.sweep.advance(steps, |bomb, jumps| {
            let result = BombResult { bomb, jumps };
            let shown = &mut self.results[self.patches.index_of(bomb)];
            if shown.is_none_or(|shown| shown.priority(level) < result.priority(level)) {
                *shown = Some(result);
            }
        });
    }

    pub fn sweep(&self) -> &BudgetedSweep {
        &self.sweep
    }

    /// One patch per pixel.
    pub fn patches(&self) -> Patches {
        self.patches
    }

    /// The game that colours a pixel.
    pub fn result(&self, column: u32, row: u32) -> Option<BombResult> {
        let Patches { columns, rows, .. } = self.patches;
        (column < columns && row < rows).then(|| self.results[(row * columns + column) as usize])?
    }

    /// The scale fits the games so far, so it may change while the picture fills in.
    pub fn scale(&self) -> Option<Scale> {
        Scale::fitting(self.sweep.summary().histogram(), self.sweep.level().turns())
    }

    /// Red, green, blue and alpha for each patch.
    pub fn pixels(&self) -> Vec<u8> {
        let colours = self.scale().map_or(Vec::new(), |scale| {
            (0..=scale.most).map(|jumps| scale.colour(jumps)).collect()
        });
        let colour =
            |result: BombResult| match result.jumps.and_then(|jumps| colours.get(jumps as usize)) {
                Some(&[red, green, blue]) => [red, green, blue, 0xff],
                None => LOST,
            };
        self.results.iter().flat_map(|result| result.map_or(BLANK, colour)).collect()
    }
}

impl BombResult {
    pub fn is_lost(self, level: Level) -> bool {
        self.jumps.is_none_or(|jumps| jumps > level.turns())
    }

    /// Each patch shows its highest-priority game: a loss first, then a bomb on a wall. Ties are
    /// broken at random, so that the colours keep the histogram's proportions.
    fn priority(self, level: Level) -> (bool, bool, u64) {
        let Window { x, y } = self.bomb;
        let last = level.building().last();
        let is_on_wall = x == 0 || y == 0 || x == last.x || y == last.y;
        (self.is_lost(level), is_on_wall, Rng::with_seed((x as u64) << 32 | y as u64).u64(..))
    }
}
