use std::fmt;

use super::{BuiltIn, Strategy};
use crate::area::SearchArea;
use crate::game::{HintError, LevelError, Search, check_start};
use crate::game::{Level, Referee, Replay};
use crate::grid::{Building, Hint, Variant, Window};

/// Turns hints into jumps. A solver knows the building and the start, but never the bomb.
///
/// ```
/// # use knight_core::*;
/// let building = Building::new(40, 60)?;
/// let mut solver = Solver::new(Variant::Directional, building, Window::new(6, 6), Strategy::Bisect)?;
/// assert_eq!(solver.next_move(Hint::DownRight)?, Window::new(23, 33));
/// assert_eq!(solver.next_move("ul".parse()?)?, Window::new(14, 19));
/// assert!(solver.next_move(Hint::Warmer).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    strategy: Strategy,
    method: Box<dyn BuiltIn>,
    search: Search,
    /// Set once the strategy has jumped outside or given up, since no hint can follow that.
    has_lost: bool,
}

/// Why a solver cannot start or continue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolverError {
    /// The start is outside the building.
    Level(LevelError),
    /// The hint cannot be true.
    Hint(HintError),
    /// The strategy is for the other variant.
    OtherVariant(Strategy, Variant),
    /// The building has more windows than the strategy supports.
    TooLarge(Strategy, u64),
    /// The strategy jumped outside or has no jump to make, like the program that it reproduces.
    Lost(Strategy),
}

impl std::error::Error for SolverError {}

impl From<LevelError> for SolverError {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

impl From<HintError> for SolverError {
    fn from(error: HintError) -> Self {
        Self::Hint(error)
    }
}

impl Solver {
    /// A solver that waits for its first hint.
    pub fn new(
        variant: Variant,
        building: Building,
        start: Window,
        strategy: Strategy,
    ) -> Result<Self, SolverError> {
        check_start(building, start)?;
        strategy.check(variant, building)?;
        Ok(Self::at(Search::new(variant, building, start), strategy))
    }

    /// Applies a hint and returns the next jump.
    ///
    /// A hint from the other variant, or one that contradicts earlier hints, returns an error and
    /// leaves the solver unchanged.
    pub fn next_move(&mut self, hint: Hint) -> Result<Window, SolverError> {
        if self.has_lost {
            return Err(SolverError::Lost(self.strategy));
        }
        self.search.apply_hint(hint)?;
        let jump = self.method.next_jump(hint, &self.search);
        match jump {
            Some(to) if self.search.building().contains(to) => self.search.jump(to),
            _ => self.has_lost = true,
        }
        jump.ok_or(SolverError::Lost(self.strategy))
    }

    /// The windows that agree with every hint so far. The knight's new window stays in the area
    /// until the next hint shows that the jump missed.
    pub fn search_area(&self) -> &SearchArea {
        self.search.area()
    }

    #[doc(hidden)]
    pub fn at(search: Search, strategy: Strategy) -> Self {
        let method = strategy.method(search.variant(), search.building());
        Self { strategy, method, search, has_lost: false }
    }
    #[doc(hidden)]
    pub fn for_level(level: Level, strategy: Strategy) -> Result<Self, SolverError> {
        Self::new(level.variant(), level.building(), level.start(), strategy)
    }

    /// Continues another player's game with `best`. The first call to `next_move` takes the hint
    /// for the last jump of `search`, whether or not `search` already includes that hint.
    #[doc(hidden)]
    pub fn take_over(search: Search) -> Self {
        Self::at(search, Strategy::Best)
    }

    #[doc(hidden)]
    pub fn belief(&self) -> super::Belief {
        self.method.belief()
    }

    /// Jumps until the game is over, or the referee has no hint to give.
    #[doc(hidden)]
    pub fn play_out(mut self, referee: &mut Referee) {
        while let Some(hint) = referee.hint() {
            if !self.next_move(hint).is_ok_and(|to| referee.jump(to).is_ok()) {
                referee.forfeit();
            }
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("strategy", &self.strategy).field("search", &self.search);
        solver.finish_non_exhaustive()
    }
}

/// A whole game of `strategy` on `level`.
pub fn play(level: Level, strategy: Strategy) -> Result<Replay, SolverError> {
    let mut referee = Referee::new(level);
    Solver::for_level(level, strategy)?.play_out(&mut referee);
    Ok(referee.replay().clone())
}
