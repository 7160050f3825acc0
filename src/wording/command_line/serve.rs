//! What `knight serve` tells a person, in the terminal or through the page.

use std::fmt::Display;

use crate::wording::phrases::Grouped;

pub const SERVING: &str = "serving the playground at that address. Ctrl-C stops it";
pub const NO_BROWSER: &str = "no browser could be started, so open the address yourself";
pub const NO_SITE: &str = "this build has no playground inside. Run `npm run build` in the \
                           project, and add --site dist/site";
pub const NO_INDEX: &str =
    "--site: that is no folder with an index.html. `npm run build` makes one, dist/site";

pub const HOST_WITH_BOT: &str =
    "--host takes an IPv4 address or none, and no bot: anyone on the network could run that";

pub const FOREIGN: &str = "knight serve answers only its own pages, on this machine";
pub const WRONG_TOKEN: &str =
    "this page lacks the token. Open the address that knight serve printed";
pub const NOT_FOUND: &str = "there is nothing at this address";
pub const BAD_GAMES: &str =
    "a request for games has a version and the links of levels, and no more";
pub const SAVED_SINCE: &str = "the bot has been saved again since this began";
pub const NOT_COMPILED: &str = "the bot has not compiled yet";
pub const STOPPING: &str = "knight serve is stopping";

pub fn cannot_listen(cause: impl Display) -> String {
    format!("--port: cannot listen there: {cause}")
}

pub fn cannot_watch(cause: impl Display) -> String {
    format!("cannot watch the bot's file for saves: {cause}")
}

pub fn too_large(most: u64) -> String {
    format!("a request's body must be whole, and at most {} bytes", Grouped(most))
}

/// An error's first `most` bytes, where a compiler names the cause.
pub fn shortened(error: &str, most: usize) -> String {
    match error.split_at(error.floor_char_boundary(most)) {
        (whole, "") => whole.into(),
        (start, rest) => {
            format!(
                "{start}\n… and {} more bytes, which knight judge prints",
                Grouped(rest.len() as u64)
            )
        }
    }
}
