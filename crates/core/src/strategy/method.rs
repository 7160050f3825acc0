use dyn_clone::DynClone;

use crate::game::{Referee, Search};
use crate::grid::{Hint, Window};

/// How a strategy chooses its jumps. Implement it on a type that is `Clone` to try your own.
///
/// One value plays one game, and may keep any state. A [sweep](crate::sweep()) clones the value
/// wherever the hints differ, so the results are valid only if the method is deterministic.
///
/// ```
/// # use knight_core::*;
/// /// Tries the windows left, one by one.
/// #[derive(Clone)]
/// struct OneByOne;
///
/// impl Method for OneByOne {
///     fn next_jump(&mut self, _hint: Hint, search: &Search) -> Option<Window> {
///         search.area().iter().min()
///     }
/// }
///
/// let level = Level::official("ep1-a-lot-of-jumps")?;
/// let mut referee = Referee::new(level);
/// referee.play(&mut OneByOne);
/// assert_eq!(referee.replay().outcome(), Some(Outcome::Won));
/// assert!(sweep(level, OneByOne).worst() > Some(level.floor().jumps));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Method: DynClone + Send + Sync {
    /// Chooses the jump that follows `hint`. `search` already includes the hint, and its area is
    /// never empty.
    ///
    /// Returning `None` forfeits the game. A jump outside the building also loses.
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window>;
}

dyn_clone::clone_trait_object!(Method);

impl Referee {
    /// Lets `method` jump until the game is over, or until the referee waits to be
    /// [told](Self::tell) a hint. If the method gives up, the outcome is
    /// [`Silent`](crate::Outcome::Silent).
    pub fn play(&mut self, method: &mut impl Method) {
        while let Some(hint) = self.hint() {
            if method.next_jump(hint, self.search()).is_none_or(|to| self.jump(to).is_err()) {
                self.forfeit();
            }
        }
    }
}
