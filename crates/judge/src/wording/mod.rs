//! What the judge says to a person.

pub mod blame;
pub mod diagnosis;
pub mod judge;
pub mod log;
pub mod page;
mod protocol;
pub mod review;
pub mod run;
pub mod sweep;
pub mod values;
