use crate::game::{Floor, Level, Search};

/// Lower and upper bounds on a level's worst case. The upper bound is the guarantee of `best`.
#[derive(Clone, Copy, Debug)]
pub struct JumpBounds {
    pub floor: Floor,
    pub guarantee: u32,
    pub turns: u32,
}

impl JumpBounds {
    pub fn of(level: Level) -> Self {
        let opening = Search::opening(level);
        Self {
            floor: opening.floor(),
            guarantee: crate::strategy::guarantee(&opening),
            turns: level.turns(),
        }
    }

    /// Whether every strategy loses to some bomb.
    pub fn is_unwinnable(self) -> bool {
        self.floor.jumps > self.turns
    }
}
