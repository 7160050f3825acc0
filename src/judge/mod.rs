//! Judging a bot: what it writes becomes a game, or a mistake with a name.
//!
//! The command line and the browser both drive a [`Trial`], so they give the same verdicts.

mod debug_text;
mod event;
mod hunt;
mod mistake;
#[cfg(cli)]
mod trace;
mod trial;
mod unwinnable;
mod variant_probe;
mod verdict;
mod warning;

pub use debug_text::DebugText;
pub use event::BotEvent;
pub use hunt::{Hunt, MOST_HANGS};
pub use mistake::{Activity, Exit, Mistake};
pub use trial::{MOST_DEBUG, Trial, playable};
pub use unwinnable::UnwinnableLevel;
pub use variant_probe::VariantProbe;
pub use verdict::{Turn, Verdict};
pub use warning::Warning;
