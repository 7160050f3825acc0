//! The visitor's attempt at each challenge. Attempts are independent of each other.

use std::rc::Rc;

use super::{Game, Mode, Setup};
use knight_core::game::Idea;
use knight_core::grid::Window;

/// The visitor's games in one challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The latest try. In a class test, the level carries the attempt's seed.
    pub setup: Setup,
    /// The shortest win without help.
    pub best: Option<Vec<Window>>,
    /// Whether the game was sent or received, or is a ladder level. Other attempts are practice,
    /// and must never evict challenges from browser storage.
    pub is_challenge: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Attempts(Vec<Rc<Attempt>>);

impl Attempts {
    /// The attempt at the challenge that this game belongs to.
    pub fn get(&self, game: &Setup) -> Option<&Attempt> {
        self.0.iter().find(|attempt| attempt.setup.has_same_challenge(game)).map(Rc::as_ref)
    }

    pub fn insert(&mut self, attempt: Attempt) {
        self.0.retain(|other| !other.setup.has_same_challenge(&attempt.setup));
        self.0.push(attempt.into());
    }

    /// The game that a shared link opens. A first attempt at a class test uses `seed`.
    pub fn open(&self, link: &Setup, seed: u32) -> Setup {
        if link.mode != Mode::Play {
            return link.clone();
        }
        let attempt = self.get(link);
        let has_jumps = link.jumps.is_some();
        if has_jumps && !attempt.is_some_and(|attempt| attempt.has_played(link)) {
            return Setup { from_shared_link: true, ..link.clone() };
        }
        if attempt.is_none() && link.is_class_test() {
            return Setup { level: link.level.with_seed(seed), ..link.clone() };
        }
        self.resume(link)
    }

    /// The latest try at this game's challenge, or else the game itself.
    pub fn resume(&self, game: &Setup) -> Setup {
        match self.get(game) {
            Some(attempt) if is_own(game) => Setup { beat: game.beat, ..attempt.setup.clone() },
            _ => game.clone(),
        }
    }

    /// The shortest win without help in this game's challenge.
    pub fn best(&self, game: &Setup) -> Option<Setup> {
        let attempt = self.get(game)?;
        let jumps = Some(attempt.best.clone()?);
        Some(Setup { jumps, is_helped: false, beat: game.beat, ..attempt.setup.clone() })
    }

    /// Records the visitor's own game as the latest try at its challenge. `is_shared` means that
    /// the game was sent or received. A game with another pupil's seed never replaces the visitor's
    /// own.
    pub fn record(&mut self, game: &Game, is_shared: bool) {
        let setup = game.setup();
        let previous = self.get(setup);
        if !is_own(setup) || previous.is_some_and(|attempt| attempt.setup.level != setup.level) {
            return;
        }
        let is_challenge = is_shared
            || previous.is_some_and(|attempt| attempt.is_challenge)
            || Idea::of(setup.level).is_some();
        let mut best = previous.and_then(|attempt| attempt.best.clone());
        let is_shorter = best.as_ref().is_none_or(|best| game.last_step() < best.len());
        if is_shorter && game.score().is_some_and(|score| !score.is_helped) {
            best.clone_from(&setup.jumps);
        }
        self.insert(Attempt { setup: Setup { beat: None, ..setup.clone() }, best, is_challenge });
    }
}

impl Attempt {
    /// Whether the latest try or the best win starts with this game's jumps.
    fn has_played(&self, game: &Setup) -> bool {
        let jumps = game.jumps.as_deref().unwrap_or_default();
        let mut tries = [&self.setup.jumps, &self.best].into_iter().flatten();
        self.setup.level == game.level && tries.any(|own| own.starts_with(jumps))
    }
}

fn is_own(game: &Setup) -> bool {
    game.mode == Mode::Play && !game.from_shared_link
}
