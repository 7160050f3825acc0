//! What `knight judge --json` tells a program.
//! `docs/command-line.md` lists the keys, which never change.

use serde_json::{Value, json};

use crate::cli::json::{bomb, window};
use crate::cli::playground::Playground;
use crate::game::{Level, Outcome};
use crate::judge::{Hunt, Turn, Verdict};
use crate::playback::Setup;
use crate::review::Cause;
use crate::sweep::Summary;
use crate::wording;
use crate::wording::command_line::Links;

pub fn games(verdicts: &[Verdict], playground: &Playground) -> Value {
    let won = verdicts.iter().filter(|verdict| verdict.is_won()).count();
    let games: Value = verdicts.iter().map(|verdict| game(verdict, playground)).collect();
    json!({ "won": won, "lost": verdicts.len() - won, "games": games })
}

pub fn hunts(hunts: &[Hunt], playground: &Playground) -> Value {
    let total = |count: fn(&Hunt) -> usize| hunts.iter().map(count).sum::<usize>();
    let one = |hunt: &Hunt| {
        let found = json!({
            "sampled": hunt.is_sampled(),
            "complete": hunt.played() == hunt.games(),
            // A loss that is not excused would be the simplest.
            "excused": hunt.simplest_loss().and_then(Verdict::excuse).is_some(),
            "lost_bombs": hunt.lost().iter().copied().map(bomb).collect::<Value>(),
            "simplest_loss": hunt.simplest_loss().map(|loss| game(loss, playground)),
            "best": figures(&hunt.summary_of_best()),
        });
        joined([about(hunt.level()), figures(hunt.summary()), found])
    };
    let each: Value = hunts.iter().map(one).collect();
    json!({ "won": total(Hunt::won), "lost": total(|hunt| hunt.lost().len()), "hunts": each })
}

fn game(verdict: &Verdict, playground: &Playground) -> Value {
    let replay = &verdict.replay;
    let tenths = |turn: &Turn| (turn.milliseconds * 10.0).round() / 10.0;
    let diagnosis = verdict.diagnosis();
    let played = json!({
        "bomb": bomb(replay.level().bomb()),
        "won": verdict.is_won(),
        "outcome": replay.outcome().map(Outcome::name),
        "mistake": verdict.mistake.as_ref().map(<&str>::from),
        "cause": diagnosis.and_then(|diagnosis| diagnosis.cause()).map(Cause::name),
        "diagnosis": diagnosis.as_ref().map(wording::diagnosis::sentence),
        "warnings": verdict.warnings.iter().map(wording::judge::warning).collect::<Value>(),
        "message": wording::judge::message(verdict),
        "excused": verdict.excuse().is_some(),
        "jumps": replay.jumps().iter().copied().map(window).collect::<Value>(),
        "milliseconds": verdict.turns.iter().map(tenths).collect::<Value>(),
        "debug": verdict.turns.iter().map(|turn| turn.debug.to_string()).collect::<Value>(),
        "link": playground.link(&Setup::recorded(replay)),
    });
    joined([about(replay.level()), played])
}

fn figures(summary: &Summary) -> Value {
    json!({
        "bombs": summary.bombs(),
        "won": summary.bombs() - summary.lost(),
        "lost": summary.lost(),
        "worst": summary.worst(),
        "mean": summary.mean(),
        "histogram": summary.histogram(),
    })
}

fn about(level: Level) -> Value {
    json!({
        "level": level.slug(),
        "variant": level.variant().name(),
        "width": level.building().width(),
        "height": level.building().height(),
        "start": window(level.start()),
        "turns": level.turns(),
    })
}

/// One object with the keys of all these, in their order.
fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let keys = |value| if let Value::Object(keys) = value { keys } else { Default::default() };
    objects.into_iter().flat_map(keys).collect()
}
