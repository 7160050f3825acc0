use knight_core::game::{Outcome, Referee, Search};
use knight_core::strategy::guarantee;

/// A game that ran out of turns, on a level where every strategy does for some bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnwinnableLevel {
    pub turns: u32,
    /// The level's floor, and the most jumps that `best` needs on it.
    pub floor: u32,
    pub guarantee: u32,
    /// The jumps that were made, plus the floor of the windows that they left.
    pub needed: u32,
}

impl UnwinnableLevel {
    pub fn of(referee: &Referee) -> Option<Self> {
        if referee.replay().outcome() != Some(Outcome::OutOfTurns) {
            return None;
        }
        let level = referee.replay().level();
        let turns = level.turns();
        let opening = Search::opening(level);
        let floor = opening.floor().jumps;
        (floor > turns).then(|| {
            let needed = turns + referee.search().floor().jumps;
            Self { turns, floor, guarantee: guarantee(&opening), needed }
        })
    }

    /// Whether the level is to blame: the jumps are not proven to do worse than `best`.
    pub fn is_excused(self) -> bool {
        self.needed <= self.guarantee
    }
}
