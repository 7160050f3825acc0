//! Which of a bot's variables say where it thinks the bomb may be.

use std::collections::HashSet;

use super::tracker::Tracker;
use super::{Recording, Side, polygon};

#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// At most one for each side.
    pub(super) trackers: Vec<Tracker>,
    /// The list that holds the corners, for a bot that keeps a polygon.
    pub polygon: Option<String>,
}

impl Limits {
    /// The more games there are, and the more they differ, the surer this is.
    pub fn find(games: &[&Recording]) -> Self {
        let mut known = HashSet::new();
        let values = games.iter().flat_map(|game| &game.turns).flat_map(|turn| &turn.values);
        let names: Vec<&str> =
            values.map(|(name, _)| &**name).filter(|name| known.insert(*name)).collect();
        if let polygon @ Some(_) = polygon::find(&names, games) {
            return Self { trackers: Vec::new(), polygon };
        }
        let best: Vec<_> =
            Side::ALL.iter().filter_map(|&side| best_tracker(side, &names, games)).collect();
        // One variable holds two sides only if it serves each axis in turn.
        let is_outdone = |(tracker, score): &(Tracker, f64)| {
            best.iter().any(|(other, higher)| {
                other.name == tracker.name
                    && higher > score
                    && !(other.is_shared && tracker.is_shared)
            })
        };
        let trackers =
            best.iter().filter(|each| !is_outdone(each)).map(|(tracker, _)| tracker.clone());
        Self { trackers: trackers.collect(), polygon: None }
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        self.tracker(side).map(|tracker| &*tracker.name)
    }

    pub fn is_empty(&self) -> bool {
        self.trackers.is_empty() && self.polygon.is_none()
    }

    /// Whether they would show any window that the bot drops. All four must be known. One that starts
    /// outside the building and was taken for inclusive may really be exclusive, and so hide one.
    pub fn are_certain(&self) -> bool {
        let is_clear = |tracker: &Tracker| tracker.starts_outside == tracker.is_exclusive;
        self.polygon.is_some()
            || Side::ALL.iter().all(|side| self.tracker(*side).is_some_and(is_clear))
    }

    /// The corners of what the bot has left to search in the turn at `index`, if that is known. A
    /// side that it does not track stays at the wall.
    pub fn area(&self, game: &Recording, index: usize) -> Vec<polygon::Corner> {
        if let Some(name) = &self.polygon {
            return game.turns.get(index).map_or(Vec::new(), |turn| polygon::corners(name, turn));
        }
        let depths = Side::ALL.map(|side| self.tracker(side)?.depth(game, index));
        let [left, right, top, bottom] = Side::ALL
            .map(|side| side.depth(depths[side as usize].unwrap_or(0.0) - 0.5, game.building));
        let corners = vec![(left, top), (right, top), (right, bottom), (left, bottom)];
        if depths.iter().any(Option::is_some) { corners } else { Vec::new() }
    }

    pub(super) fn tracker(&self, side: Side) -> Option<&Tracker> {
        self.trackers.iter().find(|tracker| tracker.side == side)
    }
}

fn best_tracker(side: Side, names: &[&str], games: &[&Recording]) -> Option<(Tracker, f64)> {
    let readings = [(false, false), (true, false), (false, true)];
    let trackers = names.iter().flat_map(|name| {
        readings.map(|(is_shared, is_late)| Tracker {
            name: (*name).into(),
            side,
            is_shared,
            is_late,
            starts_outside: false,
            is_exclusive: false,
        })
    });
    let fitted = trackers.filter_map(|tracker| tracker.fit(games)).rev();
    fitted.max_by(|(a, one), (b, other)| {
        one.total_cmp(other).then(sounds_right(a).cmp(&sounds_right(b)))
    })
}

fn sounds_right(Tracker { name, side, .. }: &Tracker) -> bool {
    let usual = if side.is_low() { ["lo", "min"] } else { ["hi", "max"] };
    usual.iter().chain([&side.into()]).any(|word| name.to_lowercase().contains(word))
}
