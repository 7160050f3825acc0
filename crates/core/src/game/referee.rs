use super::{Answer, Bomb, HintError, Level, Outcome, Replay, Search};
use crate::area::SearchArea;
use crate::grid::{Hint, Variant, Window};

/// Runs one game: gives the hints, takes the jumps, and keeps the [`Replay`].
///
/// ```
/// # use knight_core::*;
/// let mut referee = Referee::new(Level::official("ep1-a-lot-of-jumps")?);
/// assert_eq!(referee.hint(), Some(Hint::DownRight));
/// referee.jump(Window::new(3, 5))?;
/// assert_eq!(referee.hint(), Some(Hint::Down));
/// referee.jump(Window::new(3, 7))?;
/// assert_eq!(referee.replay().outcome(), Some(Outcome::Won));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    search: Search,
    replay: Replay,
}

/// Why the referee rejected a jump. A jump outside is not an error: it loses the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JumpError {
    /// The game has been won or lost.
    GameOver,
    /// The bomb is unknown, and the referee is waiting for [`Referee::tell`].
    HintDue,
}

impl std::error::Error for JumpError {}

impl Referee {
    /// Starts a game.
    pub fn new(level: Level) -> Self {
        let mut referee = Self {
            search: Search::opening(level),
            replay: Replay { level, hints: Vec::new(), jumps: Vec::new(), outcome: None },
        };
        referee.generate_answer();
        referee
    }

    /// The hint for the next jump. Returns `None` once the game is over, and while the referee
    /// waits to be [told](Self::tell).
    pub fn hint(&self) -> Option<Hint> {
        let Replay { hints, jumps, outcome, .. } = &self.replay;
        hints.get(jumps.len()).copied().filter(|_| outcome.is_none())
    }

    /// Plays a turn. Landing on the bomb wins, on the last turn too, and jumping outside loses.
    pub fn jump(&mut self, to: Window) -> Result<(), JumpError> {
        if self.hint().is_none() {
            return Err(if self.awaits_answer() {
                JumpError::HintDue
            } else {
                JumpError::GameOver
            });
        }
        self.replay.jumps.push(to);
        if self.search.building().contains(to) {
            self.search.jump(to);
            self.generate_answer();
        } else {
            self.replay.outcome = Some(Outcome::Outside);
        }
        Ok(())
    }

    /// Supplies the next hint in a game whose bomb is [unknown](Bomb::Unknown). The referee
    /// supplies the opening `UNKNOWN` itself. An error leaves the game unchanged.
    ///
    /// ```
    /// # use knight_core::*;
    /// let mut referee = Referee::new(Level::official("ep1-tower")?.with_bomb(Bomb::Unknown)?);
    /// assert!(referee.tell(Hint::Left).is_err());
    /// referee.tell(Hint::Up)?;
    /// referee.jump(Window::new(0, 0))?;
    /// referee.tell_found()?;
    /// assert_eq!(referee.replay().bomb(), Some(Window::new(0, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tell(&mut self, hint: Hint) -> Result<(), HintError> {
        self.answer(Answer::Hint(hint))
    }

    /// Says that the knight has landed on an [unknown](Bomb::Unknown) bomb.
    pub fn tell_found(&mut self) -> Result<(), HintError> {
        self.answer(Answer::Found)
    }

    /// Ends an unfinished game as [`Outcome::Silent`].
    pub fn forfeit(&mut self) {
        self.replay.outcome.get_or_insert(Outcome::Silent);
    }

    /// The windows that agree with every hint so far.
    pub fn search_area(&self) -> &SearchArea {
        self.search.area()
    }

    /// The game so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    #[doc(hidden)]
    pub fn search(&self) -> &Search {
        &self.search
    }

    #[doc(hidden)]
    pub fn awaits_answer(&self) -> bool {
        self.replay.outcome.is_none() && self.hint().is_none()
    }

    #[doc(hidden)]
    pub fn answer(&mut self, answer: Answer) -> Result<(), HintError> {
        if !self.awaits_answer() {
            return Err(HintError::NotDue);
        }
        match answer {
            Answer::Found => {
                self.search.mark_found()?;
                self.replay.outcome = Some(Outcome::Won);
            }
            Answer::Hint(hint) => {
                self.search.apply_hint(hint)?;
                self.replay.hints.push(hint);
                if self.replay.jumps.len() == self.replay.level.turns as usize {
                    self.replay.outcome = Some(Outcome::OutOfTurns);
                }
            }
        }
        Ok(())
    }

    fn generate_answer(&mut self) {
        let Level { variant, bomb, seed, .. } = self.replay.level;
        let hint = match bomb {
            _ if variant == Variant::WarmerColder && self.replay.jumps.is_empty() => {
                Some(Hint::Unknown)
            }
            Bomb::At(window) => self.search.hint_from(window),
            Bomb::Evasive => match seed {
                Some(seed) => self.search.seeded_evasive_hint(seed, self.replay.jumps.len()),
                None => self.search.evasive_hint(),
            },
            Bomb::Unknown => return,
        };
        let result = self.answer(hint.map_or(Answer::Found, Answer::Hint));
        debug_assert_eq!(result, Ok(()), "a bomb never contradicts itself");
    }
}
