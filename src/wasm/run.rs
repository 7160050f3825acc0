//! A visitor's bot on some levels, on a hunt, or on Submit.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::js;
use super::judge::{DueGame, Trial, Verdict, level};
use crate::grid::Variant;
use crate::judge::{self, Findings, Hunt, HuntKind, VariantProbe};
use crate::text::write_bomb;
use crate::wording::{self, run as summary};

/// The games that count.
#[derive(Serialize, Tsify)]
pub struct RunProgress {
    played: usize,
    lost: usize,
    games: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RunReport {
    /// The single games that have been played.
    games: Vec<Verdict>,
    hunts: Vec<HuntReport>,
    /// What the hunts come to, if there are any.
    summary: Option<String>,
    /// What there is to add to that.
    detail: Option<String>,
    /// The game that shows the bot's one diagnosis best.
    diagnosed: Option<Verdict>,
    diagnosis: Option<String>,
    /// Which game that is.
    diagnosed_in: Option<String>,
    /// Which of its variables are its limits, or else how to show those.
    limits: Option<String>,
    /// What CodinGame may not forgive, in a won game too.
    warnings: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct HuntReport {
    name: Option<&'static str>,
    size: String,
    /// What its games are.
    basis: &'static str,
    share_won: String,
    turns_to_spare: Option<u32>,
    /// Each is a value for the parameter `bomb`.
    lost_bombs: Vec<String>,
    /// The simplest loss, or else the closest win.
    worst_game: Option<Verdict>,
    worst_bomb: Option<String>,
}

#[wasm_bindgen]
pub struct BotRun(judge::Run);

#[wasm_bindgen]
impl BotRun {
    /// One game on each level of `games`, a hunt on each of `hunts`, and then the validators of any
    /// variant in `submit`. `guess` is the variant that the source suggests. Throws if a link has a problem.
    #[wasm_bindgen(constructor)]
    pub fn new(
        games: Vec<String>,
        hunts: Vec<String>,
        submit: Option<String>,
        guess: Option<String>,
    ) -> Result<Self, JsError> {
        let variant = |name: Option<String>| name.map(|name| name.parse::<Variant>()).transpose();
        let games = games.iter().map(|link| level(link).map(Hunt::of_one_game));
        let mut all: Vec<_> = games
            .chain(hunts.iter().map(|link| level(link).map(Hunt::new)))
            .collect::<Result<_, _>>()?;
        all.extend(variant(submit)?.into_iter().flat_map(Hunt::of_submit));
        Ok(Self(judge::Run::new(all, VariantProbe::new(variant(guess)?))))
    }

    /// The next so many games. Once there are none, it is over.
    pub fn upcoming(&self, count: usize) -> Vec<Ts<DueGame>> {
        self.0.upcoming().take(count).map(DueGame::from).map(js).collect()
    }

    pub fn record(&mut self, trial: &Trial) {
        self.0.record(trial.0.verdict());
    }

    pub fn progress(&self) -> Ts<RunProgress> {
        let [played, lost, games] = self.0.progress();
        js(RunProgress { played, lost, games })
    }

    /// The variant that the bot has turned out to play, if it was given the other.
    #[wasm_bindgen(js_name = otherVariant)]
    pub fn other_variant(&self) -> Option<Ts<Variant>> {
        self.0.other_variant().map(js)
    }

    /// A single game as soon as it has been played, judged by itself.
    pub fn game(&self, index: usize) -> Option<Ts<Verdict>> {
        Some(js(Verdict::new(self.0.hunts().get(index)?.worst_game()?, &Findings::default())))
    }

    /// `name` is the bot's file or its command.
    pub fn report(&self, name: &str) -> Ts<RunReport> {
        let run = &self.0;
        let findings = run.findings();
        let view = |game| Verdict::new(run.with_values(game), &findings);
        let (games, hunts): (Vec<_>, Vec<_>) =
            run.hunts().iter().partition(|hunt| matches!(hunt.kind(), HuntKind::OneGame));
        let (said, detail) = match hunts[..] {
            [] => (None, None),
            [hunt] => (
                Some(wording::judge::hunt(hunt)),
                Some(wording::judge::figures(hunt.summary(), &hunt.summary_of_best())),
            ),
            _ if run.validators().next().is_some() => {
                (Some(summary::submit(run)), Some(summary::SUBMIT_SOURCES.into()))
            }
            _ => (Some(summary::hunts(&hunts)), None),
        };
        let hunt = |hunt| HuntReport {
            name: summary::name(hunt),
            size: Hunt::level(hunt).building().to_string(),
            basis: summary::basis(hunt),
            share_won: summary::share_won(hunt),
            turns_to_spare: hunt.turns_to_spare(),
            lost_bombs: hunt.lost().iter().copied().map(write_bomb).collect(),
            worst_game: hunt.worst_game().map(view),
            worst_bomb: summary::worst_game(hunt),
        };
        let diagnosis = findings.diagnosis.as_ref();
        js(RunReport {
            games: games.into_iter().filter_map(Hunt::worst_game).map(view).collect(),
            hunts: hunts.iter().copied().map(hunt).collect(),
            summary: said,
            detail,
            diagnosed: diagnosis.map(|(_, game)| view(game)),
            diagnosis: diagnosis.map(|(blame, game)| wording::blame::sentence(blame, game)),
            diagnosed_in: diagnosis.map(|(_, game)| summary::about(game.replay.level())),
            limits: wording::values::limits(&findings.limits)
                .or(findings.needs_values().then(|| wording::values::how_to_show(name))),
            warnings: run.warnings().map(wording::judge::warning).collect(),
        })
    }
}
