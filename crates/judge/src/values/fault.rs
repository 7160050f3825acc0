//! The first turn at which a bot's limits are wrong.

use super::tracker::Tracker;
use super::{Limits, Recording, Side, polygon};
use knight_core::grid::{Hint, Variant, Window};

/// A bot may round its corners to windows, which moves them by up to this much.
const ROUNDING: f64 = 0.75;

/// Up to this length, the end of a jump is too near its middle to tell which one a limit moved to.
const SHORT_JUMP: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    /// From 1.
    pub turn: usize,
    pub hint: Hint,
    pub name: String,
    pub wrong: Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// It moved, where the hint moved the opposite side.
    WrongSide,
    /// It moved past the windows that are as far from both ends of the jump.
    MisreadSame,
    /// It moved to where the knight landed, and not to the middle of his jump.
    AtLanding,
    /// It moved too far in some other way.
    TooFar,
    /// It went back to its wall, as the opposite limit moved.
    Forgotten,
    /// It allows lines that are ruled out.
    Loose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrong {
    /// `truth` is the outermost line on that side with a window left.
    Limit { side: Side, value: f64, has_changed: bool, is_exclusive: bool, truth: i32 },
    /// The polygon leaves out this window, which is still possible.
    Polygon(Window),
}

impl Limits {
    /// The first turn at which they leave out windows that are still possible, in a game where they
    /// come to leave out the bomb itself. In any other, it is the first at which one is forgotten.
    pub fn fault(&self, game: &Recording) -> Option<Fault> {
        let mut turns = 0..game.turns.len();
        if let Some(name) = &self.polygon {
            return polygon_fault(name, game);
        }
        let passes = |tracker: &Tracker, index, line| {
            tracker
                .depth(game, index)
                .is_some_and(|depth| depth > tracker.side.depth(line, game.building))
        };
        let loses_bomb = |index| {
            self.trackers.iter().any(|each| passes(each, index, each.side.opposite().of(game.goal)))
        };
        if !turns.clone().any(loses_bomb) {
            return turns.find_map(|index| self.forgotten(game, index));
        }
        turns.find_map(|index| {
            let tracker = self
                .trackers
                .iter()
                .find(|each| passes(each, index, each.side.of(game.turns[index].bounds)))?;
            limit_fault(tracker, game, index, kind_of(tracker, game, index))
        })
    }

    /// A limit that went back to its wall in this turn, and gave up enough to spoil the next cut.
    fn forgotten(&self, game: &Recording, index: usize) -> Option<Fault> {
        let bounds = game.turns[index].bounds;
        let depths = |side| {
            let tracker = self.tracker(side)?;
            tracker.depth(game, index.checked_sub(1)?).zip(tracker.depth(game, index))
        };
        let is_forgotten = |side: Side| {
            let lines_left = side.of(bounds).abs_diff(side.opposite().of(bounds)) + 1;
            depths(side).is_some_and(|(old, new)| new <= 0.0 && 2.0 * old >= lines_left.into())
                && depths(side.opposite()).is_some_and(|(old, new)| new > old)
                && side.depth(side.of(bounds), game.building) > 0.0
        };
        let tracker = self.trackers.iter().find(|tracker| is_forgotten(tracker.side))?;
        limit_fault(tracker, game, index, FaultKind::Forgotten)
    }

    /// Where a limit came to allow lines that are ruled out, if one does in the turn at `index`,
    /// and that turn's jump lies further towards it than `better`.
    pub fn looseness(&self, game: &Recording, index: usize, better: Window) -> Option<Fault> {
        let jump = game.turns.get(index)?.jump?;
        let depth = |side: Side, window| side.depth(side.line(window), game.building);
        self.trackers
            .iter()
            .filter(|tracker| depth(tracker.side, jump) < depth(tracker.side, better))
            .find_map(|tracker| {
                let is_loose = |index: &usize| {
                    let truth = |turn: &super::recording::Turn| {
                        tracker.side.depth(tracker.side.of(turn.bounds), game.building)
                    };
                    tracker
                        .depth(game, *index)
                        .zip(game.turns.get(*index).map(truth))
                        .is_some_and(|(depth, truth)| depth < truth)
                };
                limit_fault(
                    tracker,
                    game,
                    (0..=index).rev().take_while(is_loose).last()?,
                    FaultKind::Loose,
                )
            })
    }
}

fn limit_fault(
    tracker: &Tracker,
    game: &Recording,
    index: usize,
    kind: FaultKind,
) -> Option<Fault> {
    let Tracker { side, is_exclusive, .. } = *tracker;
    let value = tracker.value(game, index)?;
    let before = index.checked_sub(1).and_then(|before| tracker.value(game, before));
    let has_changed = before.is_some_and(|before| before != value);
    let turn = &game.turns[index];
    let wrong =
        Wrong::Limit { side, value, has_changed, is_exclusive, truth: side.of(turn.bounds) };
    Some(Fault { kind, turn: index + 1, hint: turn.hint, name: tracker.name.clone(), wrong })
}

fn kind_of(tracker: &Tracker, game: &Recording, index: usize) -> FaultKind {
    let side = tracker.side;
    let turn = &game.turns[index];
    let before = index.checked_sub(1).map_or(game.building.rectangle(), |at| game.turns[at].bounds);
    let has_moved = |side: Side| side.of(before) != side.of(turn.bounds);
    let (from, to) = (side.line(turn.previous), side.line(turn.knight));
    let is_at_landing =
        tracker.value(game, index).is_some_and(|value| (value - f64::from(to)).abs() <= 1.0);
    if has_moved(side.opposite()) && !has_moved(side) {
        FaultKind::WrongSide
    } else if turn.hint.variant() == Variant::WarmerColder
        && is_at_landing
        && from.abs_diff(to) > SHORT_JUMP
    {
        FaultKind::AtLanding
    } else if turn.hint == Hint::Same {
        FaultKind::MisreadSame
    } else {
        FaultKind::TooFar
    }
}

fn polygon_fault(name: &str, game: &Recording) -> Option<Fault> {
    let excludes =
        |turn, window: &Window| polygon::excludes(&polygon::corners(name, turn), *window, ROUNDING);
    let goal = [game.goal.first, game.goal.last];
    game.turns.iter().any(|turn| goal.iter().all(|window| excludes(turn, window))).then_some(())?;
    game.turns.iter().enumerate().find_map(|(index, turn)| {
        let dropped: Vec<_> = turn.outline.iter().filter(|window| excludes(turn, window)).collect();
        let kept = polygon::corners(name, turn);
        // The true area and the wrong half of the last one share no more than the cut between them.
        let centre = |of: fn(&Window) -> i32| {
            turn.outline.iter().map(of).sum::<i32>() / turn.outline.len() as i32
        };
        let is_wrong_half = polygon::excludes(
            &kept,
            Window::new(centre(|at| at.x), centre(|at| at.y)),
            2.0 * ROUNDING,
        );
        let kind = if is_wrong_half { FaultKind::WrongSide } else { FaultKind::TooFar };
        let wrong = Wrong::Polygon(**dropped.first()?);
        Some(Fault { kind, turn: index + 1, hint: turn.hint, name: name.into(), wrong })
    })
}
