//! What `knight judge --json` tells a program.
//! `docs/command-line.md` lists the keys, which never change.

use serde_json::{Value, json};

use crate::json::{bomb, window};
use crate::playground::Playground;
use crate::wording::Links;
use knight_core::game::{Level, Outcome};
use knight_core::sweep::Summary;
use knight_judge::review::Cause;
use knight_judge::values::Side;
use knight_judge::wording;
use knight_judge::{Findings, Hunt, Run, Turn, Validator, Verdict};
use knight_session::playback::Setup;

pub struct Json<'a> {
    pub run: &'a Run,
    pub findings: &'a Findings,
    pub playground: &'a Playground,
}

impl Json<'_> {
    /// The keys that every kind of run has, and then those that `own` gives.
    pub fn whole(&self, own: fn(&Json) -> Value) -> Value {
        let total = |count: fn(&Hunt) -> usize| self.run.hunts().iter().map(count).sum::<usize>();
        let diagnosis = self.findings.diagnosis.as_ref();
        let limit = |side: &Side| (<&str>::from(side), self.findings.limits.name(*side));
        let common = json!({
            "won": total(Hunt::won),
            "lost": total(|hunt| hunt.lost().len()),
            "cause": diagnosis.and_then(|(blame, _)| blame.cause).map(Cause::name),
            "diagnosis": diagnosis.map(|(blame, game)| wording::blame::sentence(blame, game)),
            "limits": Side::ALL.iter().map(limit).collect::<Value>(),
        });
        joined([common, own(self)])
    }

    fn game(&self, verdict: &Verdict) -> Value {
        let replay = &verdict.replay;
        let tenths = |turn: &Turn| (turn.milliseconds * 10.0).round() / 10.0;
        let values = |turn: &Turn| {
            turn.values().into_iter().map(|(name, value)| (name, number(value))).collect::<Value>()
        };
        let blame = self.findings.blame(verdict);
        let played = json!({
            "bomb": bomb(replay.level().bomb()),
            "won": verdict.is_won(),
            "outcome": replay.outcome().map(Outcome::name),
            "mistake": verdict.mistake.as_ref().map(<&str>::from),
            "cause": blame.as_ref().and_then(|blame| blame.cause).map(Cause::name),
            "diagnosis": blame.map(|blame| wording::blame::sentence(&blame, verdict)),
            "warnings": verdict.warnings.iter().map(wording::judge::warning).collect::<Value>(),
            "message": wording::judge::message(verdict),
            "excused": verdict.excuse().is_some(),
            "jumps": replay.jumps().iter().copied().map(window).collect::<Value>(),
            "milliseconds": verdict.turns.iter().map(tenths).collect::<Value>(),
            "debug": verdict.turns.iter().map(|turn| turn.debug.to_string()).collect::<Value>(),
            "values": verdict.turns.iter().map(values).collect::<Value>(),
            "link": self.playground.link(&Setup::recorded(replay)),
        });
        joined([about(replay.level()), played])
    }

    fn simplest_loss(&self, hunt: &Hunt) -> Option<Value> {
        Some(self.game(self.run.with_values(hunt.simplest_loss()?)))
    }
}

pub fn games(json: &Json) -> Value {
    let games = json.run.hunts().iter().filter_map(Hunt::worst_game);
    json!({ "games": games.map(|game| json.game(game)).collect::<Value>() })
}

pub fn hunts(json: &Json) -> Value {
    let one = |hunt: &Hunt| {
        let found = json!({
            "sampled": hunt.is_sampled(),
            "complete": hunt.played() == hunt.games(),
            // A loss that is not excused would be the simplest.
            "excused": hunt.simplest_loss().and_then(Verdict::excuse).is_some(),
            "lost_bombs": hunt.lost().iter().copied().map(bomb).collect::<Value>(),
            "simplest_loss": json.simplest_loss(hunt),
            "best": figures(&hunt.summary_of_best()),
        });
        joined([about(hunt.level()), figures(hunt.summary()), found])
    };
    json!({ "hunts": json.run.hunts().iter().map(one).collect::<Value>() })
}

pub fn submit(json: &Json) -> Value {
    let one = |(validator, hunt): (&Validator, &Hunt)| {
        json!({
            "level": validator.slug,
            "sampled": !validator.is_recorded(),
            "won": hunt.won(),
            "lost": hunt.lost().len(),
            "turns_to_spare": hunt.turns_to_spare(),
            "simplest_loss": json.simplest_loss(hunt),
        })
    };
    json!({ "chance": json.run.chance(), "validators": json.run.validators().map(one).collect::<Value>() })
}

/// A whole number is written without a fraction.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() }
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
