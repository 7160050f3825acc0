//! The `knight` command, run as a user runs it. The bots here are shell scripts.

#![cfg(all(unix, feature = "cli"))]

mod judge;
mod processes;
mod run;
mod solve;
mod sweep;
