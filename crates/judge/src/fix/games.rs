//! The games that a search plays, and what it reads from their verdicts.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::{Hunt, Validator, Verdict};
use knight_core::game::{Bomb, Level, OFFICIAL_LEVELS};
use knight_core::grid::{Building, Variant, Window};

/// The bombs of the hunt on each visible level, the evasive bomb and the corners among them.
const HUNT_SAMPLE: u32 = 200;

/// The same for a level with turns to spare. Few faults show there and not on a tight level too.
const LENIENT_HUNT_SAMPLE: u32 = 40;

/// Screening plays about this many of the check's games, so that few candidates fail the check.
const SCREENING_SAMPLE: usize = 60;

/// What a win adds to a game's progress.
const WIN_BONUS: f64 = 0.5;

/// The games that a fix must pass, in order.
#[derive(Clone, Debug)]
pub struct Checklist {
    pub visible: Vec<Level>,
    pub submit: Vec<Level>,
    pub hunt: Vec<Level>,
}

impl Checklist {
    pub fn sampled(variant: Variant) -> Self {
        Self::new(variant, |level| {
            let is_lenient = level.turns() > 2 * level.building().windows().ilog2();
            Hunt::of_at_most(level, if is_lenient { LENIENT_HUNT_SAMPLE } else { HUNT_SAMPLE })
        })
    }

    /// With every game of `knight judge --hunt`.
    pub fn full(variant: Variant) -> Self {
        Self::new(variant, Hunt::new)
    }

    fn new(variant: Variant, hunt: fn(Level) -> Hunt) -> Self {
        let official = OFFICIAL_LEVELS.iter().map(|official| official.level);
        let visible = official.filter(|level| level.variant() == variant).collect_vec();
        Self {
            submit: Validator::all(variant).flat_map(Validator::games).collect(),
            hunt: visible.iter().flat_map(|level| hunt(*level).levels_left().to_vec()).collect(),
            visible,
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.visible.iter().chain(&self.submit).chain(&self.hunt).copied()
    }

    /// A sample of the games, with the tightest first: the last visible tests have the fewest turns to spare.
    pub fn screening(&self) -> Vec<Level> {
        let evasive = self.hunt.iter().copied().filter(|level| level.bomb() == Bomb::Evasive);
        let spread = self.levels().step_by(self.levels().count() / SCREENING_SAMPLE + 1);
        self.visible.iter().rev().copied().chain(evasive).chain(spread).collect()
    }
}

/// Every game of CodinGame's must be won. One of a hunt may be lost if no bot can win every bomb there.
pub fn passes(verdict: &Verdict) -> bool {
    static SUBMIT: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let validators = Variant::ALL.iter().flat_map(|variant| Validator::all(*variant));
        validators.flat_map(Validator::games).collect()
    });
    let level = verdict.replay.level();
    verdict.is_won()
        || (!verdict.is_own_loss() && level.slug().is_none() && !SUBMIT.contains(&level))
}

/// Games that measure partial progress, and reject nothing. Those in one row or one column show a
/// repair of one axis while the other is still broken.
pub fn rating_levels(variant: Variant) -> Vec<Level> {
    let turns = |directional, warmer_colder| match variant {
        Variant::Directional => directional,
        Variant::WarmerColder => warmer_colder,
    };
    let games = [
        ((1, 120), (0, 20), (0, 119), turns(8, 14)),
        ((1, 120), (0, 95), (0, 0), turns(8, 14)),
        ((120, 1), (20, 0), (119, 0), turns(8, 14)),
        ((120, 1), (95, 0), (0, 0), turns(8, 14)),
        ((230, 110), (30, 85), (171, 38), turns(8, 24)),
        ((110, 230), (85, 30), (38, 171), turns(8, 24)),
        ((60, 60), (7, 11), (41, 50), turns(6, 18)),
        ((60, 60), (52, 47), (18, 9), turns(6, 18)),
    ];
    let level = |((width, height), start, bomb, turns): (_, (i32, i32), (i32, i32), _)| {
        let building = Building::new(width, height).ok()?;
        let level = Level::new(variant, building, Window::new(start.0, start.1)).ok()?;
        level.with_turns(turns).ok()?.with_bomb(Bomb::At(Window::new(bomb.0, bomb.1))).ok()
    };
    games.into_iter().filter_map(level).collect()
}

/// The share of the needed information that the bot gained, from 0 to 1, plus a bonus for a win.
pub fn progress(verdict: &Verdict) -> f64 {
    if verdict.is_won() {
        return 1.0 + WIN_BONUS;
    }
    let bits = |windows: u64| (windows.max(1) as f64).log2();
    1.0 - bits(verdict.windows_left) / bits(verdict.replay.level().building().windows())
}
