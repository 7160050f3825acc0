//! The library's tests. They are one crate because linking takes longer than running them.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../known/mod.rs"]
mod known;

mod area;
mod best;
mod fields;
mod floor;
mod heat_map;
mod hunt;
mod links;
mod log;
mod minimax;
mod oracle;
mod playback;
mod ranking;
mod referee;
mod review;
mod solver;
mod strategies;
mod sweep;
mod trial;
mod tutorial;
