//! A bot's values as the page shows them, beside each turn and on the board.

use serde::Serialize;
use tsify::Tsify;

use knight_core::format::printable;
use knight_judge::values::{Limits, Recording, Side};
use knight_judge::wording::values::number;

/// What a bot had in mind in one turn, once it had heard the hint.
#[derive(Serialize, Tsify)]
pub struct Thoughts {
    /// Its limits come first.
    values: Vec<Value>,
    /// The corners of what it had left to search. There are none if that is not known.
    area: Vec<Corner>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Value {
    name: String,
    text: String,
    is_limit: bool,
    has_changed: bool,
}

#[derive(Serialize, Tsify)]
struct Corner {
    x: f64,
    y: f64,
}

/// By step.
pub fn thoughts(game: &Recording, limits: &Limits) -> Vec<Thoughts> {
    let at = |index: usize| {
        let before = index.checked_sub(1).map(|before| &game.turns[before]);
        let value = |(name, value): &(String, f64)| Value {
            name: name.chars().map(printable).collect(),
            text: number(*value),
            is_limit: Side::ALL.iter().any(|side| limits.name(*side) == Some(name)),
            has_changed: before.is_some_and(|before| before.value(name) != Some(*value)),
        };
        let mut values: Vec<_> = game.turns[index].values.iter().map(value).collect();
        values.sort_by_key(|value| !value.is_limit);
        Thoughts {
            values,
            area: limits.area(game, index).into_iter().map(|(x, y)| Corner { x, y }).collect(),
        }
    };
    (0..game.turns.len()).map(at).collect()
}
