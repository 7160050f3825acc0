//! A list of corners among a bot's values.

use super::Recording;
use super::recording::Turn;
use super::tracker::share;
use knight_core::grid::Window;

pub type Corner = (f64, f64);

/// The name of a list whose points start round the building, and close in on the search area.
pub fn find(names: &[&str], games: &[&Recording]) -> Option<String> {
    let lists =
        names.iter().filter_map(|name| name.strip_suffix("[0][0]").or(name.strip_suffix("[0].x")));
    let scored = lists.filter_map(|name| Some((name, score(name, games)?)));
    scored.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, _)| name.to_owned())
}

pub fn corners(name: &str, turn: &Turn) -> Vec<Corner> {
    let corner = |index: usize| {
        let part = |keys: [&str; 2]| {
            keys.iter().find_map(|key| turn.value(&format!("{name}[{index}]{key}")))
        };
        part(["[0]", ".x"]).zip(part(["[1]", ".y"]))
    };
    (0..).map_while(corner).collect()
}

/// Whether the window is more than `margin` outside a convex polygon of three corners or more.
pub fn excludes(corners: &[Corner], window: Window, margin: f64) -> bool {
    let turning = area(corners);
    let is_beyond = |(a, b): (Corner, Corner)| {
        let cross =
            (b.0 - a.0) * (f64::from(window.y) - a.1) - (b.1 - a.1) * (f64::from(window.x) - a.0);
        let length = (b.0 - a.0).hypot(b.1 - a.1);
        length > 1e-6 && -cross * turning.signum() > margin * length
    };
    turning.abs() > 1e-6 && edges(corners).any(is_beyond)
}

fn score(name: &str, games: &[&Recording]) -> Option<f64> {
    let all = games.iter().flat_map(|game| &game.turns);
    let pairs = games.iter().flat_map(|game| game.turns.windows(2));
    let areas = pairs.map(|pair| [0, 1].map(|at| area(&corners(name, &pair[at])).abs()));
    let changes: Vec<_> = areas.filter(|[old, new]| old != new).collect();
    let spans_the_area = |turn: &&Turn| {
        let corners = corners(name, turn);
        let is_near = |of: fn(&Corner) -> f64, first: i32, last: i32| {
            let (low, high) = (
                corners.iter().map(of).fold(f64::MAX, f64::min),
                corners.iter().map(of).fold(f64::MIN, f64::max),
            );
            (low - f64::from(first)).abs().max((high - f64::from(last)).abs()) <= 2.0
        };
        let bounds = turn.bounds;
        corners.len() > 2
            && is_near(|at| at.0, bounds.first.x, bounds.last.x)
            && is_near(|at| at.1, bounds.first.y, bounds.last.y)
    };
    let starts: Vec<_> = games.iter().filter_map(|game| game.turns.first()).collect();
    let is_polygon =
        share(&starts, spans_the_area) >= 0.8 && share(&changes, |[old, new]| new < old) >= 0.8;
    is_polygon.then(|| share(&all.collect::<Vec<_>>(), spans_the_area))
}

/// Its sign tells which way the corners go round.
fn area(corners: &[Corner]) -> f64 {
    edges(corners).map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f64>() / 2.0
}

fn edges(corners: &[Corner]) -> impl Iterator<Item = (Corner, Corner)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}
