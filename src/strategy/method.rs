use crate::game::Search;
use crate::grid::{Hint, Rectangle, Window};

/// How a strategy chooses its jumps.
///
/// It never sees the bomb, and the same hints always get the same jumps, natively and in wasm.
pub trait Method: Fork + Send + Sync {
    /// The jump that follows `hint`, which `search` has already heard. `None` is for a published
    /// program that crashes here.
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window>;

    /// What it had in mind when it chose its last jump.
    fn belief(&self) -> Belief {
        Belief::default()
    }
}

/// What a strategy itself believes, for drawing beside the true search area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Belief {
    /// The rows and columns that it will not jump past. They may lie outside the building.
    pub limits: Option<Rectangle>,
    /// The windows that it takes to be left.
    pub range: Option<Rectangle>,
    /// The point that it aims at or mirrors about, before any clamping to the building.
    pub target: Option<Window>,
    /// How many times it has marked a window in or out.
    pub marked: Option<u64>,
}

/// Cloning behind a `dyn`, so that a sweep can follow each hint with its own copy.
pub trait Fork {
    fn fork(&self) -> Box<dyn Method>;
}

impl<T: Method + Clone + 'static> Fork for T {
    fn fork(&self) -> Box<dyn Method> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Method> {
    fn clone(&self) -> Self {
        self.fork()
    }
}
