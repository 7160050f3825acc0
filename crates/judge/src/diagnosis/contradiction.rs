//! Question 2: did the bot contradict a hint?

use itertools::Itertools;

use super::model::MIN_EVIDENCE;
use super::{Axis, Bot, Diagnosis, FaultyLimit, Finding, Game, Turn, polygon};
use knight_core::grid::Window;

/// Any two games that differ only in their bomb had the same jumps, for as long as both lasted.
pub fn same_jumps(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let setup = |game: &Game| game.replay.level().evasive();
    let twins =
        || bot.games.iter().array_combinations().filter(|[one, other]| setup(one) == setup(other));
    let turns = |[one, other]: [&Game; 2]| -> Vec<_> {
        one.turns
            .iter()
            .zip(&other.turns)
            .map(|(a, b)| (a.jump == b.jump, [a.hint, b.hint]))
            .collect()
    };
    twins().flat_map(turns).all(|(is_same, _)| is_same).then_some(())?;
    let finding = twins().map(turns).find_map(|turns| {
        let index = turns.iter().position(|(_, [one, other])| one != other)?;
        (index + MIN_EVIDENCE <= turns.len())
            .then(|| Finding::SameJumps { turn: index + 1, hints: turns[index].1 })
    })?;
    let first_hint = if game.is_directional() { 1 } else { 2 };
    Some(Diagnosis::new(finding, first_hint.min(game.turns.len())))
}

pub fn misreading(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let model = bot.misreading?;
    let turn = model.first_turn(game)?;
    let limit = FaultyLimit::find(bot, game).filter(|limit| limit.turn == turn);
    Some(Diagnosis::new(Finding::Misreads(model, limit), turn).suggesting(middle(game, turn)))
}

pub fn fits_swapped(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let fits = |game: &Game| {
        game.replay.jumps().iter().all(|to| game.building().contains(Window::new(to.y, to.x)))
    };
    let exits = bot.games.iter().filter(|game| game.ended_outside()).count();
    (game.ended_outside() && exits > 1 && bot.games.iter().all(fits))
        .then(|| Diagnosis::new(Finding::FitsSwapped, game.turns.len()))
}

pub fn limit(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let Some(name) = &bot.limits.polygon else {
        let limit = FaultyLimit::find(bot, game)?;
        let turn = limit.turn;
        return Some(Diagnosis::new(Finding::Limit(limit), turn).suggesting(middle(game, turn)));
    };
    let goal = game.goal()?;
    let loses_goal =
        |turn| [goal.first, goal.last].iter().all(|window| polygon::excludes(name, turn, *window));
    game.turns.iter().any(loses_goal).then_some(())?;
    game.turns.iter().find_map(|turn| {
        let window = turn
            .search
            .area()
            .outline()
            .into_iter()
            .find(|at| polygon::excludes(name, turn, *at))?;
        Some(Diagnosis::new(Finding::Polygon { name: name.clone(), window }, turn.number))
    })
}

/// The bot ends up on one window, which a hint had ruled out before it got there.
pub fn settles(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let inside = &game.turns[..game.turns.len() - usize::from(game.ended_outside())];
    let window = inside.last()?.jump;
    let is_near =
        |turn: &&Turn| turn.jump.x.abs_diff(window.x).max(turn.jump.y.abs_diff(window.y)) <= 1;
    let stay = game.turns.iter().rev().take_while(is_near).count();
    let hint = game.ruled_out_by(window)?;
    // A bot that believes that it has arrived may step off the building from there.
    let has_settled = if game.ended_outside() {
        stay >= 2
    } else {
        stay >= MIN_EVIDENCE && inside.last()?.learned_nothing()
    };
    (has_settled && !game.is_directional())
        .then(|| Diagnosis::new(Finding::Settles { window }, hint.number))
}

/// A directional jump lands further outside the lines left than rounding can explain.
pub fn ruled_out_jumps(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let is_astray = |turn: &Turn, axis| {
        turn.searches_along(axis) && turn.offset(axis).abs() > (turn.span(axis) + 1.0) / 2.0
    };
    let turns = ruled_out_landings(game)
        .skip_while(|turn| !Axis::ALL.iter().any(|axis| is_astray(turn, *axis)));
    let turns: Vec<_> = turns.collect();
    let first = turns.first()?;
    let finding = Finding::RuledOutJumps {
        turns: turns.iter().map(|turn| turn.number).collect(),
        ruled_out_in: game
            .turns
            .iter()
            .find(|turn| !turn.search.area().contains(first.jump))?
            .number,
        is_against_hint: Axis::ALL
            .iter()
            .any(|axis| first.step(*axis) * axis.sign(first.hint) < 0.0),
    };
    Some(Diagnosis::new(finding, first.number).suggesting(Some(first.middle())))
}

pub fn outside(game: &Game) -> Option<Diagnosis> {
    let turn = game.turns.len();
    game.ended_outside()
        .then(|| Diagnosis::new(Finding::Outside, turn).suggesting(middle(game, turn)))
}

/// The directional jumps that land inside the building, on a row or column that is ruled out.
pub fn ruled_out_landings<'a>(game: &'a Game) -> impl Iterator<Item = &'a Turn> {
    game.turns.iter().filter(|turn| {
        game.is_directional()
            && game.building().contains(turn.jump)
            && !turn.search.area().contains(turn.jump)
    })
}

/// The middle of the windows left in a directional game, unless the bot went there.
pub fn middle(game: &Game, turn: usize) -> Option<Window> {
    let turn = &game.turns[turn - 1];
    Some(turn.middle()).filter(|middle| game.is_directional() && *middle != turn.jump)
}
