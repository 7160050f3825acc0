//! The result of a run as plain data. The page, the command's text and its JSON are all made from it.

mod diagnosis;
mod game;
mod hunt;

use serde::Serialize;

pub use diagnosis::{BetterJump, DiagnosisReport};
pub use game::{BombReport, Coordinates, GameReport, LevelReport, TurnReport, VariableSnapshot};
pub use hunt::{HuntFigures, HuntReport};

use crate::diagnosis::{Bot, Diagnosis, Finding, Game, Side};
use crate::wording::{self, limits};
use crate::{Hunt, Mistake, Run, Turn};
use knight_session::message;
use knight_session::message::Message;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub won: usize,
    pub lost: usize,
    /// The chance of passing Submit, if that was played.
    pub chance: Option<f64>,
    pub summary: Vec<Message>,
    /// A footnote to the summary.
    pub detail: Vec<Message>,
    /// The single games that have been played.
    pub games: Vec<GameReport>,
    pub hunts: Vec<HuntReport>,
    pub diagnosed: Option<DiagnosedGame>,
    pub limit_names: LimitNames,
    /// Which variables are the bot's limits, or else how to show those.
    pub limits: Option<Message>,
    /// What CodinGame may not forgive, in a won game too.
    pub warnings: Vec<Message>,
}

/// The game that shows the bot's one diagnosis.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct DiagnosedGame {
    pub game: GameReport,
    pub diagnosis: DiagnosisReport,
    /// Whether the game was played only to study the bot.
    pub is_from_study: bool,
    pub seen_in: Message,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LimitNames {
    pub left: Option<String>,
    pub right: Option<String>,
    pub top: Option<String>,
    pub bottom: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ReportOptions<'a> {
    /// The bot's file or its command.
    pub bot_name: &'a str,
    pub is_in_browser: bool,
    /// Whether to play `best` against the bombs of every hunt, and not only of a lone one.
    pub compares_every_hunt: bool,
}

impl Report {
    pub fn new(run: &Run, options: ReportOptions) -> Self {
        let bot = run.bot();
        // The bot's games begin with the worst game of each hunt that has one.
        let mut worst_games = bot.games.iter().map(|game| GameReport::new(&bot, game));
        let (mut games, mut hunts) = (Vec::new(), Vec::new());
        let is_lone = run.games_and_hunts().1.len() == 1;
        for hunt in run.hunts() {
            let worst = hunt.worst_game().and_then(|_| worst_games.next()).flatten();
            if hunt.is_one_game() {
                games.extend(worst);
            } else {
                hunts.push(HuntReport::new(hunt, worst, is_lone || options.compares_every_hunt));
            }
        }

        let main = bot.main_diagnosis();
        let verdict = main.as_ref().and_then(|(index, _)| bot.games[*index].verdict);
        let has_recorder =
            verdict.is_some_and(|game| game.turns.iter().any(|turn| !turn.recorded.is_empty()));
        let needs_limits = !has_recorder
            && main.as_ref().is_some_and(|(_, found)| found.finding.is_about_search());
        // Such a bot answers other hints than ours, so a variable fits its jumps only by chance.
        let is_out_of_step = main.as_ref().is_some_and(|(_, found)| {
            matches!(found.finding, Finding::UnreadInput { .. } | Finding::WrongVariant)
        });
        let mut single_games = run.games_and_hunts().0.into_iter().filter_map(Hunt::worst_game);
        let is_slow = single_games.any(|game| game.turns.iter().any(Turn::is_slow));
        let slow = (is_slow && options.is_in_browser).then(|| message!("warning-slow-in-browser"));
        let slow = slow.or(is_slow.then(|| message!("warning-slow")));
        let [left, right, top, bottom] =
            Side::ALL.map(|side| bot.limits.name(side).map(Into::into));
        Self {
            won: run.hunts().iter().map(Hunt::won).sum(),
            lost: run.progress()[1],
            chance: run.chance(),
            summary: wording::run::summary(run),
            detail: match &hunts[..] {
                _ if run.validators().next().is_some() => vec![message!("submit-sources")],
                [only] => only.comparison.clone(),
                _ => Vec::new(),
            },
            games,
            hunts,
            diagnosed: main
                .and_then(|(index, found)| DiagnosedGame::new(&bot, index, &found, options)),
            limit_names: LimitNames { left, right, top, bottom },
            limits: limits::found(&bot.limits)
                .filter(|_| !is_out_of_step)
                .or(needs_limits.then(|| limits::how_to_show(options.bot_name))),
            warnings: run.warnings().map(wording::judge::warning).chain(slow).collect(),
        }
    }
}

impl DiagnosedGame {
    fn new(bot: &Bot, index: usize, found: &Diagnosis, options: ReportOptions) -> Option<Self> {
        let game: &Game = &bot.games[index];
        let mut diagnosis = DiagnosisReport::new(found, game);
        // In these languages a character is a number, so `x + ' ' + y` is a sum.
        let may_add = limits::has_extension(options.bot_name, &["java", "cs"]);
        if may_add
            && found.finding == Finding::Mistake
            && matches!(game.verdict?.mistake, Some(Mistake::OneNumber(_)))
        {
            diagnosis.text.push(message!("mistake-sum"));
        }
        let is_from_study = index >= bot.counted;
        let seen_in = wording::run::seen_in(game.replay.level(), is_from_study);
        Some(Self { game: GameReport::new(bot, game)?, diagnosis, is_from_study, seen_in })
    }
}
