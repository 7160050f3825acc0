//! Whether a win can still be guaranteed at one step of a game.

use knight_core::game::{Floor, Search};
use knight_core::grid::{Hint, Window};
use knight_core::strategy::{Solver, guarantee};
use knight_core::sweep::Sweep;

/// If the bounds are inconclusive, `best` is played against every bomb, up to this many windows.
const MAX_SWEPT_WINDOWS: u64 = 5_000;

/// What can be proven about winning in the turns left, wherever the bomb is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinStatus {
    /// `best` wins against every bomb.
    Guaranteed,
    /// Neither of the others can be shown. This never happens where the lower bound is exact.
    Unknown,
    /// The lower bound exceeds the turns left, so no strategy wins against every bomb.
    RuledOut,
}

/// The game after a hint.
#[derive(Clone)]
pub struct Position {
    search: Search,
    hint: Hint,
    turns_left: u32,
    win_status: WinStatus,
    /// Whether `best` continues an earlier plan here, so that its play depends on the history.
    follows_plan: bool,
    best_play: BestPlay,
}

/// How `best` would play from a position. Costly to compute, and independent of the turns left.
#[derive(Clone)]
struct BestPlay {
    lower_bound: Floor,
    guarantee: u32,
    /// The solver before it gets the hint, and after it has made `best_jump`.
    solver: Solver,
    solver_after: Solver,
    best_jump: Option<Window>,
}

impl Position {
    /// `search` already includes `hint`. `earlier` holds the previous positions.
    pub fn new(search: Search, hint: Hint, turns_left: u32, earlier: &[Self]) -> Self {
        let knight = search.knight();
        // A game that follows a proven plan keeps its proof, which a new search might not find again.
        let followed = earlier.last().filter(|before| {
            before.win_status == WinStatus::Guaranteed && before.best_play.best_jump == Some(knight)
        });
        let best_play = match (followed, Self::repeated(&search, hint, earlier)) {
            (Some(before), _) => {
                BestPlay::new(&search, hint, before.best_play.solver_after.clone())
            }
            (None, Some(repeated)) => repeated.best_play.clone(),
            (None, None) => BestPlay::new(&search, hint, Solver::take_over(search.clone())),
        };
        let win_status = if best_play.lower_bound.jumps > turns_left {
            WinStatus::RuledOut
        } else if followed.is_some()
            || best_play.guarantee <= turns_left
            || best_wins_each(&search, hint, turns_left)
        {
            WinStatus::Guaranteed
        } else {
            WinStatus::Unknown
        };
        Self { search, hint, turns_left, win_status, follows_plan: followed.is_some(), best_play }
    }

    pub fn win_status(&self) -> WinStatus {
        self.win_status
    }

    /// The jump that `best` makes, which preserves a guaranteed win.
    pub fn best_jump(&self) -> Option<Window> {
        self.best_play.best_jump
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    /// `best`, waiting for this position's hint.
    pub fn solver(&self) -> Solver {
        self.best_play.solver.clone()
    }

    /// Whether the win is guaranteed, and some hint for this jump would rule that out.
    pub fn is_risked_by(&self, to: Window) -> bool {
        // Two turns to spare are enough to go anywhere and come back.
        if self.win_status != WinStatus::Guaranteed
            || self.best_play.guarantee + 2 <= self.turns_left
        {
            return false;
        }
        self.search.jumped(to).after_each_hint().any(|part| part.floor().jumps >= self.turns_left)
    }

    /// An identical earlier position, whose results can be reused. A stuck bot may cycle for a
    /// thousand turns.
    fn repeated<'a>(search: &Search, hint: Hint, earlier: &'a [Self]) -> Option<&'a Self> {
        // The area only ever shrinks, so the same count means the same windows.
        let has_same_area =
            |other: &&Self| other.search.area().windows() == search.area().windows();
        earlier.iter().rev().take_while(has_same_area).find(|other| {
            !other.follows_plan && (other.search.knight(), other.hint) == (search.knight(), hint)
        })
    }
}

impl BestPlay {
    fn new(search: &Search, hint: Hint, solver: Solver) -> Self {
        let lower_bound = search.floor();
        let guarantee = if lower_bound.is_exact { lower_bound.jumps } else { guarantee(search) };
        let mut solver_after = solver.clone();
        let best_jump = solver_after.next_move(hint).ok();
        Self { lower_bound, guarantee, solver, solver_after, best_jump }
    }
}

fn best_wins_each(search: &Search, hint: Hint, turns: u32) -> bool {
    if search.area().windows() > MAX_SWEPT_WINDOWS {
        return false;
    }
    let mut sweep = Sweep::taking_over(search.clone(), hint, turns);
    while !sweep.is_finished() && sweep.summary().lost() == 0 {
        sweep.advance(16, |_, _| {});
    }
    sweep.summary().lost() == 0
}
