//! Finds the variables that hold a bot's limits, by the jumps that they predict.
//!
//! A faulty limit does not move as a limit should, but the jump is still computed from it.

use itertools::{Itertools, iproduct};

use super::model::{Aim, MIN_EVIDENCE, MIN_SPAN, TOLERANCE, mostly};
use super::polygon::{self, Corner};
use super::{Axis, Game, Side, Turn};
use crate::Variable;

#[derive(Clone, Debug, Default)]
pub struct Limits {
    pairs: [Option<Pair>; 2],
    /// The list that holds the corners, for a bot that keeps a polygon.
    pub polygon: Option<String>,
}

/// The two variables that hold the range on one axis.
#[derive(Clone, Debug)]
struct Pair {
    names: [String; 2],
    shape: Shape,
    /// 1 if debug text is written before the hint is applied, and so shows the range a turn late.
    lag: usize,
    /// Whether each end names the first line outside the range, and not the last inside.
    is_exclusive: [bool; 2],
    /// Whether one rounding of its midpoint is exactly the jump.
    is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    LowAndHigh,
    /// Either variable may hold the lower end.
    Unordered,
    StartAndLength,
}

/// One limit in one turn.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    pub variable: &'a Variable,
    /// The variable that holds the start of the range, if `variable` is its length.
    pub start: Option<&'a Variable>,
    /// The outermost line that it allows.
    pub line: f64,
    pub is_exclusive: bool,
    pub is_exact: bool,
}

impl Limits {
    pub fn find(games: &[Game]) -> Self {
        let variables = games.iter().flat_map(|game| &game.turns).flat_map(|turn| &turn.variables);
        let names: Vec<&str> = variables.map(|variable| &*variable.name).unique().collect();
        match polygon::find(&names, games) {
            None => {
                Self { pairs: Axis::ALL.map(|axis| best_pair(axis, &names, games)), polygon: None }
            }
            polygon => Self { pairs: [None, None], polygon },
        }
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        Some(&self.pairs[side.axis() as usize].as_ref()?.names[side.end()])
    }

    /// Whether the two variables of this axis swap roles, so that neither belongs to one side.
    pub fn is_unordered(&self, axis: Axis) -> bool {
        self.pairs[axis as usize].as_ref().is_some_and(|pair| pair.shape == Shape::Unordered)
    }

    /// The limit on `side` once the bot has applied the hint of `turn`.
    pub fn at<'a>(&self, game: &'a Game, turn: &Turn, side: Side) -> Option<Limit<'a>> {
        let axis = side.axis();
        let pair = self.pairs[axis as usize].as_ref()?;
        // One pair may serve each axis in turn.
        let is_shared =
            Side::ALL.iter().filter(|other| self.name(**other) == self.name(side)).count() > 1;
        if is_shared && (turn.step(axis) == 0.0 || turn.step(axis.other()) != 0.0) {
            return None;
        }
        let recorded = game.turns.get(turn.number - 1 + pair.lag)?;
        let [first, second] =
            [recorded.variable(&pair.names[0])?, recorded.variable(&pair.names[1])?];
        let is_swapped = pair.shape == Shape::Unordered && first.value > second.value;
        let is_exclusive = pair.is_exclusive[side.end()];
        let line = pair.shape.range(first.value, second.value)[side.end()];
        Some(Limit {
            variable: [first, second][side.end() ^ usize::from(is_swapped)],
            start: (pair.shape == Shape::StartAndLength && side.end() == 1).then_some(first),
            line: line + f64::from(is_exclusive) * side.inwards(),
            is_exclusive,
            is_exact: pair.is_exact,
        })
    }

    /// The corners of what the bot has left to search. An unknown side stays at the wall.
    pub fn area(&self, game: &Game, turn: &Turn) -> Vec<Corner> {
        if let Some(name) = &self.polygon {
            return polygon::corners(name, turn);
        }
        let lines = Side::ALL.map(|side| Some(self.at(game, turn, side)?.line));
        let [left, right, top, bottom] = Side::ALL.map(|side| {
            let line = lines[side as usize].unwrap_or(side.of(game.building().rectangle()));
            ((line * side.inwards()).ceil() - 0.5) * side.inwards()
        });
        let corners = vec![(left, top), (right, top), (right, bottom), (left, bottom)];
        if lines.iter().any(Option::is_some) { corners } else { Vec::new() }
    }
}

