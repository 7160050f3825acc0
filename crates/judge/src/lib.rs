//! Judging a bot: what it writes becomes a game, or a mistake with a name.
//!
//! The command line and the browser both drive a [`Run`] of [`Trial`]s, so they give the same verdicts.

mod crash;
mod debug_text;
pub mod diagnosis;
mod event;
pub mod fix;
mod hunt;
pub mod lesson;
pub mod log;
mod mistake;
mod plan;
pub mod prompt;
pub mod protocol;
pub mod report;
pub mod review;
mod run;
pub mod source;
mod trace;
mod trial;
mod unwinnable;
mod validators;
mod variable;
mod variant_probe;
mod verdict;
mod warning;
pub mod wording;

pub use crash::Crash;
pub use debug_text::DebugText;
pub use event::BotEvent;
pub use hunt::{Hunt, HuntKind, MAX_HANGS};
pub use mistake::{Activity, Exit, Mistake};
pub use plan::{RunKind, RunPlan};
pub use run::{DueGame, Recording, Run};
pub use trial::{MAX_DEBUG_BYTES, Trial, playable};
pub use unwinnable::UnwinnableLevel;
pub use validators::Validator;
pub use variable::{MAX_NAME_LENGTH, MAX_VARIABLES, Variable, parse_variables};
pub use variant_probe::VariantProbe;
pub use verdict::{Turn, Verdict};
pub use warning::Warning;
