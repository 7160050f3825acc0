//! The judge, the diagnosis, pasted logs and the rankings.

mod claims;
mod crash;
mod diagnosis;
mod faulty_bots;
mod fix;
mod habits;
mod heat_map;
mod hunt;
mod log;
mod log_endings;
mod mutation;
mod plan;
mod ranking;
mod review;
mod run;
mod source;
mod trial;
mod values;
mod variant_probe;
