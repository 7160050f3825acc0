//! A strategy against every bomb, by walking its decision tree.
//!
//! Bombs that have given the same hints have seen the same jumps, so each jump is chosen once for
//! all of them. Which bombs give which hint comes from the referee's own [`Search`], which a
//! strategy can only read.

use super::Summary;
use crate::game::{Level, Search};
use crate::grid::{Hint, Window};
use crate::strategy::{Method, SolverError, Strategy};

/// Plays `method` against a bomb behind every window but the start, within the level's turns. The
/// level's own bomb is ignored.
///
/// Runs on the calling thread. Bombs that have given the same hints are played as one game, so a
/// method that halves the area is called about once or twice per bomb.
pub fn sweep(level: Level, method: impl Method + 'static) -> Summary {
    Sweep::of_method(level, Box::new(method), None).finish()
}

impl Strategy {
    /// Runs [`sweep()`] with this strategy. Fails if the strategy cannot play the level.
    ///
    /// ```
    /// # use knight_core::*;
    /// let summary = Strategy::Best.sweep(Level::official("ep2-tower")?)?;
    /// assert_eq!((summary.bombs(), summary.lost(), summary.worst()), (99, 0, Some(7)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sweep(self, level: Level) -> Result<Summary, SolverError> {
        Ok(Sweep::new(level, self)?.finish())
    }
}

/// A sweep in progress. Work happens only in [`Self::advance`], so dropping the sweep cancels it.
pub struct Sweep {
    turns: u32,
    bombs: u64,
    is_sampled: bool,
    /// A stack, so the tree is walked depth first with little memory.
    branches: Vec<Branch>,
    /// Lost bombs that are still to be reported. One jump outside can lose billions.
    losses: Option<Box<dyn Iterator<Item = Window> + Send>>,
    summary: Summary,
}

/// The bombs that have given the same hints so far.
struct Branch {
    /// Already includes `hint`.
    search: Search,
    hint: Hint,
    jumps: u32,
    method: Box<dyn Method>,
    /// The bombs to follow, or `None` for the whole search area.
    sample: Option<Vec<Window>>,
}

impl Sweep {
    /// `strategy` against a bomb behind every window but the start. The level's bomb is ignored.
    pub fn new(level: Level, strategy: Strategy) -> Result<Self, SolverError> {
        Self::of_built_in(level, strategy, None)
    }

    pub fn is_finished(&self) -> bool {
        self.branches.is_empty() && self.losses.is_none()
    }

    /// Takes up to `steps` steps, each of which chooses a jump or reports a lost bomb. `report` gets
    /// each bomb once, with the jumps that reached it, or `None` if it was lost.
    pub fn advance(&mut self, steps: u32, mut report: impl FnMut(Window, Option<u32>)) {
        for _ in 0..steps {
            let (bomb, jumps) = if let Some(losses) = &mut self.losses {
                let Some(bomb) = losses.next() else {
                    self.losses = None;
                    continue;
                };
                (bomb, None)
            } else {
                let Some(branch) = self.branches.pop() else { return };
                let jumps = branch.jumps + 1;
                let Some(bomb) = self.follow(branch) else { continue };
                (bomb, Some(jumps))
            };
            self.summary.record(bomb, jumps);
            report(bomb, jumps);
        }
    }

    /// Runs to the end.
    pub fn finish(mut self) -> Summary {
        while !self.is_finished() {
            self.advance(u32::MAX, |_, _| {});
        }
        self.summary
    }

    /// Splits the remaining work into about `count` sweeps, for running in parallel. Their
    /// summaries [merge](Summary::merge) into the summary of the whole. Bombs that are reached
    /// while splitting are counted but not reported.
    pub fn divide(mut self, count: usize) -> Vec<Self> {
        // Breadth first, so that the parts are of about equal size. A strategy that hardly ever
        // splits its bombs gives fewer parts.
        for _ in 0..4 * count {
            if self.branches.len() >= count || self.branches.is_empty() || self.losses.is_some() {
                break;
            }
            self.branches.rotate_left(1);
            self.advance(1, |_, _| {});
        }
        let branches = std::mem::take(&mut self.branches);
        let part = |branch| Self {
            branches: vec![branch],
            ..Self::idle(self.turns, self.bombs, self.is_sampled)
        };
        let mut parts: Vec<_> = branches.into_iter().map(part).collect();
        parts.push(self);
        parts
    }

