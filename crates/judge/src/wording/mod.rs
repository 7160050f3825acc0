//! What the judge says, as messages. Their sentences are in `locales/`.

pub mod diagnosis;
pub mod judge;
pub mod limits;
pub mod log;
mod protocol;
pub mod review;
pub mod run;
pub mod sweep;
