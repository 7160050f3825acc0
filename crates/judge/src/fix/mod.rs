//! Searches for up to two small edits that make a losing bot pass every check.
//!
//! A [`Search`] does no I/O and reads no clock. Its driver asks for a [`Round`], plays the games of
//! each [`Attempt`] in it, and hands the round back. Only the tokenizer knows about languages, and
//! only games decide whether an edit is a fix.

mod attempt;
mod code;
mod edit;
mod games;
mod mutations;
mod names;
mod report;
mod search;
mod steps;
mod tokens;

pub use attempt::Attempt;
pub use edit::Replacement;
pub use report::{Checked, FixOutcome, FixReport, LineEdit};
pub use search::{Round, Search};
pub use steps::Clue;
pub use tokens::Syntax;

/// How long a search may take, unless the user says otherwise.
pub const DEFAULT_BUDGET_SECONDS: u32 = 60;
