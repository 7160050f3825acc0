//! Question 3: which jumps learned little, and what did they have in common?

use itertools::Itertools;

use super::contradiction::middle;
use super::model::{Aim, MIN_EVIDENCE, MIN_SPAN, TOLERANCE, mostly};
use super::{Axis, Bot, CycleKind, Diagnosis, Finding, Game, Habit, Turn};
use knight_core::grid::{Hint, Window};

/// A bot that visits more windows than this is wandering, and not in a cycle.
const MAX_CYCLE: usize = 8;

/// The bot walks: after its first jump, which may go to the centre, it keeps to one short stride.
pub fn small_steps(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let lengths = || bot.games.iter().flat_map(|game| game.turns.iter().skip(1)).map(Turn::length);
    let stride = lengths().reduce(f64::max).filter(|stride| *stride > 0.0)?;
    let is_short = 3.0 * stride <= game.building().rectangle().longest_side().into();
    (is_short && lengths().filter(|length| *length == stride).count() >= MIN_EVIDENCE)
        .then_some(())?;
    let is_step = |turn: &Turn| (1.0..=stride).contains(&turn.length());
    account(game, Habit::SmallSteps(stride as u32), is_step)
}

/// Each directional step is half of the one before, though the first did not go to the middle.
pub fn halving_steps(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let samples = || {
        bot.games.iter().cartesian_product(Axis::ALL).map(|(game, axis)| (game.samples(axis), axis))
    };
    let halves = samples()
        .flat_map(|(turns, axis)| turns.map(move |turn| turn.step(axis).abs()).tuple_windows());
    let firsts = samples()
        .filter_map(|(mut turns, axis)| Some(turns.next()?.offset(axis).abs() > TOLERANCE));
    let (blind, aimed): (Vec<bool>, Vec<bool>) = firsts.partition(|is_off| *is_off);
    let is_halving = mostly(halves.map(|(old, new)| (new - old / 2.0).abs() <= 1.0));
    (game.is_directional() && bot.misreading.is_none() && is_halving && blind.len() > aimed.len())
        .then_some(())?;

    let last = game.turns.last()?;
    let falls_short = |turn: &Turn, axis: Axis| {
        let sign = axis.sign(turn.hint);
        let needed = (axis.range(turn.bounds)[usize::from(sign > 0.0)] - axis.of(turn.jump)) * sign;
        let reach: f64 = game.turns[turn.number..].iter().map(|later| later.step(axis).abs()).sum();
        (last.searches_along(axis) && last.step(axis).abs() <= 1.0 && reach < needed)
            .then_some(Finding::ShortSteps { axis, reach: reach as u32, needed: needed as u32 })
    };
    let (finding, turn) = if game.ended_outside() {
        (Finding::StepOutside, last.number)
    } else {
        let mut all = game.turns.iter().cartesian_product(Axis::ALL);
        all.find_map(|(turn, axis)| Some((falls_short(turn, axis)?, turn.number)))?
    };
    Some(Diagnosis::new(finding, turn).suggesting(middle(game, turn)))
}

pub fn never_moves(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let turns = || bot.games.iter().flat_map(|game| &game.turns);
    let moves = |axis| turns().filter(|turn| turn.step(axis) != 0.0).count();
    let axis = Axis::ALL
        .into_iter()
        .find(|axis| moves(*axis) == 0 && moves(axis.other()) >= MIN_EVIDENCE)?;
    let stall = Some(game.final_stall()).filter(|stall| stall.len() >= MIN_EVIDENCE)?;
    let first = stall.first().filter(|turn| {
        turn.span(axis.other()) <= 2.0 && (turn.span(axis) > 1.0 || turn.offset(axis) != 0.0)
    })?;
    Some(Diagnosis::new(Finding::NeverMoves(axis), first.number))
}

