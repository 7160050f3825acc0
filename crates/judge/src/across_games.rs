//! The faults that no one game shows, but only a bot's games side by side.

use super::findings::{EARLY_TURNS, Game};
use super::{Blame, Grounds, Mistake, Verdict};
use crate::review::{Cause, Mirrors};
use crate::values::{Limits, Recording, Side};
use knight_core::grid::{Building, Window};

/// In a smaller building, a bot that runs out of time is more likely in an endless loop.
const MANY_WINDOWS: u64 = 2000;

/// Every two games that differ only in their bomb had the same jumps, for as long as both lasted.
pub fn same_jumps<'a>(games: &[Game<'a>]) -> Option<(Blame, &'a Verdict)> {
    let replays = || games.iter().map(|game| &game.verdict.replay);
    let pairs = replays().flat_map(|one| replays().map(move |other| (one, other)));
    let mut pairs = pairs.filter(|(one, other)| one.level().evasive() == other.level().evasive());
    pairs
        .all(|(one, other)| one.jumps().iter().zip(other.jumps()).all(|(a, b)| a == b))
        .then_some(())?;
    games.iter().filter(|game| game.verdict.is_own_loss()).find_map(|game| {
        let one = &game.verdict.replay;
        replays().filter(|other| other.level().evasive() == one.level().evasive()).find_map(
            |other| {
                let jumps = one.jumps().len().min(other.jumps().len());
                let index = (0..jumps.saturating_sub(2))
                    .find(|at| one.hints()[*at] != other.hints()[*at])?;
                let grounds = Grounds::SameJumps([one.hints()[index], other.hints()[index]]);
                Some((Blame::new(Some(Cause::IgnoresHint), one, index + 1, grounds), game.verdict))
            },
        )
    })
}

/// It was overworked early in a large building, and in none that is smaller than one it coped with.
pub fn overwork<'a>(games: &[Game<'a>]) -> Option<(Blame, &'a Verdict)> {
    let building = |game: &Game| -> Building { game.verdict.replay.level().building() };
    let is_overworked =
        |game: &&Game| game.verdict.mistake.as_ref().is_some_and(Mistake::is_overwork);
    let game = games
        .iter()
        .filter(is_overworked)
        .filter(|game| game.counts)
        .min_by_key(|game| building(game).windows())?;
    let least = games.iter().filter(is_overworked).map(|game| building(game).windows()).min()?;
    let others = games.iter().filter(|game| !is_overworked(game)).map(building);
    let coped_with = others.max_by_key(|building| building.windows())?;
    let turn = game.verdict.failing_turn();
    let grounds = Grounds::Overwork { coped_with, failed_on: building(game) };
    let blame = Blame { cause: Some(Cause::TooMuchWork), turn, better: None, grounds };
    (least >= MANY_WINDOWS && least > coped_with.windows() && turn <= EARLY_TURNS)
        .then_some((blame, game.verdict))
}

/// Its right limit starts from the height and its bottom one from the width, each in several games.
pub fn height_first<'a>(games: &[Game<'a>]) -> Option<(Blame, &'a Verdict)> {
    // A bot that prints the row first looks the same, except that its first jump swaps the start.
    let swaps_the_start = |game: &Game| {
        let (start, to) =
            (game.verdict.replay.level().start(), game.verdict.replay.jumps().first());
        to.is_none_or(|to| to.x == start.y || to.y == start.x)
    };
    (!games.iter().all(swaps_the_start)).then_some(())?;
    let limits = limits_as_seen(games, Recording::with_size_swapped);
    let swapped_start = |game: &Game, side: Side, other: Side| {
        let name = limits.name(side)?;
        let value = game.recording.turns.first()?.value(name)?;
        // An exclusive limit starts one line past its wall.
        let is_at = |side: Side| [0.0, -1.0].contains(&side.depth(value, game.recording.building));
        (is_at(other) && !is_at(side)).then(|| Grounds::HeightFirst {
            name: name.into(),
            side,
            value,
        })
    };
    let [right, bottom] =
        [(Side::Right, Side::Bottom), (Side::Bottom, Side::Right)].map(|(side, other)| {
            let shown = |game: &Game<'a>| Some((swapped_start(game, side, other)?, game.verdict));
            games.iter().filter_map(shown).collect::<Vec<_>>()
        });
    (right.len() > 1 && bottom.len() > 1).then_some(())?;
    let losses = right.into_iter().chain(bottom).filter(|(_, game)| game.is_own_loss());
    // A test of the player's own comes before a game of the study.
    let (grounds, game) = losses.min_by_key(|(_, game)| game.replay.level().slug().is_none())?;
    Some((Blame::new(Some(Cause::SwappedAxes), &game.replay, 1, grounds), game))
}

/// The limits of a bot that sees each game as `view` gives it.
pub fn limits_as_seen(games: &[Game], view: impl Fn(&Recording) -> Option<Recording>) -> Limits {
    let recordings = games.iter().map(|game| &game.recording).filter(|game| game.has_values());
    let seen: Vec<_> = recordings.filter_map(view).collect();
    Limits::find(&seen.iter().collect::<Vec<_>>())
}

/// It left the building more than once, and all its jumps would fit with their numbers swapped.
pub fn fits_swapped<'a>(games: &[Game<'a>]) -> Option<(Blame, &'a Verdict)> {
    let verdicts = || games.iter().map(|game| game.verdict);
    let fits = |game: &Verdict| {
        let building = game.replay.level().building();
        game.replay.jumps().iter().all(|to| building.contains(Window::new(to.y, to.x)))
    };
    let has_left = |game: &&Verdict| matches!(game.mistake, Some(Mistake::Outside(..)));
    let [game, _, ..] = verdicts().filter(has_left).collect::<Vec<_>>()[..] else { return None };
    verdicts().all(fits).then(|| {
        let cause = Some(Cause::SwappedAxes);
        (Blame::new(cause, &game.replay, game.failing_turn(), Grounds::FitsSwapped), game)
    })
}

/// A wall is not to blame if the bot wastes its jumps in the open too, in won games or lost.
pub fn beyond_the_wall(blame: Blame, games: &[Game]) -> Blame {
    let count = || Mirrors::in_games(games.iter().map(|game| &game.verdict.replay));
    let mirrors = (blame.cause == Some(Cause::Wall)).then(count);
    let Some(mirrors) = mirrors.filter(Mirrors::are_often_missed) else { return blame };
    let grounds = Grounds::MissedMirrors(mirrors.missed);
    Blame { cause: Some(Cause::TwoJumpsACut), grounds, ..blame }
}
