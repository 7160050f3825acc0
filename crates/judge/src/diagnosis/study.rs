//! The extra games that a diagnosis needs.
//!
//! The official bombs mostly lie beside a wall, where many faults look alike, so a few games put the
//! bomb in the open. Then the blamed game is played once more, with line tracing.

use super::{Bot, Game};
use crate::{DueGame, Hunt, Mistake, Recording, Verdict};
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

/// This many games with variables are enough to find the limits of a bot that wins.
const ENOUGH_GAMES: usize = 4;

/// A hunt records no variables, so up to this many of its losses are played again.
const MAX_REPEATS: usize = 3;

#[derive(Clone, Debug)]
pub struct Study {
    upcoming: Vec<DueGame>,
    verdicts: Vec<Verdict>,
}

impl Study {
    /// Stands in until the hunts are over.
    pub const NONE: &Self = &Self { upcoming: Vec::new(), verdicts: Vec::new() };

    pub fn after(hunts: &[Hunt]) -> Self {
        let games = || hunts.iter().filter_map(Hunt::worst_game);
        let is_wanted = if games().any(Verdict::is_own_loss) {
            games().any(|game| game.is_own_loss() && shows_the_search(game))
        } else {
            hunts.iter().filter(|hunt| hunt.is_one_game()).count() < ENOUGH_GAMES
        };
        let variant = games().next().map(|game| game.replay.level().variant());
        let open = GAMES.iter().filter_map(|game| level(variant?, game));
        let hunted =
            hunts.iter().filter(|hunt| !hunt.is_one_game()).filter_map(Hunt::simplest_loss);
        let repeats = hunted.filter(|loss| loss.is_own_loss() && !loss.has_hung).take(MAX_REPEATS);
        let levels = open.filter(|_| is_wanted).chain(repeats.map(|loss| loss.replay.level()));
        let due = |level| DueGame { level, recording: Recording::Values, is_extra: true };
        Self { upcoming: levels.map(due).collect(), verdicts: Vec::new() }
    }

    /// The first game is played alone, since it may show that the others are of no use.
    pub fn upcoming(&self) -> impl Iterator<Item = DueGame> {
        self.upcoming.iter().copied().take(if self.verdicts.is_empty() { 1 } else { usize::MAX })
    }

    pub fn record(&mut self, verdict: Verdict, hunts: &[Hunt]) {
        let Some(due) = (!self.upcoming.is_empty()).then(|| self.upcoming.remove(0)) else {
            return;
        };
        let has_loss = hunts.iter().filter_map(Hunt::worst_game).any(Verdict::is_own_loss);
        let has_variables = verdict.turns.iter().any(|turn| !turn.variables().is_empty());
        if verdict.has_hung || !(has_loss || has_variables) {
            self.upcoming.clear();
        }
        if due.recording == Recording::Lines {
            // Tracing is slow, so only a game that went the same way replaces the original.
            let is_same = self.bot(hunts).games.iter().any(|game| *game.replay == verdict.replay);
            return self.verdicts.extend(is_same.then_some(verdict));
        }
        self.verdicts.push(verdict);
        if self.upcoming.is_empty() {
            self.upcoming = Vec::from_iter(self.game_to_trace(hunts));
        }
    }

    /// The worst game of each hunt, and the study's own games.
    pub fn bot<'a>(&'a self, hunts: &'a [Hunt]) -> Bot<'a> {
        let most_detailed = |game: &'a Verdict| {
            let repeat = self.verdicts.iter().rfind(|other| other.replay == game.replay);
            repeat.filter(|_| !game.is_of_other_variant()).unwrap_or(game)
        };
        let mut games: Vec<_> =
            hunts.iter().filter_map(Hunt::worst_game).map(most_detailed).collect();
        let counted = games.len();
        for game in &self.verdicts {
            if games.iter().all(|known| known.replay != game.replay) {
                games.push(most_detailed(game));
            }
        }
        Bot::new(games.into_iter().map(Game::of_bot).collect(), counted)
    }

    fn game_to_trace(&self, hunts: &[Hunt]) -> Option<DueGame> {
        let bot = self.bot(hunts);
        let (index, diagnosis) = bot.main_diagnosis()?;
        let verdict = bot.games[index].verdict?;
        let is_recorded = !verdict.turns[diagnosis.limit()?.turn - 1].recorded.is_empty();
        is_recorded.then_some(DueGame {
            level: verdict.replay.level(),
            recording: Recording::Lines,
            is_extra: true,
        })
    }
}

/// More games cannot explain a bot that prints no jumps.
fn shows_the_search(loss: &Verdict) -> bool {
    let shows = |mistake: &Mistake| {
        mistake.is_search_error()
            || mistake.is_resource_exhaustion()
            || loss.replay.jumps().len() > 1
    };
    !loss.is_of_other_variant() && loss.mistake.as_ref().is_none_or(shows)
}

fn level(variant: Variant, [size, start, bomb]: &[(i32, i32); 3]) -> Option<Level> {
    let window = |&(x, y)| Window::new(x, y);
    // A correct search has a few turns to spare, and one that wastes every other jump runs out.
    let turns = if variant == Variant::Directional { 8 } else { 18 };
    let building = Building::new(size.0 as u32, size.1 as u32).ok()?;
    let level = Level::new(variant, building, window(start)).ok()?;
    level.with_turns(turns).ok()?.with_bomb(Bomb::At(window(bomb))).ok()
}
