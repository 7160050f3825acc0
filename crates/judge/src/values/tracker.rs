//! How well one variable follows one side of the search area.

use super::recording::Turn;
use super::{Recording, Side};

/// A bot that is lost for longer than this says no more of what its variables mean.
const MOST_TURNS: usize = 40;

/// A variable, read as the limit on one side.
#[derive(Clone, Debug)]
pub struct Tracker {
    pub name: String,
    pub side: Side,
    /// Whether it serves each axis in turn, and so counts only while the bot moves along this one.
    pub is_shared: bool,
    /// Whether it is written out before the hint is taken in, and so shows a turn late.
    pub is_late: bool,
    /// Whether it starts one line outside the building.
    pub starts_outside: bool,
    /// Whether it names the first line outside the search area, and not the last inside.
    pub is_exclusive: bool,
}

/// A turn in which the variable has a value. Each number is a depth.
struct Sample<'a> {
    turn: &'a Turn,
    value: f64,
    truth: f64,
    knight: f64,
    /// Half way along the jump that the hint answers.
    cut: f64,
}

impl Tracker {
    /// The variable's value once the bot has taken in the hint of the turn at `index`.
    pub fn value(&self, game: &Recording, index: usize) -> Option<f64> {
        let turn = game.turns.get(index)?;
        let moves_on =
            |side: Side| turn.jump.is_some_and(|to| side.line(to) != side.line(turn.knight));
        let across = if self.side.is_column() { Side::Top } else { Side::Left };
        if self.is_shared && (!moves_on(self.side) || moves_on(across)) {
            return None;
        }
        game.turns.get(index + usize::from(self.is_late))?.value(&self.name)
    }

    /// The depth of the outermost line that the variable still allows.
    pub fn depth(&self, game: &Recording, index: usize) -> Option<f64> {
        let depth = self.side.depth(self.value(game, index)?, game.building);
        Some(if self.is_exclusive { depth.floor() + 1.0 } else { depth.ceil() })
    }

    /// Settles whether it is exclusive, and scores it. One that is no limit at all has no score.
    ///
    /// A limit starts at its wall, moves only inwards, and stops where a hint could put it. That
    /// holds for a faulty one too, so nearness to the truth only ranks those that pass. One that
    /// keeps going back to its wall is judged by its other moves.
    pub fn fit(mut self, games: &[&Recording]) -> Option<(Self, f64)> {
        let all: Vec<_> = games.iter().map(|game| self.samples(game)).collect();
        let every: Vec<_> = all.iter().flatten().collect();
        let starts: Vec<_> = all.iter().filter_map(|samples| samples.first()).collect();
        let forgets = all.iter().any(|samples| pairs(samples).filter(is_reset).count() > 1);
        let steps = || all.iter().flat_map(|samples| pairs(samples));
        let changes = steps().filter(|(old, new)| old.value != new.value);
        let changes: Vec<_> = changes.filter(|change| !(forgets && is_reset(change))).collect();

        let starts_well = share(&starts, |at| {
            at.is_near(0.0, 1.0) || at.is_near(at.truth, 2.5) || at.is_near(at.knight, 1.0)
        });
        let inwards = share(&changes, |(old, new)| new.value > old.value);
        let stops_well = share(&changes, |(_, at)| {
            [at.truth, at.knight, at.cut].iter().any(|line| at.is_near(*line, 2.5))
        });
        let is_position = share(&every, |at| self.is_jumped_to(at))
            .max(share(&every, |at| at.value == at.knight))
            > 0.9;
        // A flag or a counter also starts at 0, and in a corner it is never far from anything.
        let longest = games.iter().map(|game| self.side.line(game.building.last())).max()?;
        let has_leapt = every.iter().any(|at| at.value >= f64::from(longest / 4).min(3.0));
        if !has_leapt || starts_well < 0.8 || inwards < 0.8 || stops_well < 0.6 || is_position {
            return None;
        }

        let at_wall: Vec<_> = starts.iter().filter(|at| at.value <= 0.0).collect();
        let is_off_by =
            |lines: f64| share(&changes, |(_, at)| at.value.floor() + lines == at.truth);
        self.starts_outside = share(&at_wall, |at| at.value == -1.0) > 0.5;
        self.is_exclusive =
            self.starts_outside && (is_off_by(1.0) > is_off_by(0.0) || self.is_shunned(&every));

        let events = steps().filter(|(old, new)| old.value != new.value || old.truth != new.truth);
        let events: Vec<_> = events.map(|(_, new)| new).chain(starts.iter().copied()).collect();
        let nearness = |lines| share(&events, |at| at.is_near(at.truth, lines));
        // Presence counts, or an item of a list that is recorded only in the last turns would win.
        let turns: Vec<_> = games.iter().flat_map(|game| &game.turns).collect();
        let presence = share(&turns, |turn| turn.value(&self.name).is_some());
        let oddities = [self.is_shared, self.is_late, forgets].map(f64::from).iter().sum::<f64>();
        let score = nearness(1.0) + 0.2 * nearness(0.0) + inwards + 0.5 * stops_well + presence;
        Some((self, score - 0.15 * oddities))
    }

    fn is_jumped_to(&self, Sample { turn, .. }: &Sample) -> bool {
        turn.jump.is_some_and(|to| turn.value(&self.name) == Some(self.side.line(to).into()))
    }

    /// Whether the bot never goes to this line, even when a directional game has no other left.
    /// That tells an exclusive limit which is one line too tight from an inclusive one.
    fn is_shunned(&self, samples: &[&Sample]) -> bool {
        let is_last_line = |at: &&&Sample| {
            let Turn { hint, bounds, jump, .. } = at.turn;
            let is_alone = self.side.of(*bounds) == self.side.opposite().of(*bounds);
            hint.direction().is_some() && jump.is_some() && is_alone && at.value == at.truth
        };
        let chances: Vec<_> = samples.iter().filter(is_last_line).collect();
        chances.len() > 1 && !chances.iter().any(|at| self.is_jumped_to(at))
    }

    fn samples<'a>(&self, game: &'a Recording) -> Vec<Sample<'a>> {
        let depth = |line: f64| self.side.depth(line, game.building);
        let line = |window| f64::from(self.side.line(window));
        let sample = |(index, turn): (usize, &'a Turn)| {
            Some(Sample {
                turn,
                value: depth(self.value(game, index)?),
                truth: depth(self.side.of(turn.bounds).into()),
                knight: depth(line(turn.knight)),
                cut: depth(line(turn.previous).midpoint(line(turn.knight))),
            })
        };
        // An axis with one line has nothing to track.
        let turns = if self.side.line(game.building.last()) > 0 { MOST_TURNS } else { 0 };
        game.turns.iter().enumerate().take(turns).filter_map(sample).collect()
    }
}

impl Sample<'_> {
    fn is_near(&self, depth: f64, lines: f64) -> bool {
        (self.value - depth).abs() <= lines
    }
}

/// Each with the next.
fn pairs<T>(all: &[T]) -> impl Iterator<Item = (&T, &T)> {
    all.iter().zip(all.iter().skip(1))
}

/// Whether the variable has gone back to its wall.
fn is_reset((old, new): &(&Sample, &Sample)) -> bool {
    old.value > 0.0 && new.value <= 0.0
}

/// The part of `all` that passes `test`. Of nothing, that is none.
pub fn share<T>(all: &[T], test: impl Fn(&T) -> bool) -> f64 {
    all.iter().filter(|each| test(each)).count() as f64 / all.len().max(1) as f64
}
