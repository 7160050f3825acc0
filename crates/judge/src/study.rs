//! A few further games, with the bot's values recorded, which show its habits.
//!
//! The official bombs mostly lie beside a wall, where many faults look alike. These lie in the open.

use super::{Hunt, Verdict};
use knight_core::game::{Bomb, Level};
use knight_core::grid::{Building, Variant, Window};

/// The size, the start and the bomb. The two sides differ, so that no variable fits both axes.
#[rustfmt::skip]
const GAMES: [[(i32, i32); 3]; 6] = [
    [(101, 77), (47, 40), (68, 23)],
    [(101, 77), (47, 40), (29, 55)],
    [(101, 77), (47, 40), (58, 49)],
    [(60, 91), (41, 20), (22, 38)],
    [(60, 91), (41, 20), (37, 66)],
    [(60, 91), (41, 20), (17, 11)],
];

/// So many games with values are enough to tell a bot's limits.
const ENOUGH_GAMES: usize = 4;

/// So many losses of hunts are played again, since a hunt records no values.
const MOST_REPEATS: usize = 3;

#[derive(Clone, Debug)]
pub struct Study {
    levels: Vec<Level>,
    has_loss: bool,
    pub verdicts: Vec<Verdict>,
}

impl Study {
    /// For a bot that has played these.
    pub fn after(hunts: &[Hunt]) -> Self {
        let games: Vec<_> = hunts.iter().filter_map(Hunt::worst_game).collect();
        let losses: Vec<_> = games.iter().filter(|game| game.is_own_loss()).collect();
        let is_wanted = match &losses[..] {
            [] => hunts.iter().filter(|hunt| hunt.is_one_game()).count() < ENOUGH_GAMES,
            losses => losses.iter().any(|loss| loss.tells_of_the_search()),
        };
        let hunted =
            hunts.iter().filter(|hunt| !hunt.is_one_game()).filter_map(Hunt::simplest_loss);
        let repeats = hunted.filter(|loss| loss.is_own_loss() && !loss.has_hung).take(MOST_REPEATS);
        let variant = games.first().filter(|_| is_wanted).map(|game| game.replay.level().variant());
        let own = variant
            .into_iter()
            .flat_map(|variant| GAMES.iter().filter_map(move |game| level(variant, game)));
        let levels =
            own.chain(repeats.filter(|_| is_wanted).map(|loss| loss.replay.level())).collect();
        Self { levels, has_loss: !losses.is_empty(), verdicts: Vec::new() }
    }

    /// It ends once the bot hangs. A bot that lost nothing plays only if it turns out to have values.
    pub fn levels_left(&self) -> &[Level] {
        let left = &self.levels[self.verdicts.len()..];
        match self.verdicts.last() {
            Some(last) if last.has_hung => &[],
            Some(last) if !self.has_loss && !last.recording().has_values() => &[],
            None => &left[..left.len().min(1)],
            Some(_) => left,
        }
    }
}

impl Verdict {
    /// Whether more games could explain it. None can explain a bot that prints no jumps.
    fn tells_of_the_search(&self) -> bool {
        let tells = |mistake: &super::Mistake| {
            mistake.is_of_the_search() || mistake.is_overwork() || self.replay.jumps().len() > 1
        };
        !self.is_of_other_variant() && self.mistake.as_ref().is_none_or(tells)
    }
}

fn level(variant: Variant, [size, start, bomb]: &[(i32, i32); 3]) -> Option<Level> {
    let window = |&(x, y)| Window::new(x, y);
    // A sound search has a few of these to spare, and one that wastes every other jump runs out.
    let turns = if variant == Variant::Directional { 8 } else { 18 };
    let level =
        Level::new(variant, Building::new(size.0 as u32, size.1 as u32).ok()?, window(start))
            .ok()?;
    level.with_turns(turns).ok()?.with_bomb(Bomb::At(window(bomb))).ok()
}
