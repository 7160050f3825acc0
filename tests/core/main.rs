//! The library's tests. They are one crate because linking takes longer than running them.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../known/mod.rs"]
mod known;

mod area;
mod best;
mod fields;
mod floor;
mod hunt;
mod log;
mod oracle;
mod referee;
mod solver;
mod strategies;
mod sweep;
mod trial;
mod tutorial;
