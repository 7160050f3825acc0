use dyn_clone::DynClone;

use crate::game::{Referee, Search};
use crate::grid::{Hint, Window};

/// How a strategy chooses its jumps. Implement it on a type that is `Clone` to try your own.
///
/// One value plays one game, and may remember what it likes. A [sweep](crate::sweep()) clones it
/// wherever the hints differ, so its figures hold only if the same hints always get the same jumps.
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
    /// The jump that follows `hint`, which `search` has already taken into account. Its area is
    /// never empty.
    ///
    /// `None` gives the game up. That loses it, and so does a jump outside the building.
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window>;
}

dyn_clone::clone_trait_object!(Method);

impl Referee {
    /// Lets `method` jump until the game is over, or until the referee waits to be
    /// [told](Self::tell) a hint. If it gives up, the outcome is [`Silent`](crate::Outcome::Silent).
    pub fn play(&mut self, method: &mut impl Method) {
        while let Some(hint) = self.hint() {
            if method.next_jump(hint, self.search()).is_none_or(|to| self.jump(to).is_err()) {
                self.forfeit();
            }
        }
    }
}
