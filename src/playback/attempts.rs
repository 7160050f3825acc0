//! What a visitor has played and seen, from which it follows whether a win had help.

use std::rc::Rc;

use super::{Game, Mode, Setup};
use crate::game::{Bomb, Idea, Level, random_bomb};
use crate::grid::{Building, Window};

/// How many of the bombs that were on show are remembered.
const MOST_SEEN: usize = 200;

/// A random bomb is drawn up to so many times, until it is one that the visitor does not know.
const MOST_DRAWS: u64 = 50;

/// The visitor's game on one level, with one bomb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The latest try.
    pub setup: Setup,
    /// The shortest win without help.
    pub best: Option<Vec<Window>>,
    /// Whether it was sent or received, or is a level of the ladder. The bomb of any other was drawn
    /// here, so a link can have the same one only by chance.
    pub is_challenge: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Attempts {
    attempts: Vec<Rc<Attempt>>,
    /// The bombs that were on show and that a challenge may hide, the latest last.
    seen: Vec<(Building, Window)>,
}

impl Attempts {
    pub fn get(&self, level: Level) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.setup.level == level).map(Rc::as_ref)
    }

    pub fn insert(&mut self, attempt: Attempt) {
        self.remove(attempt.setup.level);
        self.attempts.push(attempt.into());
    }

    pub fn seen(&self) -> &[(Building, Window)] {
        &self.seen
    }

    /// Remembers that the bomb of this level has been on show.
    pub fn see(&mut self, level: Level) {
        if let Bomb::At(bomb) = level.bomb() {
            self.see_bomb(level.building(), bomb);
        }
    }

    pub fn see_bomb(&mut self, building: Building, bomb: Window) {
        if !self.seen.contains(&(building, bomb)) {
            self.seen.push((building, bomb));
        }
        if self.seen.len() > MOST_SEEN {
            self.seen.remove(0);
        }
    }

    /// The game that somebody's link opens. `playing` is the game that the visitor was last in.
    pub fn receive(&mut self, link: &Game, playing: &Game) -> Setup {
        let setup = link.setup();
        let level = setup.level;
        if setup.mode != Mode::Play {
            self.see(level);
            return setup.clone();
        }
        if let Some(jumps) = &setup.jumps {
            if self.get(level).is_some_and(|attempt| attempt.has_made(jumps)) {
                return self.resume(setup);
            }
            self.see(level);
            return Setup { is_borrowed: true, ..setup.clone() };
        }
        let is_under_way = playing.setup.level == level && playing.is_bomb_hidden();
        match self.get(level).filter(|attempt| attempt.is_challenge || is_under_way) {
            Some(attempt) => self.insert(Attempt { is_challenge: true, ..attempt.clone() }),
            None => self.insert(Attempt { setup: setup.clone(), best: None, is_challenge: true }),
        }
        self.resume(setup)
    }

    /// Takes note that the visitor may pass this game on, so that a link to it may come back.
    pub fn send(&mut self, game: &Game) {
        let level = game.setup.level;
        match self.get(level).filter(|_| game.setup.mode == Mode::Play) {
            Some(attempt) => self.insert(Attempt { is_challenge: true, ..attempt.clone() }),
            None => self.see(game.in_mode(Mode::Play).level),
        }
    }

    /// A game in play mode as the visitor's attempt at it stands, if there is one.
    pub fn resume(&self, setup: &Setup) -> Setup {
        let own = self.get(setup.level).filter(|_| setup.mode == Mode::Play && !setup.is_borrowed);
        let Some(Attempt { setup: own, .. }) = own else { return setup.clone() };
        Setup { jumps: own.jumps.clone(), is_helped: own.is_helped, ..setup.clone() }
    }

    /// The visitor's shortest win without help, on the level of this game.
    pub fn best(&self, setup: &Setup) -> Option<Setup> {
        let jumps = Some(self.get(setup.level)?.best.clone()?);
        Some(Setup { jumps, is_helped: false, is_borrowed: false, ..setup.clone() })
    }

    /// A game to play on a level that the visitor chose. A fixed bomb is drawn anew, since they may
    /// know the last one. A challenge against the evasive bomb goes on as it stands.
    pub fn start(&mut self, setup: &Setup, seed: u64) -> Setup {
        let mut setup = setup.clone();
        if setup.level.bomb() != Bomb::Evasive {
            let is_challenge = |level| self.get(level).is_some_and(|attempt| attempt.is_challenge);
            let mut draws = (0..MOST_DRAWS).map(|draw| random_bomb(setup.level, seed + draw));
            let unknown = draws.find(|level| !self.knows_bomb(*level) && !is_challenge(*level));
            setup.level = unknown.unwrap_or(setup.level);
        }
        if self.get(setup.level).is_some_and(|attempt| !attempt.is_challenge) {
            self.remove(setup.level);
        }
        self.resume(&setup)
    }

    /// Keeps a game in play mode as the latest try at its level, and says whether it had help.
    pub fn keep(&mut self, game: &Game) -> bool {
        let mut setup = game.setup.clone();
        if setup.mode != Mode::Play || setup.is_borrowed {
            return setup.is_helped;
        }
        let level = setup.level;
        let before = self.get(level);
        // What the visitor learns after a game has ended is no help to it.
        let had_ended = game.replay.outcome().is_some()
            && before
                .is_none_or(|before| [&before.setup.jumps, &before.best].contains(&&setup.jumps));
        let knows_more = before.is_some_and(|before| {
            before.setup.is_helped || !jumps_of(&setup).starts_with(jumps_of(&before.setup))
        });
        let is_fixed = bomb_of(level).is_some();
        setup.is_helped |= is_fixed && !had_ended && (knows_more || self.knows_bomb(level));

        let is_helped = setup.is_helped;
        let mut best = before.and_then(|before| before.best.clone());
        let is_shorter = best.as_ref().is_none_or(|best| game.last_step() < best.len());
        if game.score().is_some() && !is_helped && is_shorter {
            best.clone_from(&setup.jumps);
        }
        let is_challenge =
            before.is_some_and(|before| before.is_challenge) || Idea::of(level).is_some();
        self.insert(Attempt { setup: Setup { beat: None, ..setup }, best, is_challenge });
        is_helped
    }

    /// Whether the visitor has seen this level's bomb, or has had hints of it in a challenge that
    /// differs in no more than its turns or its kind of hint.
    fn knows_bomb(&self, level: Level) -> bool {
        let Some(bomb) = bomb_of(level) else { return false };
        let gave_hints = |attempt: &Rc<Attempt>| {
            let other = attempt.setup.level;
            let is_alike =
                other != level && other.start() == level.start() && bomb_of(other) == Some(bomb);
            is_alike
                && attempt.is_challenge
                && (attempt.setup.jumps.is_some() || attempt.setup.is_helped)
        };
        self.seen.contains(&bomb) || self.attempts.iter().any(gave_hints)
    }

    fn remove(&mut self, level: Level) {
        self.attempts.retain(|attempt| attempt.setup.level != level);
    }
}

impl Attempt {
    /// Whether its latest try or its best win began with these jumps.
    fn has_made(&self, jumps: &[Window]) -> bool {
        [&self.setup.jumps, &self.best].into_iter().flatten().any(|own| own.starts_with(jumps))
    }
}

fn jumps_of(setup: &Setup) -> &[Window] {
    setup.jumps.as_deref().unwrap_or_default()
}

fn bomb_of(level: Level) -> Option<(Building, Window)> {
    let Bomb::At(window) = level.bomb() else { return None };
    Some((level.building(), window))
}
