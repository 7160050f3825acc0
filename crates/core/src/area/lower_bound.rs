//! Lower bounds on the number of jumps, by counting windows.

use super::SearchArea;

impl SearchArea {
    /// The worst-case jumps of an optimal directional search. The area is always a rectangle, and
    /// the worst hint leaves at least half of its longest side.
    #[doc(hidden)]
    pub fn directional_lower_bound(&self) -> u32 {
        self.bounds().map_or(0, |all| all.longest_side().ilog2() + 1)
    }

    /// No warmer-colder strategy can guarantee a win in fewer jumps than this.
    pub(crate) fn warmer_colder_lower_bound(&self) -> u32 {
        let Some(all) = self.bounds() else { return 0 };
        // A bisector either crosses a line once, or contains the whole line and gives no
        // information.
        let longest_line = if self.outline().len() <= 2 { 1 } else { all.longest_side().into() };
        let windows = self.windows();
        (1..).find(|jumps| max_searchable(*jumps, longest_line) >= windows).unwrap_or(0)
    }
}

/// The maximum number of windows that `jumps` jumps can search, if no line holds more than
/// `longest_line`.
///
/// A jump resolves the window that it lands on, and splits the rest into a warmer part, a colder
/// part and a `SAME` line. Each part has one jump fewer.
pub const fn max_searchable(jumps: u32, longest_line: u64) -> u64 {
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
