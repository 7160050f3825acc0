//! Puts edits in the order in which they are tried, and pairs each with its twin on the other axis.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;

use super::code::{ASSIGNMENTS, Code};
use super::edit::Edit;
use super::names::without_axis;
use super::tokens::Kind;

/// Twins have this many tokens alike on each side.
const CONTEXT_TOKENS: usize = 3;

/// Among more look-alikes than this, there is no telling which are twins.
const MAX_LOOK_ALIKES: usize = 4;

/// A large source keeps only its likeliest steps. No time budget would reach the others.
const MAX_STEPS: usize = 20_000;

/// Where the diagnosis points. It only orders the edits, so a wrong clue costs only time.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Clue {
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub line: Option<u32>,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub variable: Option<String>,
}

impl Clue {
    /// How much sooner a step is tried. A pair gets no more than either half, and so stays behind both.
    pub(super) fn bonus(&self, code: &Code, edits: &[Edit], step: &Step) -> i32 {
        // The diagnosis may name an element or a member, such as `low[0]` or `self.low`.
        let variable =
            self.variable.as_ref().and_then(|name| name.split('[').next()?.rsplit('.').next());
        let bonus = |edit: &Edit| {
            let has_variable = variable.is_some_and(|name| code.statement_has(edit.site, &[name]));
            3 * i32::from(self.line == Some(edit.line)) + i32::from(has_variable)
        };
        step.edits.iter().map(|edit| bonus(&edits[*edit])).min().unwrap_or(0)
    }
}

/// One edit, or the same edit on both axes. A fix is one step or two.
#[derive(Clone, Debug)]
pub struct Step {
    /// Indices into the list of edits.
    pub edits: Vec<usize>,
    /// Lower for a step that is tried sooner.
    pub priority: i32,
}

/// Every step, likeliest first.
pub fn steps(code: &Code, edits: &[Edit]) -> Vec<Step> {
    let priority = |edit: &Edit| edit.cost as i32;
    let singles =
        (0..edits.len()).map(|at| Step { edits: vec![at], priority: priority(&edits[at]) });
    // The surcharge puts each half before its pair, so that a fix has no needless half.
    let pair = |surcharge| {
        move |(one, other): (usize, usize)| Step {
            edits: vec![one, other],
            priority: priority(&edits[one]).max(priority(&edits[other])) + surcharge,
        }
    };
    let named_alike = twins(code, edits, without_axis).into_iter().map(pair(1));
    let shaped_alike = twins(code, edits, |_| String::new()).into_iter().map(pair(4));
    let all = singles.chain(named_alike).chain(shaped_alike);
    let in_order = all.sorted_by_key(|step| (step.priority, step.edits.len()));
    in_order.unique_by(|step| step.edits.clone()).take(MAX_STEPS).collect()
}

/// The pairs of edits that look the same, in the same context, once `blur` has changed each name.
fn twins(code: &Code, edits: &[Edit], blur: fn(&str) -> String) -> Vec<(usize, usize)> {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    let by_site = edits.iter().enumerate().chunk_by(|(_, edit)| edit.site);
    for (site, site_edits) in &by_site {
        let context = context(code, site, blur);
        let site_start = code.tokens[site].start;
        for (index, edit) in site_edits {
            let change = (edit.replacements.iter())
                .map(|it| (it.range.start.cmp(&site_start), without_axis(&it.text)))
                .collect_vec();
            groups.entry((context.clone(), change)).or_default().push(index);
        }
    }
    let pairs = |group: Vec<usize>| group.into_iter().array_combinations().map(|[a, b]| (a, b));
    let small_groups = groups.into_values().filter(|group| group.len() <= MAX_LOOK_ALIKES);
    small_groups.flat_map(pairs).filter(|(a, b)| edits[*a].site != edits[*b].site).collect()
}

fn context(code: &Code, site: usize, blur: fn(&str) -> String) -> String {
    let statement = code.statement(site);
    let is_near =
        |at: &usize| !matches!(code.text(*at), "," | ":" | "{" | "}") && !code.is(*at, Kind::Text);
    let before = (statement.start..site).rev().take(CONTEXT_TOKENS);
    let before = before.take_while_inclusive(|at| !ASSIGNMENTS.contains(&code.text(at + 1)));
    let after = (site + 1..statement.end).take(CONTEXT_TOKENS);
    let word = |at: usize| match code.text(at) {
        name if code.is_identifier(at) => blur(name),
        "0" | "1" if code.previous(at) == "[" => String::new(),
        other => other.into(),
    };
    let before = before.take_while(is_near).map(word).join(" ");
    format!("{before}\n{}\n{}", word(site), after.take_while(is_near).map(word).join(" "))
}