pub fn mirror_outside(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let last = game.turns.last().filter(|_| game.ended_outside() && !game.is_directional())?;
    let stop = game.building().clamp(last.jump);
    let mirrors = |axis: Axis| {
        axis.of(stop) == axis.of(last.jump)
            || (last.span(axis) > 1.0
                && is_image_outside(game, last, axis)
                && (axis.of(last.jump) - last.image(axis)).abs()
                    <= TOLERANCE.max(last.span(axis) / 4.0))
    };
    let found = Diagnosis::new(Finding::MirrorOutside, last.number);
    Axis::ALL
        .into_iter()
        .all(mirrors)
        .then(|| found.suggesting(Some(stop).filter(|to| *to != last.knight)))
}

/// A directional search that aims at the middle, and its first miss that luck did not make good.
pub fn off_centre(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let is_near = |turn: &Turn| {
        Axis::ALL
            .iter()
            .all(|axis| !turn.searches_along(*axis) || turn.offset(*axis).abs() <= TOLERANCE)
    };
    (game.is_directional() && game.turns.iter().all(is_near)).then_some(())?;
    let needed = |turn: &Turn| turn.number + turn.search.area().directional_lower_bound() as usize;
    let is_lasting =
        |turn: &&Turn| game.turns[turn.number..].iter().all(|later| needed(later) > needed(turn));
    let turn = game.turns.iter().filter(|turn| turn.cost_a_turn()).find(is_lasting)?.number;
    Some(Diagnosis::new(Finding::OffCentre, turn).suggesting(Some(middle(game, turn)?)))
}

/// The methods that leave no doubt, because they give nearly every jump of every game.
pub fn named_method(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let wide = || {
        bot.games
            .iter()
            .flat_map(|game| &game.turns)
            .filter(|turn| turn.length() > 0.0 && f64::from(turn.bounds.longest_side()) >= MIN_SPAN)
    };
    (!game.is_directional()).then_some(())?;
    if mostly(wide().map(goes_furthest)) {
        return account(game, Habit::Furthest, goes_furthest);
    }
    let moved = || {
        wide().filter(|turn| {
            Axis::ALL.iter().any(|axis| turn.step(*axis) != 0.0 && turn.span(*axis) >= MIN_SPAN)
        })
    };
    // A step aside from the centre is a probe, and belongs to another method.
    account(game, Habit::Centre, goes_to_centre)
        .filter(|_| mostly(moved().map(|turn| turn.length() > 1.0 && goes_to_centre(turn))))
}

pub fn cycle(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let stall = game.final_stall();
    let visits = game.replay.jumps().iter().counts();
    let cycle = &stall
        [stall.iter().rposition(|turn| visits[&turn.jump] == 1).map_or(0, |index| index + 1)..];
    let windows = cycle.iter().map(|turn| turn.jump).unique().count();
    let first = cycle.first().filter(|_| cycle.len() >= MIN_EVIDENCE && windows <= MAX_CYCLE)?;
    let is_own_image = |axis: &Axis| first.span(*axis) > 1.0 && first.offset(*axis) == 0.0;
    let kind =
        if windows > 1 && cycle.iter().all(|turn| turn.hint == Hint::Same && turn.length() > 0.0) {
            CycleKind::Same
        } else if windows == 1 && !game.is_directional() && Axis::ALL.iter().any(is_own_image) {
            CycleKind::AtCentre
        } else {
            CycleKind::Other
        };
    let windows_left = first.search.area().windows();
    let better =
        if windows_left == 1 { Some(first.bounds.first) } else { middle(game, first.number) };
    Some(Diagnosis::new(Finding::Cycle { windows_left, kind }, first.number).suggesting(better))
}

/// It mirrors where it can, so what it wastes is due to the walls.
pub fn wall(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let mirrors = bot.games.iter().cartesian_product(Axis::ALL).flat_map(|(game, axis)| {
        game.samples(axis).filter(move |turn| turn.span(axis) >= MIN_SPAN).filter_map(move |turn| {
            let jump = [axis.of(turn.knight), axis.of(turn.jump)];
            Aim::Mirror.predicts(axis.range(turn.bounds), jump, axis.of(game.building().last()))
        })
    });
    (!game.is_directional() && mostly(mirrors)).then_some(())?;
    let stops = |turn: &Turn, axis: Axis| {
        let wall = turn.image(axis).clamp(0.0, axis.of(game.building().last()));
        turn.step(axis) != 0.0 && is_image_outside(game, turn, axis) && axis.of(turn.jump) == wall
    };
    account(game, Habit::Wall, |turn| Axis::ALL.iter().any(|axis| stops(turn, *axis)))
}

