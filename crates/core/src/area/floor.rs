//! Lower bounds by counting: how few jumps any strategy could hope for.

use super::SearchArea;

impl SearchArea {
    /// The jumps that a directional search needs at worst. The area is a rectangle there, and no
    /// hint leaves less than half of its longest side.
    #[doc(hidden)]
    pub fn directional_lower_bound(&self) -> u32 {
        self.bounds().map_or(0, |all| all.longest_side().ilog2() + 1)
    }

    /// No warmer-colder strategy is sure to land on the bomb in fewer jumps than this.
    pub(crate) fn warmer_colder_floor(&self) -> u32 {
        let Some(all) = self.bounds() else { return 0 };
        // A bisector meets a line once, or else holds all of it and tells nothing.
        let longest_line = if self.outline().len() <= 2 { 1 } else { all.longest_side().into() };
        let windows = self.windows();
        (1..).find(|jumps| most_settled(*jumps, longest_line) >= windows).unwrap_or(0)
    }
}

/// The most windows that so many jumps can settle, if no line holds more than `longest_line`.
///
/// A jump settles the window that it lands on. It splits the rest into a warmer part, a colder part
/// and a `SAME` line, and each of those has one jump fewer.
pub const fn most_settled(jumps: u32, longest_line: u64) -> u64 {
    let mut anywhere = 0;
    let mut on_a_line = 0;
    let mut jump = 0;
    while jump < jumps {
        let same = if on_a_line < longest_line { on_a_line } else { longest_line };
        anywhere = 1 + 2 * anywhere + same;
        on_a_line = 1 + 2 * on_a_line + (jump > 0) as u64;
        jump += 1;
    }
    anywhere
}
