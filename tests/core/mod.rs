//! The library's tests, which `lib.rs` takes in as a module.

#[path = "../known/mod.rs"]
mod known;

mod area;
mod best;
mod challenge;
mod diagnosis;
mod faulty_bots;
mod fields;
mod floor;
mod heat_map;
mod hunt;
mod ladder;
mod lessons;
mod links;
mod log;
mod log_endings;
mod minimax;
mod oracle;
mod own_strategy;
mod playback;
mod ranking;
mod referee;
mod review;
mod sample;
mod solver;
mod source;
mod strategies;
mod sweep;
mod trial;
mod tutorial;
mod variant_probe;

// For `known`, which `tests/wasm.rs` also uses from outside the crate.
use crate::{Bomb, Building, Level, Window};
