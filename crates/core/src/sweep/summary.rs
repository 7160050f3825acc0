use crate::grid::Window;

/// How a strategy did against a set of bombs.
///
/// The worst case, the mean and the histogram cover only the games that were won, so check
/// [`lost`](Self::lost) first. To see how long the lost games would take, give the level more
/// turns.
// A summary does not depend on the order of the bombs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    histogram: Vec<u64>,
    lost: u64,
    /// The most jumps that reached a bomb, and the first such bomb by column and then row.
    slowest: Option<(u32, Window)>,
    first_lost: Option<Window>,
}

impl Summary {
    /// How many bombs were reached or lost.
    pub fn bombs(&self) -> u64 {
        self.histogram.iter().sum::<u64>() + self.lost
    }

    /// How many bombs were not reached, because the strategy jumped outside, gave up or ran out of
    /// turns.
    pub fn lost(&self) -> u64 {
        self.lost
    }

    /// How many bombs were reached in each number of jumps, from zero to [`Self::worst`].
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// The maximum jumps to reach a bomb, or `None` if no bomb was reached.
    pub fn worst(&self) -> Option<u32> {
        self.slowest.map(|(jumps, _)| jumps)
    }

    /// A bomb that took [`Self::worst`] jumps.
    pub fn worst_bomb(&self) -> Option<Window> {
        self.slowest.map(|(_, bomb)| bomb)
    }

    /// A bomb that was lost.
    pub fn lost_bomb(&self) -> Option<Window> {
        self.first_lost
    }

    /// The mean jumps over the bombs that were reached, if any was.
    pub fn mean(&self) -> Option<f64> {
        let jumps: u64 = (0..).zip(&self.histogram).map(|(jumps, bombs)| jumps * bombs).sum();
        let reached = self.bombs() - self.lost;
        (reached > 0).then(|| jumps as f64 / reached as f64)
    }

    /// Counts a bomb, with the jumps that reached it or `None` if it was lost.
    #[doc(hidden)]
    pub fn record(&mut self, bomb: Window, jumps: Option<u32>) {
        match jumps {
            Some(jumps) => self.add_reached(jumps, 1, Some(bomb)),
            None => self.add_lost(1, bomb),
        }
    }

    /// Combines the summaries of two disjoint sets of bombs.
    #[doc(hidden)]
    pub fn merge(mut self, other: Self) -> Self {
        for (jumps, &bombs) in (0..).zip(&other.histogram) {
            self.add_reached(
                jumps,
                bombs,
                other.worst_bomb().filter(|_| other.worst() == Some(jumps)),
            );
        }
        if let Some(bomb) = other.first_lost {
            self.add_lost(other.lost, bomb);
        }
        self
    }

    fn add_reached(&mut self, jumps: u32, bombs: u64, example: Option<Window>) {
        if self.histogram.len() <= jumps as usize {
            self.histogram.resize(jumps as usize + 1, 0);
        }
        self.histogram[jumps as usize] += bombs;
        if let Some(bomb) = example
            && self.slowest.is_none_or(|(max_jumps, first)| (jumps, first) > (max_jumps, bomb))
        {
            self.slowest = Some((jumps, bomb));
        }
    }

    fn add_lost(&mut self, bombs: u64, example: Window) {
        self.lost += bombs;
        self.first_lost = Some(self.first_lost.map_or(example, |first| first.min(example)));
    }
}
