//! `Solver` and `Referee` for JavaScript. `wasm-pack build` exports these.

mod errors;
mod options;
mod referee;
mod solver;
