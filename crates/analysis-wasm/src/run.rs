//! A visitor's bot on some levels, on a hunt, or on Submit.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::judge::{DueGame, Trial, Verdict, level};
use knight_core::grid::Variant;
use knight_judge::wording::{self, page, run as summary};
use knight_judge::{self as judge, Findings, Hunt, RunKind, RunPlan, VariantProbe};
use knight_session::text::write_bomb;
use knight_wasm_support::to_js;

/// A [`RunPlan`] whose level is a link.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunRequest {
    kind: RunKind,
    link: String,
    starts_with_level: bool,
    /// The variant that the source suggests.
    guess: Option<Variant>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunProgress {
    /// How many of the games that count have been played.
    played: usize,
    label: String,
    /// How much is done, unless there is only one game.
    fraction: Option<f64>,
    /// Whether a hunt has lost a game, while there are more to play.
    has_early_loss: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RunReport {
    /// The single games that have been played.
    games: Vec<Verdict>,
    hunts: Vec<HuntReport>,
    summary: String,
    /// What there is to add to that.
    detail: Option<String>,
    /// The game that shows the bot's one diagnosis best.
    diagnosed: Option<Verdict>,
    diagnosis: Option<String>,
    /// Whether that game is none of the run's own, but one that was played to study the bot.
    is_from_study: bool,
    /// Which game that is.
    diagnosed_in: Option<String>,
    /// Which of its variables are its limits, or else how to show those.
    limits: Option<String>,
    /// What CodinGame may not forgive, in a won game too.
    warnings: Vec<String>,
    /// What to do, if the code failed and looks like another language.
    advice: Option<String>,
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
    /// Throws if the link is invalid.
    #[wasm_bindgen(constructor)]
    pub fn new(request: Ts<RunRequest>) -> Result<Self, JsError> {
        let RunRequest { kind, link, starts_with_level, guess } = request.to_rust()?;
        let plan = RunPlan { starts_with_level, ..RunPlan::new(kind, level(&link)?) };
        Ok(Self(plan.start(VariantProbe::new(guess))))
    }

    /// Up to `count` games to play next. The run is over when there are none.
    pub fn upcoming(&self, count: usize) -> Vec<Ts<DueGame>> {
        self.0.upcoming().take(count).map(DueGame::from).map(to_js).collect()
    }

    pub fn record(&mut self, trial: &Trial) {
        self.0.record(trial.0.verdict());
    }

    pub fn progress(&self) -> Ts<RunProgress> {
        let [played, _, games] = self.0.progress();
        let has_loss = |hunt: &Hunt| !hunt.is_one_game() && !hunt.lost().is_empty();
        to_js(RunProgress {
            played,
            label: page::progress(&self.0),
            fraction: (games > 1).then(|| played as f64 / games as f64),
            has_early_loss: played < games && self.0.hunts().iter().any(has_loss),
        })
    }

    /// The variant that the bot has turned out to play, if it was given the other.
    #[wasm_bindgen(js_name = otherVariant)]
    pub fn other_variant(&self) -> Option<Ts<Variant>> {
        self.0.other_variant().map(to_js)
    }

    /// A single game as soon as it has been played, judged by itself.
    pub fn game(&self, index: usize) -> Option<Ts<Verdict>> {
        Some(to_js(Verdict::new(self.0.hunts().get(index)?.worst_game()?, &Findings::default())))
    }

    /// `name` is the bot's file or its command. It has `code` if it runs in the browser.
    pub fn report(&self, name: &str, code: Option<String>) -> Ts<RunReport> {
        let run = &self.0;
        let findings = run.findings();
        let view = |game| Verdict::new(run.with_values(game), &findings);
        let (games, hunts) = run.games_and_hunts();
        let games: Vec<_> = games.into_iter().filter_map(Hunt::worst_game).collect();
        let is_slow = games.iter().flat_map(|game| &game.turns).any(judge::Turn::is_slow);
        let slow = is_slow.then(|| page::slow_turn(code.is_some()));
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
        let advice = diagnosis.zip(code).and_then(|((_, game), code)| advice(game, name, &code));
        let (said, detail) =
            if advice.is_some() { (page::NOT_JUDGED.into(), None) } else { page::conclusion(run) };
        to_js(RunReport {
            games: games.into_iter().map(view).collect(),
            hunts: hunts.iter().copied().map(hunt).collect(),
            summary: said,
            detail,
            diagnosed: diagnosis.map(|(_, game)| view(game)),
            diagnosis: diagnosis.map(|(blame, game)| wording::blame::sentence(blame, game)),
            is_from_study: findings.is_from_study,
            diagnosed_in: diagnosis.map(|(_, game)| {
                summary::diagnosed_in(game.replay.level(), findings.is_from_study)
            }),
            limits: wording::values::limits(&findings.limits)
                .or(findings.needs_values().then(|| wording::values::how_to_show(name))),
            warnings: run.warnings().map(wording::judge::warning).chain(slow).collect(),
            advice,
        })
    }
}

/// What to do if the code failed at some line, and looks like another language than `name` says.
/// Code that made a jump first can only be another version of the same one, such as Python 2.
fn advice(game: &judge::Verdict, name: &str, code: &str) -> Option<String> {
    game.mistake.as_ref()?.line()?;
    let guess = knight_judge::source::guess_language(code)?;
    let is_foreign = guess.extension.is_none_or(|extension| {
        game.replay.jumps().is_empty() && !name.ends_with(&format!(".{extension}"))
    });
    is_foreign.then(|| page::foreign_code(guess))
}
