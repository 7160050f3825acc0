use super::Values;
use knight_core::game::{Replay, Search};
use knight_core::grid::{Building, Hint, Rectangle, Window};

/// A bot's game, with its values beside the truth.
pub struct Recording {
    pub building: Building,
    pub turns: Vec<Turn>,
    /// The bomb's window, or else the rectangle round the windows that were left at the end.
    pub goal: Rectangle,
}

/// A turn at the moment of its jump.
#[derive(Clone)]
pub struct Turn {
    pub hint: Hint,
    /// The two ends of the jump that the hint answers.
    pub previous: Window,
    pub knight: Window,
    pub jump: Option<Window>,
    pub bounds: Rectangle,
    pub outline: Vec<Window>,
    pub values: Values,
}

impl Recording {
    /// `values` has those of each turn.
    pub fn new(replay: &Replay, values: impl IntoIterator<Item = Values>) -> Self {
        let building = replay.level().building();
        let turn = |(step, (search, values)): (usize, (Search, Values))| {
            Some(Turn {
                hint: replay.hints()[step],
                previous: search.previous().unwrap_or(search.knight()),
                knight: search.knight(),
                jump: replay.jumps().get(step).copied(),
                bounds: search.area().bounds()?,
                outline: search.area().outline(),
                values,
            })
        };
        let searches = replay.searches();
        let left = searches.last().and_then(|search| search.area().bounds());
        let goal = Rectangle::around(replay.bomb()).or(left).unwrap_or(building.rectangle());
        let turns = searches.into_iter().zip(values).enumerate().map_while(turn).collect();
        Self { building, turns, goal }
    }

    /// The game as a bot sees it that prints the row before the column.
    pub fn with_jumps_swapped(&self) -> Self {
        let mut turns = self.turns.clone();
        for index in 0..turns.len() {
            turns[index].jump = turns[index].jump.map(|to| Window::new(to.y, to.x));
            if let [.., Turn { knight, jump: Some(to), .. }, turn] = &mut turns[..=index] {
                (turn.previous, turn.knight) = (*knight, *to);
            }
        }
        Self { turns, ..*self }
    }

    /// The game as a bot sees it that reads the height before the width.
    pub fn with_size_swapped(&self) -> Option<Self> {
        let building = Building::new(self.building.height(), self.building.width()).ok()?;
        Some(Self { building, turns: self.turns.clone(), ..*self })
    }

    pub fn has_values(&self) -> bool {
        self.turns.iter().any(|turn| !turn.values.is_empty())
    }
}

impl Turn {
    pub fn value(&self, name: &str) -> Option<f64> {
        self.values.iter().find(|(known, _)| known == name).map(|(_, value)| *value)
    }
}
