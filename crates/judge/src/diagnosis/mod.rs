//! Why a game was lost. Four questions are asked in order, and each answer carries its evidence.
//!
//! 1. Did the bot break the protocol?
//! 2. Did it contradict a hint?
//! 3. Is it consistent, but slow?
//! 4. If none of these, which jump lost the guaranteed win?

mod contradiction;
mod faulty_limit;
mod finding;
mod game;
mod limits;
mod model;
mod polygon;
mod protocol;
mod side;
mod slow;
mod study;

pub use faulty_limit::{FaultyLimit, LimitError};
pub use finding::{Cause, CycleKind, Diagnosis, Finding, Habit};
pub use game::{Game, Turn, UNEVEN_SHARE};
pub use limits::Limits;
pub use model::Misreading;
pub use side::{Axis, Side};
pub(crate) use study::Study;

use crate::Verdict;
use crate::review::Review;
use knight_core::game::{Bomb, Outcome};
use knight_core::strategy::{Strategy, play};
use knight_core::sweep::JumpBounds;

type Check = fn(&Bot, &Game) -> Option<Diagnosis>;

const PROTOCOL: &[Check] = &[protocol::wrong_variant, protocol::out_of_step, protocol::mistake];

/// A method that never looks at the windows left is named before the contradictions it leads to.
const CONTRADICTIONS: &[Check] = &[
    contradiction::same_jumps,
    contradiction::misreading,
    contradiction::fits_swapped,
    contradiction::limit,
    slow::small_steps,
    slow::halving_steps,
    slow::never_moves,
    contradiction::settles,
    contradiction::ruled_out_jumps,
    slow::mirror_outside,
    |_, game| contradiction::outside(game),
];

const SLOWNESS: &[Check] =
    &[slow::off_centre, slow::named_method, slow::cycle, slow::wall, slow::two_jumps, slow::uneven];

/// All that is known of one program: its games, and what they show together.
pub struct Bot<'a> {
    /// The games that were asked for come first, and then any that were played to study it.
    pub games: Vec<Game<'a>>,
    pub counted: usize,
    pub limits: Limits,
    misreading: Option<Misreading>,
}

impl<'a> Bot<'a> {
    pub fn new(games: Vec<Game<'a>>, counted: usize) -> Self {
        let misreading = Misreading::find(&games);
        let mut bot = Self { games, counted, limits: Limits::default(), misreading };
        // With the axes swapped, each pair of limits would predict the wrong one.
        let is_swapped = misreading == Some(Misreading::PrintsRowFirst)
            || (misreading.is_none()
                && bot.games.iter().any(|game| contradiction::fits_swapped(&bot, game).is_some()));
        if !is_swapped {
            bot.limits = Limits::find(&bot.games);
        }
        bot
    }

    /// A bot that is known from one game alone.
    pub fn of_one_game(game: Game<'a>) -> Self {
        Self::new(vec![game], 1)
    }

    /// Why one of its games was lost. There is none for a win, nor for a loss that is excused.
    pub fn diagnose(&self, game: &Game) -> Option<Diagnosis> {
        self.ranked(game).map(|(_, diagnosis)| diagnosis)
    }

    /// The bot's one diagnosis, and the index of the game that shows it: the earliest question that
    /// any loss answers. A game of the study is used only if it shows a contradiction, and the
    /// others show no more than a symptom.
    pub fn main_diagnosis(&self) -> Option<(usize, Diagnosis)> {
        let best = |games: std::ops::Range<usize>| {
            let ranked = games.filter_map(|index| Some((index, self.ranked(&self.games[index])?)));
            ranked.min_by_key(|(index, (rank, found))| {
                let has_crash = self.games[*index].verdict.is_some_and(|game| game.crash.is_some());
                // A named limit comes before none, and a game with a traceback before one without.
                (*rank, found.limit().is_none(), found.limit().map(|limit| limit.kind), !has_crash)
            })
        };
        let (index, (_, own)) = best(0..self.counted)?;
        let is_symptom = matches!(
            own.finding,
            Finding::Outside
                | Finding::Cycle { .. }
                | Finding::LostGuarantee { .. }
                | Finding::Slow { habit: Habit::Unknown, .. }
        );
        let studied = is_symptom.then(|| best(self.counted..self.games.len())).flatten();
        let contradictions = PROTOCOL.len()..PROTOCOL.len() + CONTRADICTIONS.len();
        let studied = studied.filter(|(_, (rank, found))| {
            contradictions.contains(rank) && found.finding != Finding::Outside
        });
        Some(studied.map_or((index, own), |(index, (_, found))| (index, found)))
    }

