//! The rules, the strategies and the sweep, checked against the oracle.

mod area;
mod best;
mod ladder;
mod lower_bound;
mod own_strategy;
mod referee;
mod sample;
mod solver;
mod strategies;
mod sweep;
