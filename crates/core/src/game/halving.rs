use super::Search;
use crate::grid::Variant;

impl Search {
    /// The windows left now and after each further jump, down to one, if every jump halved perfectly.
    ///
    /// A warmer-colder hint halves the windows. A directional hint halves both the columns and the
    /// rows, so it leaves a quarter until one side is down to a single line.
    #[doc(hidden)]
    pub fn perfect_halving(&self) -> Vec<u64> {
        let all = self.area().windows();
        let (columns, rows) = match (self.variant(), self.area().bounds()) {
            (Variant::Directional, Some(area)) => (area.width().into(), area.height().into()),
            _ => (all, 1),
        };
        let halved = |side: u64, jumps: u32| (side >> jumps).max(1);
        let jumps = 0..=columns.max(rows).ilog2();
        jumps.map(|jumps| all.min(halved(columns, jumps) * halved(rows, jumps))).collect()
    }
}