impl Shape {
    fn range(self, first: f64, second: f64) -> [f64; 2] {
        match self {
            Self::LowAndHigh => [first, second],
            Self::Unordered => [first.min(second), first.max(second)],
            Self::StartAndLength => [first, first + second - 1.0],
        }
    }
}

/// A turn in which the bot searched along one axis.
struct Sample {
    /// The index of its game.
    game: usize,
    /// Whether it is the first such turn of its game.
    is_first: bool,
    jump: [f64; 2],
    truth: [f64; 2],
    wall: f64,
}

/// Each sample with a candidate pair's range in it.
type Ranges<'a> = [(&'a Sample, [f64; 2])];

fn best_pair(axis: Axis, names: &[&str], games: &[Game]) -> Option<Pair> {
    let aims = Aim::all(games.first()?);
    let numbered =
        games.iter().flat_map(|game| game.samples(axis).enumerate().map(move |each| (game, each)));
    let turns: Vec<_> = numbered.collect();
    let sample = |&(game, (index, turn)): &(&Game, (usize, &Turn))| Sample {
        game: games.iter().position(|other| std::ptr::eq(other, game)).unwrap_or_default(),
        is_first: index == 0,
        jump: [axis.of(turn.knight), axis.of(turn.jump)],
        truth: axis.range(turn.bounds),
        wall: axis.of(game.building().last()),
    };
    let samples: Vec<_> = turns.iter().map(sample).collect();
    let mut bot_turns = games.iter().filter_map(|game| game.verdict).flat_map(|game| &game.turns);
    let max_lag = usize::from(bot_turns.all(|turn| turn.recorded.is_empty()));

    let mut best: Option<(_, Pair)> = None;
    let mut ranges = Vec::new();
    for lag in 0..=max_lag {
        let column = |name: &&str| -> Vec<Option<f64>> {
            let value = |&(game, (_, turn)): &(&Game, (usize, &Turn))| {
                Some(game.turns.get(turn.number - 1 + lag)?.variable(name)?.value)
            };
            turns.iter().map(value).collect()
        };
        let columns = names.iter().map(|name| (*name, column(name)));
        let columns: Vec<_> =
            columns.filter(|(_, values)| can_be_limit(values, &samples, aims)).collect();
        let shapes = [Shape::LowAndHigh, Shape::Unordered, Shape::StartAndLength];
        for (shape, first, second) in iproduct!(shapes, &columns, &columns) {
            // Sorting a constant with any changing value would make both ends seem to move.
            if shape == Shape::Unordered
                && !(changes(&first.1, &samples) && changes(&second.1, &samples))
            {
                continue;
            }
            ranges.clear();
            let values =
                first.1.iter().zip(&second.1).map(|(a, b)| Some(shape.range((*a)?, (*b)?)));
            ranges.extend(samples.iter().zip(values).filter_map(|(at, range)| Some((at, range?))));
            let Some((hits, agreement)) = score(&ranges, aims).filter(|_| first.0 != second.0)
            else {
                continue;
            };
            // Crossed limits look unordered, so that shape must agree with the truth clearly better.
            let score = (hits, agreement * if shape == Shape::LowAndHigh { 5 } else { 4 });
            if best.as_ref().is_none_or(|(highest, _)| score > *highest) {
                best = Some((score, Pair::new([first.0, second.0], shape, lag, &ranges)));
            }
        }
    }
    best.map(|(_, pair)| pair)
}

/// Whether a variable changes within any game.
fn changes(values: &[Option<f64>], samples: &[Sample]) -> bool {
    let present = values.iter().zip(samples).filter_map(|(value, at)| Some((at.game, (*value)?)));
    present.tuple_windows().any(|(before, after)| before.0 == after.0 && before.1 != after.1)
}

