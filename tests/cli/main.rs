//! The `knight` command, run as a user runs it. Most bots here are shell scripts.

#![cfg(all(unix, feature = "cli"))]

mod diagnosis;
mod fix;
mod hunt;
mod judge;
mod processes;
mod run;
mod serve;
mod serve_classroom;
mod serve_guards;
mod server;
mod solve;
mod sources;
mod sweep;
mod warm;
