use knight_core::game::{Outcome, Referee, Search};
use knight_core::strategy::guarantee;

/// A game that ran out of turns, on a level where every strategy does for some bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnwinnableLevel {
    pub turns: u32,
    /// The level's lower bound, and the most jumps that `best` needs on it.
    pub lower_bound: u32,
    pub guarantee: u32,
    /// The jumps that were made, plus the lower bound for the windows that they left.
    pub needed: u32,
    /// Whether a lucky hint had made the win certain for a correct search.
    pub had_guaranteed_win: bool,
}

impl UnwinnableLevel {
    pub fn of(referee: &Referee) -> Option<Self> {
        let replay = referee.replay();
        if replay.outcome() != Some(Outcome::OutOfTurns) {
            return None;
        }
        let turns = replay.level().turns();
        let opening = Search::opening(replay.level());
        let lower_bound = opening.floor().jumps;
        let is_guaranteed = |(search, jumps_made): (&Search, u32)| {
            let lower_bound = search.floor();
            (lower_bound.is_exact || search.area().windows() == 1)
                && jumps_made + lower_bound.jumps <= turns
        };
        (lower_bound > turns).then(|| Self {
            turns,
            lower_bound,
            guarantee: guarantee(&opening),
            needed: turns + referee.search().floor().jumps,
            had_guaranteed_win: replay.searches().iter().zip(0..).any(is_guaranteed),
        })
    }

    /// Whether the level is to blame: the jumps are not proven to do worse than `best`.
    pub fn is_excused(self) -> bool {
        self.needed <= self.guarantee && !self.had_guaranteed_win
    }
}
