//! Changes to a source.

use std::ops::Range;

use itertools::Itertools;

/// Puts `text` in place of a range of the source's bytes. Neither holds a line end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Replacement {
    pub range: Range<usize>,
    pub text: String,
}

/// One small edit. A pair of brackets takes two replacements.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The index of the token that it is about.
    pub site: usize,
    pub line: u32,
    /// Lower for a commoner slip, and so for a more natural fix.
    pub cost: u32,
    pub replacements: Vec<Replacement>,
}

/// The replacements of all the edits, in source order. Returns `None` if two of them collide.
pub fn merge<'a>(edits: impl IntoIterator<Item = &'a Edit>) -> Option<Vec<Replacement>> {
    let all = edits.into_iter().flat_map(|edit| edit.replacements.iter().cloned());
    let sorted = all.sorted_by_key(|each| (each.range.start, each.range.end)).collect_vec();
    let collide =
        |(a, b): (&Replacement, &Replacement)| a.range.end > b.range.start || a.range == b.range;
    (!sorted.iter().tuple_windows().any(collide)).then_some(sorted)
}

/// The part of `source` within `range`, after those of the merged replacements that lie in it.
pub fn apply(source: &str, range: Range<usize>, replacements: &[Replacement]) -> String {
    let mut edited = String::new();
    let mut at = range.start;
    let inside =
        |each: &&Replacement| range.start <= each.range.start && each.range.end <= range.end;
    for Replacement { range, text } in replacements.iter().filter(inside) {
        edited.extend([&source[at..range.start], text]);
        at = range.end;
    }
    edited + &source[at..range.end]
}
