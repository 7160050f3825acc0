//! What `knight serve` tells a person, in the terminal or through the page.

use std::fmt::Display;
use std::net::Ipv4Addr;
use std::time::Duration;

use knight_core::format::Grouped;

pub const SERVING: &str = "serving the playground at that address. Ctrl-C stops it";
pub const NO_NETWORK: &str = "this machine is on no IPv4 network, so only it can open that address. \
                              Press Ctrl-C, connect it, and start again";
pub const NO_BROWSER: &str = "no browser could be started, so open the address yourself";
pub const NO_SITE: &str = "this build has no playground inside. Run `npm run build` in the \
                           project, and add --site dist/site";
pub const NO_INDEX: &str =
    "--site: that is no folder with an index.html. `npm run build` makes one, dist/site";

pub const HOST_WITH_BOT: &str =
    "--host takes an IPv4 address or none, and no bot: anyone on the network could run that";

pub const CROSS_ORIGIN: &str = "knight serve answers only its own pages, on this machine";
pub const WRONG_TOKEN: &str =
    "this page lacks the token. Open the address that knight serve printed";
pub const NOT_FOUND: &str = "there is nothing at this address";
pub const BAD_GAMES: &str =
    "a request for games has a version and the links of levels, and no more";
pub const OUTDATED_VERSION: &str = "the bot has been saved again since this began";
pub const NOT_COMPILED: &str = "the bot has not compiled yet";
pub const STOPPING: &str = "knight serve is stopping";

pub fn serving_on_interfaces(names: &[String]) -> String {
    format!(
        "serving the playground at those addresses, one for each of: {}. Share the one on your \
         pupils' network, which is probably the first. Ctrl-C stops it",
        names.join(", ")
    )
}

pub fn connection_limit(max: usize) -> String {
    format!(
        "the limit is {} connections at once, and a browser uses up to six. Any more must wait",
        Grouped(max as u64)
    )
}

pub fn unknown_host(address: Ipv4Addr) -> String {
    format!(
        "--host: {address} is not an address of this machine. Leave it out to serve on them all"
    )
}

pub fn too_slow(timeout: Duration) -> String {
    format!("a request's body must arrive within {} seconds", timeout.as_secs())
}

pub fn cannot_listen(cause: impl Display) -> String {
    format!("--port: cannot listen there: {cause}")
}

pub fn cannot_watch(cause: impl Display) -> String {
    format!("cannot watch the bot's file for saves: {cause}")
}

pub fn too_large(max_bytes: u64) -> String {
    format!("a request's body must be whole, and at most {} bytes", Grouped(max_bytes))
}

/// Keeps an error's first `max_bytes`, where a compiler names the cause.
pub fn truncated(error: &str, max_bytes: usize) -> String {
    match error.split_at(error.floor_char_boundary(max_bytes)) {
        (whole, "") => whole.into(),
        (start, rest) => {
            format!(
                "{start}\n… and {} more bytes, which knight judge prints",
                Grouped(rest.len() as u64)
            )
        }
    }
}
