//! Every sentence for a person, made from the data of the other modules. Errors get their
//! `Display` here too.
//!
//! The one exception is each strategy's description, which stands on its line of the list in
//! `strategy/mod.rs`.

#[cfg(any(cli, analysis))]
pub mod blame;
#[cfg(any(analysis, test))]
pub mod class;
#[cfg(cli)]
pub mod command_line;
#[cfg(any(cli, analysis))]
pub mod diagnosis;
mod errors;
#[cfg(any(bindings, test))]
pub mod game;
#[cfg(any(cli, analysis))]
pub mod judge;
#[cfg(any(analysis, test))]
pub mod log;
#[cfg(any(bindings, test))]
pub mod moves;
#[cfg(bindings)]
pub mod options;
#[cfg(any(cli, bindings))]
mod outcome;
#[cfg(analysis)]
pub mod page;
#[cfg(any(cli, bindings))]
mod params;
mod phrases;
#[cfg(any(cli, fuzzing))]
mod protocol;
#[cfg(any(analysis, test))]
pub mod review;
#[cfg(any(cli, analysis))]
pub mod run;
#[cfg(any(analysis, test))]
pub mod sweep;
#[cfg(any(bindings, test))]
mod terms;
#[cfg(any(cli, analysis))]
pub mod values;

#[cfg(any(cli, bindings))]
pub use phrases::printable;
#[cfg(any(bindings, test))]
pub use terms::Terms;
