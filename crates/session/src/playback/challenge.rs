//! The challenges that can be made from a game: practice, one for a friend, and a class test.

use super::{Challenge, Game, Mode, Setup};
use knight_core::game::{Bomb, Idea, Level, random_bomb};
use knight_core::strategy::{Strategy, play};

impl Setup {
    /// A class test is an evasive bomb with no aids. Each attempt at one has its own seed.
    pub fn is_class_test(&self) -> bool {
        self.challenge.no_aids && self.level.bomb() == Bomb::Evasive
    }

    /// This game's challenge before any jump: the level, the rules and the id. Attempts are stored
    /// under this key.
    pub fn unplayed(&self) -> Self {
        Self {
            mode: Mode::Play,
            has_numbers: self.has_numbers,
            challenge: self.challenge.clone(),
            is_obfuscated: true,
            ..Self::new(self.common_level())
        }
    }

    pub fn has_same_challenge(&self, other: &Self) -> bool {
        self.challenge == other.challenge
            && self.has_numbers == other.has_numbers
            && self.common_level() == other.common_level()
    }

    /// The level that everybody in this challenge plays.
    fn common_level(&self) -> Level {
        if self.is_class_test() { self.level.without_seed() } else { self.level }
    }
}

impl Game {
    /// A new game on this level for the visitor. A fixed bomb moves, since they may know where it was.
    pub fn practice(&self, seed: u32) -> Setup {
        let mut setup = self.in_mode(Mode::Play);
        if setup.level.bomb() != Bomb::Evasive {
            setup.level = random_bomb(setup.level, seed.into());
        }
        // A ladder level has no id, so that the visitor returns to the same attempt.
        setup.challenge.id = Idea::of(setup.level).is_none().then(|| new_id(seed));
        setup
    }

    /// A challenge with the same bomb. The visitor's own challenge keeps its id, so that a reply
    /// opens beside their attempt.
    pub fn friend_challenge(&self, seed: u32) -> Setup {
        let is_forwarded = self.setup.mode == Mode::Play && !self.setup.is_class_test();
        let mut setup = if is_forwarded { self.setup.unplayed() } else { self.in_mode(Mode::Play) };
        setup.challenge.id.get_or_insert_with(|| new_id(seed));
        setup
    }

    /// A new class test in this building. The turn limit is raised if it is too low to catch an
    /// evasive bomb.
    pub fn class_test(&self, seed: u32) -> Setup {
        let level = self.setup.level.evasive();
        let level = level.with_turns(level.turns().max(turns_needed(level))).unwrap_or(level);
        let challenge = Challenge { id: Some(new_id(seed)), no_aids: true };
        Setup { level, challenge, ..self.in_mode(Mode::Play) }
    }
}

/// The jumps that `best` takes against the evasive bomb, and at least the lower bound.
fn turns_needed(level: Level) -> u32 {
    let unlimited = level.with_turns(Level::MAX_TURNS).unwrap_or(level);
    let best = play(unlimited, Strategy::Best).map_or(0, |replay| replay.jumps().len() as u32);
    best.max(level.floor().jumps)
}

fn new_id(seed: u32) -> String {
    format!("{seed:08x}")
}