pub fn two_jumps(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let sets_up = |turn: &Turn| {
        game.turns.get(turn.number).is_some_and(|next| next.next.is_some() && !next.is_uneven())
    };
    let is_habit = 4 * game.turns.iter().filter(|turn| turn.is_uneven() && sets_up(turn)).count()
        >= game.turns.len();
    account(game, Habit::TwoJumps, sets_up).filter(|_| is_habit && !game.is_directional())
}

pub fn uneven(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let is_habit =
        3 * game.turns.iter().filter(|turn| turn.is_uneven()).count() >= game.turns.len();
    account(game, Habit::Unknown, |_| true).filter(|_| is_habit)
}

/// The uneven jumps that share a habit, if they are at least half of all the uneven ones.
fn account(game: &Game, habit: Habit, has_habit: impl Fn(&Turn) -> bool) -> Option<Diagnosis> {
    let uneven: Vec<_> = game.turns.iter().filter(|turn| turn.is_uneven()).collect();
    let turns: Vec<_> = uneven.iter().filter(|turn| has_habit(turn)).collect();
    let min_turns = if habit == Habit::Wall { 2 } else { MIN_EVIDENCE };
    (turns.len() >= min_turns && 2 * turns.len() >= uneven.len()).then_some(())?;
    let first = turns[0];
    let finding = Finding::Slow {
        habit,
        turns: turns.iter().map(|turn| turn.number).collect(),
        useless: turns.iter().filter(|turn| turn.learned_nothing()).count(),
    };
    let better = match habit {
        _ if game.is_directional() => middle(game, first.number),
        Habit::Wall => None,
        _ => mirror_jump(game, first),
    };
    Some(Diagnosis::new(finding, first.number).suggesting(better))
}

/// The knight's mirror image on the axes that it moved along, if that is inside and cuts evenly.
fn mirror_jump(game: &Game, turn: &Turn) -> Option<Window> {
    let [x, y] = Axis::ALL.map(
        |axis| if turn.step(axis) == 0.0 { axis.of(turn.knight) } else { turn.image(axis) } as i32,
    );
    let image = Window::new(x, y);
    (game.building().contains(image) && turn.worst_share(image) <= super::UNEVEN_SHARE)
        .then_some(image)
}

fn is_image_outside(game: &Game, turn: &Turn, axis: Axis) -> bool {
    !(0.0..=axis.of(game.building().last())).contains(&turn.image(axis))
}

/// The centre is that of the lines left on each axis that the jump moves along, or that of the area.
fn goes_to_centre(turn: &Turn) -> bool {
    let margin = TOLERANCE.max(f64::from(turn.bounds.longest_side()) / 20.0);
    Axis::ALL.iter().all(|axis| turn.step(*axis) == 0.0 || turn.offset(*axis).abs() <= TOLERANCE)
        || turn.search.area().centre().is_some_and(|centre| distance(centre, turn.jump) <= margin)
}

/// The jump is about as long as one to the furthest window left, and ends near such a window.
fn goes_furthest(turn: &Turn) -> bool {
    let corners = turn.search.area().outline();
    let furthest = corners.iter().map(|corner| distance(turn.knight, *corner)).fold(0.0, f64::max);
    let margin = 2.0 * TOLERANCE + furthest / 20.0;
    corners.iter().any(|corner| {
        distance(turn.knight, *corner) >= furthest - margin
            && distance(*corner, turn.jump) <= margin
    })
}

fn distance(one: Window, other: Window) -> f64 {
    let [x, y] = Axis::ALL.map(|axis| axis.of(one) - axis.of(other));
    x.hypot(y)
}
