//! What a teacher should check about a result, mostly by comparison with the others.

use std::collections::HashMap;
use std::hash::Hash;

use super::{Played, Row, Rules};
use crate::playback::Score;
use knight_core::game::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flag {
    /// The link states this score, which is not the score of its jumps.
    EditedScore(Score),
    DifferentLevel,
    DifferentRules,
    DifferentChallenge,
    /// Another result, on this line, has the same seed.
    RepeatedSeed {
        line: usize,
        name: Option<String>,
    },
}

/// The level that most results have. There is none in a tie.
pub fn common_level(rows: &[Row]) -> Option<Level> {
    most_common(results(rows).map(Played::level))
}

/// The rules that most results have. There are none in a tie.
pub fn common_rules(rows: &[Row]) -> Option<Rules> {
    most_common(results(rows).map(Played::rules))
}

/// Flags the results that differ from the most common ones. In a tie, every result is flagged.
pub fn compare_results(rows: &mut [Row]) {
    let level = common_level(rows);
    let rules = common_rules(rows);
    let id = most_common(results(rows).map(Played::challenge_id));
    for played in rows.iter_mut().flat_map(|row| &mut row.result) {
        let mut flags = Vec::new();
        if Some(played.level()) != level {
            flags.push(Flag::DifferentLevel);
        }
        if Some(played.rules()) != rules {
            flags.push(Flag::DifferentRules);
        }
        // A different level or different rules already imply a different challenge.
        if flags.is_empty() && Some(played.challenge_id()) != id {
            flags.push(Flag::DifferentChallenge);
        }
        played.flags.extend(flags);
    }
    flag_repeated_seeds(rows);
}

fn flag_repeated_seeds(rows: &mut [Row]) {
    let mut rows_by_seed = HashMap::<u32, Vec<usize>>::new();
    for (index, row) in rows.iter().enumerate() {
        if let Some(seed) = row.result.as_ref().ok().and_then(Played::seed) {
            rows_by_seed.entry(seed).or_default().push(index);
        }
    }
    for indices in rows_by_seed.values() {
        let [first, second, ..] = indices[..] else { continue };
        for &index in indices {
            let other = &rows[if index == first { second } else { first }];
            let flag = Flag::RepeatedSeed { line: other.lines[0], name: other.name.clone() };
            if let Ok(played) = &mut rows[index].result {
                played.flags.push(flag);
            }
        }
    }
}

fn results(rows: &[Row]) -> impl Iterator<Item = &Played> {
    rows.iter().flat_map(|row| &row.result)
}

/// The value that occurs more often than any other.
fn most_common<T: Eq + Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = HashMap::<T, usize>::new();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    let max = *counts.values().max()?;
    let mut leaders = counts.into_iter().filter(|(_, count)| *count == max);
    let (value, _) = leaders.next()?;
    leaders.next().is_none().then_some(value)
}
