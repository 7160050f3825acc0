//! The variables of a bot, and which of them are easily mistaken for each other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::code::Code;

/// Only the most used names of a large source stand in for others.
const MAX_NAMES: usize = 200;

/// How many other names are tried in place of one.
const MAX_ALTERNATIVES: usize = 24;

/// Words of one axis and of the other. Longer words come before the letters in them.
const AXIS_WORDS: &[[&str; 2]] = &[
    ["width", "height"],
    ["left", "top"],
    ["left", "up"],
    ["right", "bottom"],
    ["right", "down"],
    ["col", "row"],
    ["x", "y"],
];

const OPPOSITE_WORDS: &[[&str; 2]] = &[
    ["min", "max"],
    ["low", "high"],
    ["lo", "hi"],
    ["left", "right"],
    ["top", "bottom"],
    ["up", "down"],
    ["start", "end"],
    ["first", "last"],
];

/// From the most alike to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    OtherAxis,
    Similar,
    Unrelated,
}

/// Whether a name follows a dot, and whether an index or a member follows the name.
type Usage = (bool, bool, bool);

pub struct Names<'a> {
    alternatives: HashMap<(Usage, &'a str), Vec<(Likeness, &'a str)>>,
    /// The index of each name's first token.
    first_uses: HashMap<&'a str, usize>,
}

impl<'a> Names<'a> {
    pub fn new(code: &Code<'a>) -> Self {
        let mut counts = BTreeMap::new();
        let mut first_uses = HashMap::new();
        for at in code.sites().filter(|at| is_variable(code, *at)) {
            *counts.entry((usage(code, at), code.text(at))).or_insert(0) += 1;
            first_uses.entry(code.text(at)).or_insert(at);
        }
        let by_use = counts.into_iter().sorted_by_key(|(_, count)| Reverse(*count));
        let names = by_use.map(|(name, _)| name).take(MAX_NAMES).collect_vec();
        let alternatives_of = |(usage, name): (Usage, &str)| {
            // A plain name may hold an object or a list that the slip has left without a use.
            let fits = |other: Usage| other == usage || other == (usage.0, false, false);
            let others = names.iter().filter(|other| fits(other.0) && other.1 != name);
            let rate = |(other_usage, other): &(Usage, &'a str)| {
                (
                    if *other_usage == usage { likeness(name, other) } else { Likeness::Unrelated },
                    *other,
                )
            };
            let rated = others.map(rate).sorted_by_key(|(likeness, _)| *likeness);
            rated.unique_by(|(_, other)| *other).take(MAX_ALTERNATIVES).collect()
        };
        let alternatives = names.iter().map(|name| (*name, alternatives_of(*name))).collect();
        Self { alternatives, first_uses }
    }

    pub fn is_known_at(&self, name: &str, at: usize) -> bool {
        self.first_uses.get(name).is_some_and(|first| *first < at)
    }

    /// The names that could stand at a token. There are none unless it is a variable.
    pub fn alternatives(&self, code: &Code<'a>, at: usize) -> &[(Likeness, &'a str)] {
        let found = self.alternatives.get(&(usage(code, at), code.text(at)));
        found.filter(|_| is_variable(code, at)).map_or(&[], Vec::as_slice)
    }
}

/// The same text for two names that differ only in their axis, such as `minX` and `minY`.
pub fn without_axis(name: &str) -> String {
    match name.to_lowercase() {
        name if name == "h" => "w".into(),
        name => unify(name, AXIS_WORDS),
    }
}

fn unify(name: String, pairs: &[[&str; 2]]) -> String {
    pairs.iter().fold(name, |name, [kept, other]| name.replace(other, kept))
}

fn likeness(one: &str, other: &str) -> Likeness {
    if without_axis(one) == without_axis(other) {
        return Likeness::OtherAxis;
    }
    let [one, other] = [one, other].map(|name| unify(name.to_lowercase(), OPPOSITE_WORDS));
    let prefix = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let suffix = one.bytes().rev().zip(other.bytes().rev()).take_while(|(a, b)| a == b).count();
    let shares_half = 2 * (prefix + suffix) >= one.len().min(other.len());
    if shares_half { Likeness::Similar } else { Likeness::Unrelated }
}

fn is_variable(code: &Code, at: usize) -> bool {
    let is_call = code.next_on_line(at) == "(";
    let is_class = code.is_identifier(at + 1) && !code.next_on_line(at).is_empty();
    code.is_identifier(at) && !is_call && !is_class
}

fn usage(code: &Code, at: usize) -> Usage {
    let next = code.next_on_line(at);
    (matches!(code.previous(at), "." | "->"), next == "[", matches!(next, "." | "->"))
}
