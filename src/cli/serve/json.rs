//! What the page and the server say to each other. They come from one build, so it may change.

use serde_json::{Value, json};

use super::served_bot::Status;
use crate::cli::bot::{Act, Transcript};
use crate::game::Level;
use crate::judge::{Exit, Mistake, playable};
use crate::text::{Setup, Words};

/// Reads `{ "version": 1, "levels": [LINK, …] }`, which must have no other key.
pub fn read_games(body: &[u8]) -> Option<(u64, Vec<Level>)> {
    let request: Value = serde_json::from_slice(body).ok()?;
    request.as_object().filter(|keys| keys.len() == 2)?;
    let level = |link: &Value| {
        let setup = Setup::read_strictly(&Words::from_link(link.as_str()?).ok()?).ok()?;
        playable(setup.level).ok()
    };
    let levels = request["levels"].as_array()?.iter().map(level).collect::<Option<_>>()?;
    Some((request["version"].as_u64()?, levels))
}

/// A `ServedBot` of `www/bots/served/status.ts`.
pub fn status(status: &Status) -> Value {
    json!({
        "name": status.name,
        "watched": status.watched,
        "version": status.version,
        "isCompiling": status.is_compiling,
        "error": status.error,
    })
}

/// Each is an `Act` of `www/bots/acts.ts`.
pub fn acts(game: &Transcript) -> Value {
    game.acts().iter().map(act).collect()
}

fn act(act: &Act) -> Value {
    match act {
        Act::Read => json!({ "kind": "read" }),
        Act::Print(text) => json!({ "kind": "print", "text": text }),
        Act::Debug(text) => match text.kept() {
            (start, 0, end) => json!({ "kind": "debug", "text": format!("{start}{end}") }),
            (start, dropped, end) => {
                json!({ "kind": "long-debug", "start": start, "dropped": dropped, "end": end })
            }
        },
        Act::Clock(milliseconds) => json!({ "kind": "clock", "milliseconds": milliseconds }),
        Act::Stop(Mistake::Late(limit, activity)) => {
            json!({ "kind": "late", "limit": limit, "activity": <&str>::from(activity) })
        }
        Act::Stop(Mistake::Exited(Exit::Status(status))) => {
            json!({ "kind": "exited", "status": status })
        }
        Act::Stop(Mistake::Exited(Exit::Signal(signal))) => {
            json!({ "kind": "signalled", "signal": signal })
        }
        Act::Stop(Mistake::Exited(Exit::OutputClosed)) => json!({ "kind": "closed-output" }),
        Act::Stop(_) => json!({ "kind": "exited" }),
    }
}