    fn of_built_in(
        level: Level,
        strategy: Strategy,
        sample: Option<Vec<Window>>,
    ) -> Result<Self, SolverError> {
        strategy.check(level.variant(), level.building())?;
        Ok(Self::of_method(level, strategy.method(level.variant(), level.building()), sample))
    }

    fn of_method(level: Level, method: Box<dyn Method>, sample: Option<Vec<Window>>) -> Self {
        let all = level.building().windows() - 1;
        let bombs = sample.as_ref().map_or(all, |sample| sample.len() as u64);
        let mut sweep = Self::idle(level.turns(), bombs, sample.is_some());
        sweep.branch_out(&Search::opening(level), 0, method, sample.as_deref());
        sweep
    }

    fn idle(turns: u32, bombs: u64, is_sampled: bool) -> Self {
        let summary = Summary::default();
        Self { turns, bombs, is_sampled, branches: Vec::new(), losses: None, summary }
    }

    /// Makes the branch's next jump. Returns the bomb that the jump lands on, if any.
    fn follow(&mut self, branch: Branch) -> Option<Window> {
        let Branch { mut search, hint, jumps, mut method, sample } = branch;
        let jump = if jumps < self.turns { method.next_jump(hint, &search) } else { None };
        let Some(to) = jump.filter(|to| search.building().contains(*to)) else {
            self.losses = Some(match sample {
                Some(bombs) => Box::new(bombs.into_iter()),
                None => Box::new(search.area().clone().into_windows()),
            });
            return None;
        };
        search.jump(to);
        let (lands, is_alone) = match &sample {
            Some(bombs) => (bombs.contains(&to), bombs.len() == 1),
            None => (search.area().contains(to), search.area().windows() == 1),
        };
        if !(lands && is_alone) {
            self.branch_out(&search, jumps + 1, method, sample.as_deref());
        }
        lands.then_some(to)
    }

    /// Adds a branch for each hint that some bomb gives now.
    fn branch_out(
        &mut self,
        search: &Search,
        jumps: u32,
        method: Box<dyn Method>,
        sample: Option<&[Window]>,
    ) {
        let mut answers = search.allowed_hints().iter().filter_map(|&hint| {
            let gives_hint = |bomb: &Window| search.hint_from(*bomb) == Some(hint);
            let sample = sample.map(|bombs| bombs.iter().copied().filter(gives_hint).collect());
            let is_followed = !sample.as_ref().is_some_and(Vec::is_empty);
            Some((is_followed.then(|| search.after(hint))??, hint, sample))
        });
        // The first branch takes ownership of the method, so a branch that does not fork clones
        // nothing.
        let Some(first) = answers.next() else { return };
        let mut add = |(search, hint, sample), method| {
            self.branches.push(Branch { search, hint, jumps, method, sample });
        };
        answers.for_each(|answer| add(answer, method.clone()));
        add(first, method);
    }
}

impl Sweep {
    /// The maximum sample size, since the whole sample is held in memory.
    pub const MAX_SAMPLE: u32 = 10_000_000;

    /// `strategy` against a [sample](super::sample()) of `count` bombs,
    /// or against every bomb if the level has no more than that.
    pub fn sampled(level: Level, strategy: Strategy, count: u32) -> Result<Self, SolverError> {
        Self::of_built_in(level, strategy, super::sample(level, count.min(Self::MAX_SAMPLE)))
    }

    /// `best` against every remaining bomb of another player's game. `search` already includes
    /// `hint`, and jumps are counted from there.
    pub fn taking_over(search: Search, hint: Hint, turns: u32) -> Self {
        let method = Strategy::Best.method(search.variant(), search.building());
        let bombs = search.area().windows();
        let branches = vec![Branch { search, hint, jumps: 0, method, sample: None }];
        Self { branches, ..Self::idle(turns, bombs, false) }
    }

    /// How many bombs the finished summary will have.
    pub fn bombs(&self) -> u64 {
        self.bombs
    }

    /// Whether the bombs are only a sample.
    pub fn is_sampled(&self) -> bool {
        self.is_sampled
    }

    /// The results so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}
