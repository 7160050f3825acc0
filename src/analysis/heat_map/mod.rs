//! The jumps that a strategy needs for each place of the bomb, as a picture.

mod scale;

use fastrand::Rng;

pub use self::scale::Scale;
use super::{Budget, BudgetedSweep, Patches};
use crate::game::Level;
use crate::grid::{Counted, Window};
use crate::strategy::{SolverError, Strategy};

/// The colour of an unlit window, for a patch that has no result.
const BLANK: [u8; 4] = [0x1b, 0x1f, 0x40, 0xff];

/// A lost game is a hole in the picture, through which the page shows a pattern that no colour of
/// the scale can be taken for.
const LOST: [u8; 4] = [0; 4];

pub struct HeatMap {
    survey: BudgetedSweep,
    patches: Patches,
    /// The game that stands for each patch, in reading order.
    spots: Vec<Option<BombResult>>,
}

/// One game of the survey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BombResult {
    pub bomb: Window,
    /// `None` if the bomb was never reached.
    pub jumps: Option<u32>,
}

impl HeatMap {
    pub fn new(level: Level, strategy: Strategy, budget: Budget) -> Result<Self, SolverError> {
        let survey = BudgetedSweep::new(level, strategy, budget)?;
        let patches = survey.patches().for_picture();
        Ok(Self { survey, patches, spots: vec![None; patches.count()] })
    }

    pub fn advance(&mut self, steps: u32) {
        let level = self.survey.level();
        self.survey.advance(steps, |bomb, jumps| {
            let spot = BombResult { bomb, jumps };
            let shown = &mut self.spots[self.patches.index_of(bomb)];
            if shown.is_none_or(|shown| shown.claim(level) < spot.claim(level)) {
                *shown = Some(spot);
            }
        });
    }

    pub fn survey(&self) -> &BudgetedSweep {
        &self.survey
    }

    /// One for each pixel.
    pub fn patches(&self) -> Patches {
        self.patches
    }

    /// The game that colours a pixel.
    pub fn spot(&self, column: u32, row: u32) -> Option<BombResult> {
        let Patches { columns, rows, .. } = self.patches;
        (column < columns && row < rows).then(|| self.spots[(row * columns + column) as usize])?
    }

    /// It fits the games so far, so it may change while the picture fills in.
    pub fn scale(&self) -> Option<Scale> {
        Scale::fitting(self.survey.summary().histogram(), self.survey.level().turns())
    }

    /// Red, green, blue and alpha for each patch.
    pub fn pixels(&self) -> Vec<u8> {
        let colours = self.scale().map_or(Vec::new(), |scale| {
            (0..=scale.most).map(|jumps| scale.colour(jumps)).collect()
        });
        let colour =
            |spot: BombResult| match spot.jumps.and_then(|jumps| colours.get(jumps as usize)) {
                Some(&[red, green, blue]) => [red, green, blue, 0xff],
                None => LOST,
            };
        self.spots.iter().flat_map(|spot| spot.map_or(BLANK, colour)).collect()
    }
}

impl BombResult {
    pub fn is_lost(self, level: Level) -> bool {
        self.jumps.is_none_or(|jumps| jumps > level.turns())
    }

    pub fn sentence(self, level: Level) -> String {
        let bomb = self.bomb;
        let turns = level.turns();
        match self.jumps.map(|jumps| Counted(jumps.into(), "jump")) {
            None => format!("Bomb at {bomb}: lost, and never reached."),
            Some(jumps) if self.is_lost(level) => {
                format!("Bomb at {bomb}: lost, as it takes {jumps} and the level allows {turns}.")
            }
            Some(jumps) => format!("Bomb at {bomb}: won in {jumps}."),
        }
    }

    /// Its claim to stand for a patch of several windows. No loss and no wall may drop out of the
    /// picture. Beyond that it is by lot, so that the colours keep the histogram's proportions.
    fn claim(self, level: Level) -> (bool, bool, u64) {
        let Window { x, y } = self.bomb;
        let last = level.building().last();
        let is_on_wall = x == 0 || y == 0 || x == last.x || y == last.y;
        (self.is_lost(level), is_on_wall, Rng::with_seed((x as u64) << 32 | y as u64).u64(..))
    }
}
