//! Whether a game's jumps are those of a binary search that reads its hints in a given way.

use super::Cause;
use knight_core::game::Replay;
use knight_core::grid::{Hint, Variant, Window};

/// A binary search on both axes, known by what it makes of a hint.
pub struct Halving {
    /// The letters that it takes to mean left, right, up and down, wherever they stand in a hint.
    letters: [char; 4],
    /// Of left and right in one hint, the one that it does not heed.
    yields: Option<char>,
    prints_row_first: bool,
}

impl Halving {
    pub const AS_TOLD: Self = Self::reading(['L', 'R', 'U', 'D']);

    const fn reading(letters: [char; 4]) -> Self {
        Self { letters, yields: None, prints_row_first: false }
    }

    /// The usual ways to misread this variant's hints, and the cause that each one is.
    pub const fn misreadings(variant: Variant) -> &'static [(Cause, Self)] {
        const DIRECTIONAL: &[(Cause, Halving)] = &[
            (Cause::WrongWay, Halving::reading(['L', 'R', 'D', 'U'])),
            (Cause::WrongWay, Halving::reading(['R', 'L', 'U', 'D'])),
            (Cause::WrongWay, Halving::reading(['R', 'L', 'D', 'U'])),
            (Cause::SwappedAxes, Halving { prints_row_first: true, ..Halving::AS_TOLD }),
        ];
        // An Episode 1 bot finds a U in UNKNOWN, an R in WARMER, and an L, a D and an R in COLDER.
        const WARMER_COLDER: &[(Cause, Halving)] = &[
            (Cause::WrongVariant, Halving::AS_TOLD),
            (Cause::WrongVariant, Halving { yields: Some('L'), ..Halving::AS_TOLD }),
            (Cause::WrongVariant, Halving { yields: Some('R'), ..Halving::AS_TOLD }),
        ];
        match variant {
            Variant::Directional => DIRECTIONAL,
            Variant::WarmerColder => WARMER_COLDER,
        }
    }

    /// Whether every jump is within a rounding error of this search's. To be told from chance, it
    /// must also move in two turns or more, and over `lines` rows and columns in all.
    pub fn explains(&self, replay: &Replay, lines: i64) -> bool {
        let level = replay.level();
        let [left, right, up, down] = self.letters;
        let mut columns = Limits::new(level.start().x, level.building().width());
        let mut rows = Limits::new(level.start().y, level.building().height());
        let follows = |(hint, jump): (&Hint, &Window)| {
            let has = |letter| hint.name().contains(letter);
            let heeds = |one, other| has(one) && !(has(other) && self.yields == Some(one));
            let to = if self.prints_row_first { Window::new(jump.y, jump.x) } else { *jump };
            columns.follow(heeds(left, right), heeds(right, left), to.x.into())
                && rows.follow(has(up), has(down), to.y.into())
        };
        replay.hints().iter().zip(replay.jumps()).all(follows)
            && columns.travelled + rows.travelled >= lines
            && replay.jumps().windows(2).any(|pair| pair[0] != pair[1])
    }
}

/// One axis of the search. The limits are lines that it has tried, or else the walls.
struct Limits {
    low: i64,
    high: i64,
    at: i64,
    has_jumped: bool,
    travelled: i64,
}

impl Limits {
    fn new(start: i32, side: u32) -> Self {
        Self {
            low: 0,
            high: i64::from(side) - 1,
            at: start.into(),
            has_jumped: false,
            travelled: 0,
        }
    }

    /// Takes in a hint, and says whether the search could then have gone to `to`.
    fn follow(&mut self, is_before: bool, is_after: bool, to: i64) -> bool {
        if is_before {
            self.high = self.at;
        }
        if is_after {
            self.low = self.at;
        }
        let half_lines_off = (2 * to - self.low - self.high).abs();
        let way = to - self.at;
        let is_first_turn = !self.has_jumped;
        self.has_jumped = true;
        self.travelled += way.abs();
        self.at = to;
        match (is_before, is_after) {
            // A search that is told nothing stays, or begins in the middle all the same.
            (false, false) => way == 0 || (is_first_turn && half_lines_off <= 3),
            // Rounding holds it in place only when its limits are close.
            _ if way == 0 => half_lines_off <= 2,
            _ => half_lines_off <= 3 && if way < 0 { is_before } else { is_after },
        }
    }
}
