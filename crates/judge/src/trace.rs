use super::{Turn, Verdict};
use knight_core::game::Referee;
use knight_core::grid::{Hint, Rectangle, Window};

/// One turn of a bot, beside what it could have known from the hints so far.
pub struct TracedTurn<'a> {
    pub hint: Hint,
    /// The bounding box of the remaining windows.
    pub bounds: Rectangle,
    pub windows_left: u64,
    pub jump: Option<Window>,
    pub turn: &'a Turn,
}

impl Verdict {
    /// Every turn that began.
    pub fn trace(&self) -> impl Iterator<Item = TracedTurn<'_>> {
        let mut referee = Referee::new(self.replay.level());
        self.turns.iter().enumerate().map_while(move |(index, turn)| {
            let area = referee.search_area();
            let jump = self.replay.jumps().get(index).copied();
            let traced = TracedTurn {
                hint: referee.hint()?,
                bounds: area.bounds()?,
                windows_left: area.windows(),
                jump,
                turn,
            };
            if let Some(to) = jump {
                referee.jump(to).ok()?;
            }
            Some(traced)
        })
    }
}