    /// The diagnosis, with the position of the check that gave it.
    fn ranked(&self, game: &Game) -> Option<(usize, Diagnosis)> {
        let level = game.replay.level();
        if game.replay.outcome() == Some(Outcome::Won) {
            return None;
        }
        if game.verdict.and_then(Verdict::excuse).is_some() {
            // Only a published test is worth winning by luck.
            let found = lost_guarantee(game)
                .filter(|found| level.slug().is_some() && found.better.is_some());
            return Some((usize::MAX, found?));
        }
        let first = |checks: &[Check], skipped: usize| {
            (skipped..).zip(checks).find_map(|(rank, check)| Some((rank, check(self, game)?)))
        };
        let is_slower_than_best = || {
            let needed = game.last_search().map_or(0, |search| search.floor().jumps);
            game.turns.len() as u32 + needed > JumpBounds::of(level).guarantee
        };
        first(PROTOCOL, 0)
            .or_else(|| first(CONTRADICTIONS, PROTOCOL.len()).filter(|_| !game.turns.is_empty()))
            .or_else(|| {
                first(SLOWNESS, PROTOCOL.len() + CONTRADICTIONS.len())
                    .filter(|_| is_slower_than_best())
            })
            .or_else(|| Some((usize::MAX - 1, lost_guarantee(game)?)))
    }
}

/// Question 4. It is all that a person is told, since it is about jumps and not about code.
pub fn lost_guarantee(game: &Game) -> Option<Diagnosis> {
    let (replay, last) = (game.replay, game.turns.len());
    let unexplained = match replay.outcome() {
        Some(Outcome::Won) => return None,
        Some(Outcome::Silent) => return Some(Diagnosis::new(Finding::Stopped, last + 1)),
        Some(Outcome::Outside) => return contradiction::outside(game),
        Some(Outcome::OutOfTurns) => Finding::Unexplained,
        None => Finding::Unfinished,
    };
    let review = Review::of(replay);
    if let Some(point) = review.main_turning_point() {
        let turn = &game.turns[point.last_guaranteed];
        let wasted = if game.is_directional() {
            contradiction::ruled_out_landings(game).map(|turn| turn.number).collect()
        } else {
            game.turns
                .iter()
                .filter(|turn| turn.learned_nothing())
                .map(|turn| turn.number)
                .collect()
        };
        let finding = Finding::LostGuarantee { windows_left: turn.search.area().windows(), wasted };
        return Some(Diagnosis::new(finding, turn.number).suggesting(Some(point.keeping_jump)));
    }
    if !review.bounds().is_unwinnable() {
        return Some(Diagnosis::new(unexplained, last.max(1)));
    }
    // A fixed bomb may still be within reach of the best strategy.
    let best = matches!(replay.level().bomb(), Bomb::At(_))
        .then(|| play(replay.level(), Strategy::Best).ok());
    let best = best.flatten().filter(|best| best.outcome() == Some(Outcome::Won));
    let parting = best.and_then(|best| {
        game.turns
            .iter()
            .zip(best.jumps())
            .find(|(turn, to)| turn.jump != **to)
            .map(|(turn, to)| (turn.number, *to))
    });
    let finding = Finding::Unwinnable { lower_bound: review.bounds().floor.jumps };
    Some(
        Diagnosis::new(finding, parting.map_or(last.max(1), |(turn, _)| turn))
            .suggesting(parting.map(|(_, to)| to)),
    )
}

/// Whether the bot halves by the directions, but has them or its axes the wrong way round.
pub(crate) fn misreads_directions(games: &[Verdict]) -> bool {
    let games: Vec<_> = games.iter().map(Game::of_bot).collect();
    matches!(Misreading::find(&games), Some(Misreading::Reversed(_) | Misreading::PrintsRowFirst))
}
