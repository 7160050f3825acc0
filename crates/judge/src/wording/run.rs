//! A whole run in words: single games, hunts, or a Submit.

use super::{judge, sweep};
use crate::{Hunt, HuntKind, Run, Validator, Verdict};
use knight_core::game::{Bomb, Level, OFFICIAL_LEVELS, OfficialLevel};
use knight_core::sweep::Summary;
use knight_session::message;
use knight_session::message::{Argument, Message};
use knight_session::text::write_bomb;

/// Its name on CodinGame, if it has one.
pub fn name(hunt: &Hunt) -> Option<&'static str> {
    let official = match hunt.kind() {
        HuntKind::Validator(validator) => {
            OFFICIAL_LEVELS.iter().find(|official| official.slug == validator.slug)
        }
        _ => OfficialLevel::matching(hunt.level()),
    };
    official.map(|official| official.name)
}

/// What is being played.
pub fn progress(run: &Run) -> Message {
    let [played, lost, games] = run.progress();
    let single = run.games_and_hunts().0.len();
    match run.hunts().iter().position(|hunt| hunt.next_level().is_some()) {
        Some(0) if single == 1 => message!("run-playing"),
        Some(index) if index < single => {
            message!("run-playing-level", number = index + 1, levels = single)
        }
        Some(_) if run.validators().next().is_some() => {
            message!("run-playing-submit", played = played, games = games, lost = lost)
        }
        Some(_) => message!("run-playing-bombs", played = played, games = games, lost = lost),
        None => message!("run-studying"),
    }
}

/// The result of a run. Its hunts count before its single games.
pub fn summary(run: &Run) -> Vec<Message> {
    let (games, hunts) = run.games_and_hunts();
    let mut said = match hunts[..] {
        [] => single_games(&games),
        _ if run.validators().next().is_some() => {
            let tests = (!games.is_empty()).then(|| single_games(&games));
            tests.into_iter().flatten().chain(submit(run)).collect()
        }
        [only] => hunt(only),
        _ => several_hunts(&hunts),
    };
    said.extend(run.gave_up().then(|| message!("run-gave-up")));
    said
}

/// What a hunt's games are.
pub fn basis(hunt: &Hunt) -> Message {
    match hunt.kind() {
        HuntKind::Validator(validator) if validator.is_recorded() => {
            message!("hunt-basis-recorded")
        }
        HuntKind::Validator(validator) if validator.is_size_unknown() => {
            message!("hunt-basis-estimated-size")
        }
        HuntKind::Validator(_) => message!("hunt-basis-estimated"),
        HuntKind::Sample => message!("hunt-basis-sample"),
        HuntKind::EveryBomb | HuntKind::OneGame => message!("hunt-basis-every-bomb"),
    }
}

pub fn share_won(hunt: &Hunt) -> Message {
    let games = hunt.summary().bombs();
    message!("hunt-share", share = sweep::share_won(hunt.won() as u64, games), games = games)
}

/// The bomb of a hunt's worst game, and how that game went.
pub fn worst_bomb(game: &Verdict) -> Message {
    let bomb = write_bomb(game.replay.level().bomb());
    if game.is_won() {
        message!("hunt-worst-won", bomb = bomb, jumps = game.replay.jumps().len())
    } else {
        message!("hunt-worst-lost", bomb = bomb)
    }
}

pub fn place(level: Level) -> Message {
    message!(
        "hunt-place",
        size = level.building().to_string(),
        start = level.start(),
        turns = level.turns()
    )
}

/// How many games were won, and against which bombs. It is true of an unfinished hunt too.
pub fn hunt(hunt: &Hunt) -> Vec<Message> {
    let mut said = vec![won_against(hunt.won(), hunt.played())];
    if hunt.played() < hunt.games() {
        said.push(message!("hunt-incomplete", games = hunt.games()));
        said.extend(hunt.kept_hanging().then(judge::kept_hanging));
    } else if hunt.is_sampled() {
        said.push(message!("hunt-sampled", bombs = hunt.level().building().windows() - 1));
    } else {
        said.push(message!("hunt-every-bomb"));
    }
    said
}

