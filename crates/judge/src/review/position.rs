//! Whether a win can still be guaranteed at one step of a game.

use knight_core::game::{Floor, Search};
use knight_core::grid::{Hint, Window};
use knight_core::strategy::{Solver, guarantee};
use knight_core::sweep::Sweep;

/// Where the bounds leave it open, `best` is played against each bomb if no more than these are left.
const MAX_SWEPT_WINDOWS: u64 = 5_000;

/// What can be proven about winning in the turns left, wherever the bomb is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinStatus {
    /// `best` does.
    Guaranteed,
    /// Neither of the others can be shown. This never happens where the lower bound is exact.
    Unknown,
    /// The lower bound is above the turns left, so no strategy does.
    RuledOut,
}

/// The game after a hint.
#[derive(Clone)]
pub struct Position {
    search: Search,
    hint: Hint,
    turns_left: u32,
    win_status: WinStatus,
    /// Whether its `best` goes on with an earlier plan, and so depends on how the game came here.
    follows_plan: bool,
    best_play: BestPlay,
}

/// How `best` would play from a position. It is costly, and does not depend on the turns left.
#[derive(Clone)]
struct BestPlay {
    floor: Floor,
    guarantee: u32,
    /// `best` before it hears the hint, and after it has made `best_jump`.
    solver: Solver,
    solver_after: Solver,
    best_jump: Option<Window>,
}

impl Position {
    /// `search` has heard `hint`, and `earlier` has the positions that came before.
    pub fn new(search: Search, hint: Hint, turns_left: u32, earlier: &[Self]) -> Self {
        let knight = search.knight();
        // A game that follows a proven plan keeps its proof, which a fresh look might not find again.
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
        let win_status = if best_play.floor.jumps > turns_left {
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

    /// It keeps the win if that is guaranteed.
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

    /// An earlier position that was just the same, and whose searches need not be made again.
    /// A stuck bot may go round in circles for a thousand turns.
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
        let floor = search.floor();
        let guarantee = if floor.is_exact { floor.jumps } else { guarantee(search) };
        let mut solver_after = solver.clone();
        let best_jump = solver_after.next_move(hint).ok();
        Self { floor, guarantee, solver, solver_after, best_jump }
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
