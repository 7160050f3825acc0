//! The hidden tests that CodinGame's Submit runs, as its players worked them out from public replays
//! and from probes. CodinGame has not confirmed any of it.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::Verdict;
use knight_core::game::{Bomb, Level};
use knight_core::grid::Variant::{self, Directional, WarmerColder};
use knight_core::grid::{Building, Window};

/// The values that a number may have. [`ANY`] is cut down to the building.
type Range = RangeInclusive<i32>;

const ANY: Range = 0..=i32::MAX;

#[derive(Debug)]
pub struct Validator {
    /// The slug of the visible test with the same name.
    pub slug: &'static str,
    variant: Variant,
    size: [Range; 2],
    turns: u32,
    start: [Range; 2],
    bomb: [Range; 2],
    /// Whether its bomb moves after each jump, at random among the windows left.
    is_evasive: bool,
    /// How many games simulate this validator: 1 if players have recorded its exact game.
    games: u32,
}

#[rustfmt::skip]
static VALIDATORS: [Validator; 15] = [
    // slug, size, turns, start, bomb
    recorded("ep1-a-lot-of-jumps", [4, 9], 40, [2, 4], [3, 8]),
    recorded("ep1-less-jumps", [25, 33], 50, [22, 29], [0, 1]),
    recorded("ep1-lesser-jumps", [40, 61], 32, [38, 38], [6, 6]),
    recorded("ep1-tower", [1, 79], 6, [0, 77], [0, 42]),
    recorded("ep1-correct-cutting", [50, 50], 6, [49, 49], [27, 27]),
    evasive("ep1-evasive", [101, 101], 7, at([5, 99])),
    evasive("ep1-not-there", [9998, 9998], 14, [ANY, ANY]),
    // These two change between runs. The ranges are our own, around the visible tests' buildings.
    Validator { size: [4..=6, 14..=18], games: 20, ..sampled("ep2-a-lot-of-jumps", [0, 0], 80, [ANY, ANY], [ANY, ANY]) },
    Validator { size: [16..=20, 30..=34], games: 20, ..sampled("ep2-less-jumps", [0, 0], 45, [ANY, ANY], [ANY, ANY]) },
    sampled("ep2-tower", [1, 100], 12, at([0, 1]), [ANY, ANY]),
    sampled("ep2-lesser-jumps", [15, 15], 12, at([2, 6]), [ANY, ANY]),
    sampled("ep2-exact-nb-of-jumps", [24, 24], 15, at([22, 14]), [ANY, ANY]),
    sampled("ep2-more-windows", [50, 50], 16, at([17, 29]), [ANY, ANY]),
    sampled("ep2-a-lot-of-windows", [1000, 1000], 27, at([501, 501]), [500..=749, ANY]),
    Validator { games: 60, ..sampled("ep2-so-many-windows", [8000, 8000], 31, [3196..=3203, ANY], [0..=0, 2..=3]) },
];

impl Validator {
    pub fn all(variant: Variant) -> impl Iterator<Item = &'static Self> {
        VALIDATORS.iter().filter(move |validator| validator.variant == variant)
    }

    /// Whether the validator's exact game is known.
    pub fn is_recorded(&self) -> bool {
        self.games == 1
    }

    /// Whether the building's size is an estimate.
    pub fn is_size_unknown(&self) -> bool {
        self.size[0].start() != self.size[0].end()
    }

    /// Distinct games that match what is known of the validator, sampled uniformly with a fixed seed.
    pub fn games(&self) -> Vec<Level> {
        let mut random = Rng::with_seed(self.turns.into());
        let mut games = Vec::new();
        // A small building has few games, so the draws are limited too.
        for game in (0..20 * self.games).filter_map(|_| self.draw(&mut random)) {
            if games.len() < self.games as usize && !games.contains(&game) {
                games.push(game);
            }
        }
        games
    }

    /// A bomb that moves at random plays like a fixed one, except that it is never hit by luck.
    pub fn would_dodge(&self, verdict: &Verdict) -> bool {
        let was_luck =
            || verdict.replay.searches().last().is_some_and(|last| last.area().windows() > 1);
        self.is_evasive && verdict.is_won() && was_luck()
    }

    fn draw(&self, random: &mut Rng) -> Option<Level> {
        // Never draw a `usize`: its width differs in wasm, which would change the sample.
        let [width, height] = self.size.clone().map(|side| random.i32(side));
        let mut window = |[x, y]: &[Range; 2]| {
            let mut within = |range: &Range, side: i32| {
                random.i32(*range.start()..=(side - 1).min(*range.end()))
            };
            Window::new(within(x, width), within(y, height))
        };
        let building = Building::new(width as u32, height as u32).ok()?;
        let level = Level::new(self.variant, building, window(&self.start)).ok()?;
        level.with_turns(self.turns).ok()?.with_bomb(Bomb::At(window(&self.bomb))).ok()
    }
}

const fn at([x, y]: [i32; 2]) -> [Range; 2] {
    [x..=x, y..=y]
}

const fn sampled(
    slug: &'static str,
    size: [i32; 2],
    turns: u32,
    start: [Range; 2],
    bomb: [Range; 2],
) -> Validator {
    Validator {
        slug,
        variant: WarmerColder,
        size: at(size),
        turns,
        start,
        bomb,
        is_evasive: false,
        games: 100,
    }
}

const fn recorded(
    slug: &'static str,
    size: [i32; 2],
    turns: u32,
    start: [i32; 2],
    bomb: [i32; 2],
) -> Validator {
    Validator { variant: Directional, games: 1, ..sampled(slug, size, turns, at(start), at(bomb)) }
}

const fn evasive(slug: &'static str, size: [i32; 2], turns: u32, start: [Range; 2]) -> Validator {
    Validator {
        variant: Directional,
        is_evasive: true,
        ..sampled(slug, size, turns, start, [ANY, ANY])
    }
}