/// The bot's worst and mean, beside those of `best` against the same bombs.
pub fn figures(bot: &Summary, best: &Summary) -> Vec<Message> {
    let took = |player: &str, summary: &Summary| match summary.worst().zip(summary.mean()) {
        None => message!("hunt-figures-no-win", player = player),
        Some((worst, mean)) => {
            let mean = (100.0 * mean).round() / 100.0;
            message!(
                "hunt-figures",
                player = player,
                jumps = worst,
                mean = mean,
                lost = summary.lost()
            )
        }
    };
    vec![took("bot", bot), took("best", best)]
}

/// Which game a diagnosis is about.
pub fn seen_in(level: Level, is_from_study: bool) -> Message {
    let (size, start) = (level.building().to_string(), level.start());
    let bomb = match level.bomb() {
        Bomb::At(window) => message!("seen-fixed-bomb", window = window),
        _ => message!("seen-evasive-bomb"),
    };
    match OfficialLevel::matching(level) {
        Some(official) => {
            message!("seen-in-level", name = official.name, size = size, start = start, bomb = bomb)
        }
        None => {
            message!("seen-in", isExtra = is_from_study, size = size, start = start, bomb = bomb)
        }
    }
}

fn won_against(won: usize, played: usize) -> Message {
    message!(
        "hunt-won",
        won = won,
        played = played,
        share = sweep::share_won(won as u64, played as u64)
    )
}

fn single_games(games: &[&Hunt]) -> Vec<Message> {
    let won: Vec<_> =
        games.iter().filter_map(|game| game.worst_game()).filter(|game| game.is_won()).collect();
    match (&won[..], games.len()) {
        ([], 1) => vec![message!("run-lost")],
        ([game], 1) => judge::message(game),
        (_, levels) => vec![message!("run-passed", won = won.len(), levels = levels)],
    }
}

fn several_hunts(hunts: &[&Hunt]) -> Vec<Message> {
    let total = |count: fn(&Hunt) -> usize| hunts.iter().map(|hunt| count(hunt)).sum::<usize>();
    let [won, played, games] = [total(Hunt::won), total(Hunt::played), total(Hunt::games)];
    // A loss that is not excused would be the simplest.
    let lost = |is_own| {
        names(hunts.iter().copied(), |hunt| {
            hunt.simplest_loss().is_some_and(|loss| loss.is_own_loss() == is_own)
        })
    };
    let said = [
        Some(message!(
            "hunts-won",
            won = won,
            played = played,
            share = sweep::share_won(won as u64, played as u64),
            levels = hunts.len()
        )),
        lost(true).map(|names| message!("hunts-lost-on", names = names)),
        lost(false)
            .map(|names| message!("hunts-excused", names = names, isOnly = lost(true).is_none())),
        (played < games).then(|| message!("hunt-incomplete", games = games)),
    ];
    said.into_iter().flatten().collect()
}

/// Whether the bot will pass Submit.
fn submit(run: &Run) -> Vec<Message> {
    let Some(chance) = run.chance() else { return vec![message!("submit-unknown")] };
    let names = |test: fn(&Validator, &Hunt) -> bool| {
        names(
            run.validators()
                .filter(|(validator, hunt)| test(validator, hunt))
                .map(|(_, hunt)| hunt),
            |_| true,
        )
    };
    let close = names(|validator, hunt| {
        !validator.is_recorded() && hunt.lost().is_empty() && hunt.turns_to_spare() == Some(0)
    });
    let close = close.map(|names| message!("submit-no-turn-to-spare", names = names));
    let sometimes = names(|_, hunt| hunt.won() > 0 && !hunt.lost().is_empty());
    let said = if chance == 0.0 {
        let always = names(|_, hunt| hunt.won() == 0 && hunt.played() > 0);
        [
            always.map(|names| message!("submit-fails", names = names)),
            sometimes.map(|names| message!("submit-may-fail-too", names = names)),
        ]
    } else if chance == 1.0 {
        [Some(message!("submit-passes")), close]
    } else {
        let times = (100.0 * chance).round().min(99.0);
        [sometimes.map(|names| message!("submit-chance", times = times, names = names)), close]
    };
    said.into_iter().flatten().collect()
}

fn names<'a>(
    hunts: impl Iterator<Item = &'a Hunt>,
    test: impl Fn(&Hunt) -> bool,
) -> Option<Argument> {
    let quoted = hunts
        .filter(|hunt| test(hunt))
        .filter_map(name)
        .map(|name| message!("run-level-name", name = name));
    let quoted: Vec<_> = quoted.collect();
    (!quoted.is_empty()).then(|| Argument::all_of(quoted))
}
