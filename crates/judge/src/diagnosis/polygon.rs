//! A list of corners among a bot's variables.

use itertools::Itertools;

use super::model::mostly;
use super::{Axis, Game, Turn};
use knight_core::grid::Window;

pub type Corner = (f64, f64);

/// A bot may round its corners to windows, which moves them by up to this much.
const ROUNDING: f64 = 0.75;

/// The name of a list whose points start round the building, and then enclose less and less.
pub fn find(names: &[&str], games: &[Game]) -> Option<String> {
    let fits = |name: &&str| {
        let mut starts = games.iter().filter_map(|game| game.turns.first());
        let areas = games.iter().flat_map(|game| {
            game.turns.iter().map(|turn| area(&corners(name, turn)).abs()).dedup().tuple_windows()
        });
        starts.all(|turn| spans(&corners(name, turn), turn))
            && mostly(areas.map(|(old, new)| new < old))
    };
    let lists =
        names.iter().filter_map(|name| name.strip_suffix("[0][0]").or(name.strip_suffix("[0].x")));
    let turns = || games.iter().flat_map(|game| &game.turns);
    let misses = |name: &&str| turns().filter(|turn| !spans(&corners(name, turn), turn)).count();
    lists.filter(fits).min_by_key(misses).map(Into::into)
}

pub fn corners(name: &str, turn: &Turn) -> Vec<Corner> {
    let corner = |index: usize| {
        let part = |keys: [&str; 2]| {
            keys.iter().find_map(|key| Some(turn.variable(&format!("{name}[{index}]{key}"))?.value))
        };
        part(["[0]", ".x"]).zip(part(["[1]", ".y"]))
    };
    (0..).map_while(corner).collect()
}

/// Whether the window is clearly outside the convex polygon called `name`.
pub fn excludes(name: &str, turn: &Turn, window: Window) -> bool {
    let corners = corners(name, turn);
    let turning = area(&corners);
    let is_beyond = |(a, b): (&Corner, &Corner)| {
        let cross =
            (b.0 - a.0) * (Axis::Y.of(window) - a.1) - (b.1 - a.1) * (Axis::X.of(window) - a.0);
        let length = (b.0 - a.0).hypot(b.1 - a.1);
        length > 1e-6 && -cross * turning.signum() > ROUNDING * length
    };
    turning.abs() > 1e-6 && corners.iter().circular_tuple_windows().any(is_beyond)
}

/// Whether the corners have about the same bounds as the windows left.
fn spans(corners: &[Corner], turn: &Turn) -> bool {
    let is_near = |axis: Axis| {
        let lines = corners.iter().map(|&(x, y)| [x, y][axis as usize]).minmax().into_option();
        let [first, last] = axis.range(turn.bounds);
        lines.is_some_and(|(low, high)| (low - first).abs().max((high - last).abs()) <= 2.0)
    };
    corners.len() > 2 && Axis::ALL.into_iter().all(is_near)
}

/// Its sign tells which way the corners go round.
fn area(corners: &[Corner]) -> f64 {
    corners.iter().circular_tuple_windows().map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f64>() / 2.0
}