/// A limit is mostly present, and is not the jump itself, before or after that stops at a wall.
/// Nor is it the knight's position if the bot may mirror, since that cancels out of the image.
fn can_be_limit(values: &[Option<f64>], samples: &[Sample], aims: &[Aim]) -> bool {
    let is_at = |end: usize| {
        let wide = values.iter().zip(samples).filter(|(_, at)| at.truth[1] - at.truth[0] >= 2.0);
        let offsets =
            wide.filter_map(|(value, at)| Some((*value)?.clamp(0.0, at.wall) - at.jump[end]));
        mostly(offsets.map(|offset| offset.abs() < 1.0))
    };
    let is_position = is_at(1) || (aims.contains(&Aim::Mirror) && is_at(0));
    2 * values.iter().flatten().count() > values.len() && !is_position
}

/// How many jumps the ranges predict, and how well they agree with the true ones. A pair that
/// predicts no jump still counts if it follows the true range.
fn score(ranges: &Ranges, aims: &[Aim]) -> Option<((bool, usize), usize)> {
    let is_near = |line: f64, other: f64| (line - other).abs() <= TOLERANCE;
    let starts_well = ranges.iter().filter(|(at, _)| at.is_first).all(|(at, [low, high])| {
        [0.0, at.truth[0]].iter().any(|line| is_near(*low, *line))
            || [at.wall, at.truth[1]].iter().any(|line| is_near(*high, *line))
    });
    let moves = |end: usize| {
        ranges
            .windows(2)
            .any(|pair| pair[0].0.game == pair[1].0.game && pair[0].1[end] != pair[1].1[end])
    };
    // Several aims give chance more ways to fit, so then one constant end is not enough.
    let moving_ends = usize::from(moves(0)) + usize::from(moves(1));
    (starts_well && moving_ends >= aims.len().min(2)).then_some(())?;

    let wide = || ranges.iter().filter(|(_, [low, high])| (high - low).abs() >= MIN_SPAN);
    let hits = |aim: &Aim| {
        let predict = |(at, range): &(&Sample, [f64; 2])| aim.predicts(*range, at.jump, at.wall);
        let fits = mostly(wide().filter_map(predict)) && mostly(ranges.iter().filter_map(predict));
        let count = ranges.iter().filter_map(predict).filter(|is_hit| *is_hit).count();
        // One variable alone can give the end that the bot jumps to, so that is the weakest evidence.
        fits.then_some((*aim != Aim::EitherEnd, count))
    };
    let errors =
        |(at, range): &(&Sample, [f64; 2])| [0, 1].map(|end| (range[end] - at.truth[end]).abs());
    let follows = |each| errors(each).iter().all(|error| *error <= TOLERANCE);
    let follows = wide().count() > MIN_EVIDENCE && mostly(ranges.iter().map(follows));
    let agreement = ranges
        .iter()
        .flat_map(errors)
        .map(|error| usize::from(error == 0.0) + 4 * usize::from(error <= TOLERANCE));
    Some((aims.iter().filter_map(hits).max().or(follows.then_some((false, 0)))?, agreement.sum()))
}

impl Pair {
    fn new(names: [&str; 2], shape: Shape, lag: usize, ranges: &Ranges) -> Self {
        // The jump is the floor of (low + high + bias) / 2.
        let is_exact_with = |bias: f64| {
            let misses = ranges
                .iter()
                .filter(|(at, [low, high])| ((low + high + bias) / 2.0).floor() != at.jump[1]);
            10 * misses.count() <= ranges.len()
        };
        let bias = [0.0, 1.0, -1.0, 2.0].into_iter().find(|bias| is_exact_with(*bias));
        let is_exclusive = [(0, -1.0, 2.0), (1, 1.0, -1.0)].map(|(end, outwards, own_bias)| {
            let starts_outside = ranges
                .iter()
                .any(|(at, range)| at.is_first && range[end] == [0.0, at.wall][end] + outwards);
            let stays_outside =
                mostly(ranges.iter().map(|(at, range)| range[end] == at.truth[end] + outwards));
            shape == Shape::LowAndHigh
                && starts_outside
                && (stays_outside || bias == Some(own_bias))
        });
        Self { names: names.map(Into::into), shape, lag, is_exclusive, is_exact: bias.is_some() }
    }
}
