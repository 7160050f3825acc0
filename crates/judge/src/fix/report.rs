//! What a search found, for the page and the command alike.

use serde::Serialize;

use super::edit::{Replacement, apply};
use super::tokens::line_ranges;
use knight_session::message;
use knight_session::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FixOutcome {
    Fixed,
    /// The bot passes every check as it is.
    NotNeeded,
    NotFound,
    OutOfTime,
}

/// A line that the fix changes, whole but for its line end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LineEdit {
    /// From 1.
    pub line: usize,
    pub before: String,
    pub after: String,
}

/// The games that the fixed bot played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    pub visible_tests: usize,
    pub submit_games: usize,
    pub hunt_games: usize,
    /// The games of the hunt that it lost, on levels where no bot can win every bomb. It won all the others.
    pub excused_losses: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct FixReport {
    pub outcome: FixOutcome,
    pub edits: Vec<LineEdit>,
    /// The whole fixed text.
    pub source: Option<String>,
    pub checked: Option<Checked>,
    /// How many edited versions were played.
    pub tried: usize,
    /// What was checked, or why there is no fix.
    pub summary: Vec<Message>,
    /// The fix as ranges of the source, for patching a file in its own encoding.
    #[serde(skip)]
    pub replacements: Vec<Replacement>,
}

impl FixReport {
    pub(super) fn new(
        outcome: FixOutcome,
        source: &str,
        fix: Option<(Vec<Replacement>, Checked)>,
        tried: usize,
        budget: u32,
    ) -> Self {
        let (replacements, checked) = fix.unzip();
        let replacements = replacements.unwrap_or_default();
        let lines = line_ranges(source).into_iter().zip(1..).map(|(range, line)| LineEdit {
            line,
            before: source[range.clone()].into(),
            after: apply(source, range, &replacements),
        });
        let summary = match (checked, outcome) {
            (Some(checked), _) => checked.sentences(),
            (_, FixOutcome::NotNeeded) => vec![message!("fix-not-needed")],
            (_, FixOutcome::OutOfTime) => {
                vec![message!("fix-out-of-time", seconds = budget, tried = tried)]
            }
            _ => vec![message!("fix-not-found", tried = tried)],
        };
        Self {
            outcome,
            edits: lines.filter(|edit| edit.before != edit.after).collect(),
            source: checked.map(|_| apply(source, 0..source.len(), &replacements)),
            checked,
            tried,
            summary,
            replacements,
        }
    }
}

impl Checked {
    fn sentences(self) -> Vec<Message> {
        let Self { visible_tests, submit_games, hunt_games, excused_losses } = self;
        let passed = message!(
            "fix-checked",
            visible = visible_tests,
            submit = submit_games,
            hunt = hunt_games
        );
        let excused =
            (excused_losses > 0).then(|| message!("fix-excused", losses = excused_losses));
        [passed].into_iter().chain(excused).collect()
    }
}
