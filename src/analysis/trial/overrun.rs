use crate::game::{Outcome, Referee, Search};
use crate::grid::Counted;
use crate::strategy::guarantee;

/// A game that ran out of turns, on a level where every strategy does for some bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnwinnableLevel {
    turns: u32,
    /// The level's floor, and the most jumps that `best` needs on it.
    floor: u32,
    guarantee: u32,
    /// The jumps that were made, plus the floor of the windows that they left.
    needed: u32,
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

    /// A hopeless level is no excuse for jumps that are proven to do worse than `best`.
    pub fn is_excused(self) -> bool {
        self.needed <= self.guarantee
    }

    pub fn sentence(self) -> String {
        let Self { turns, floor, guarantee, needed } = self;
        let jumps = |jumps: u32| Counted(jumps.into(), "jump");
        if self.is_excused() {
            format!(
                "The bot is not to blame for losing some games here: no strategy wins for every bomb. That takes at least {}, and the level allows {turns}.",
                jumps(floor)
            )
        } else {
            format!(
                "No strategy wins here for every bomb, but the best needs at most {}, and this game was heading for {needed} or more.",
                jumps(guarantee)
            )
        }
    }
}
