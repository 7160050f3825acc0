//! What `knight judge --json` tells a program. `docs/bots.md` lists the keys, which never change.

use serde_json::{Value, json};
use shadows_of_the_knight::internal::{Hunt, Mistake, Setup, Turn, Verdict};
use shadows_of_the_knight::{Level, Outcome};

use super::slug;
use crate::json::{bomb, window};
use crate::playground::Playground;

pub fn games(verdicts: &[Verdict], playground: &Playground) -> Value {
    let won = verdicts.iter().filter(|verdict| verdict.is_won()).count();
    let games: Value = verdicts.iter().map(|verdict| game(verdict, playground)).collect();
    json!({ "won": won, "lost": verdicts.len() - won, "games": games })
}

pub fn hunts(hunts: &[(Level, Hunt)], playground: &Playground) -> Value {
    let total =
        |count: fn(&Hunt) -> usize| hunts.iter().map(|(_, hunt)| count(hunt)).sum::<usize>();
    let one = |(level, hunt): &(Level, Hunt)| {
        let found = json!({
            "bombs": hunt.played(),
            "won": hunt.won(),
            "lost": hunt.lost().len(),
            "sampled": hunt.is_sampled(),
            "complete": hunt.played() == hunt.games(),
            "excused": hunt.excuse().is_some(),
            "lost_bombs": hunt.lost().iter().copied().map(bomb).collect::<Value>(),
            "simplest_loss": hunt.simplest_loss().map(|loss| game(loss, playground)),
        });
        about(*level, found)
    };
    let each: Value = hunts.iter().map(one).collect();
    json!({ "won": total(Hunt::won), "lost": total(|hunt| hunt.lost().len()), "hunts": each })
}

fn game(verdict: &Verdict, playground: &Playground) -> Value {
    let replay = &verdict.replay;
    let tenths = |turn: &Turn| (turn.milliseconds * 10.0).round() / 10.0;
    let played = json!({
        "bomb": bomb(replay.level().bomb()),
        "won": verdict.is_won(),
        "outcome": replay.outcome().map(Outcome::name),
        "mistake": verdict.mistake.as_ref().map(Mistake::name),
        "message": verdict.message(),
        "excused": verdict.excuse().is_some(),
        "jumps": replay.jumps().iter().copied().map(window).collect::<Value>(),
        "milliseconds": verdict.turns.iter().map(tenths).collect::<Value>(),
        "debug": verdict.turns.iter().map(|turn| turn.debug.as_str()).collect::<Value>(),
        "link": playground.link(&Setup::recorded(replay)),
    });
    about(replay.level(), played)
}

/// The level's keys, and then those of `rest`.
fn about(level: Level, rest: Value) -> Value {
    let level = json!({
        "level": slug(level),
        "variant": level.variant().name(),
        "width": level.building().width(),
        "height": level.building().height(),
        "start": window(level.start()),
        "turns": level.turns(),
    });
    let keys = |value| if let Value::Object(keys) = value { keys } else { Default::default() };
    keys(level).into_iter().chain(keys(rest)).collect()
}
