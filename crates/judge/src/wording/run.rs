//! What a whole run comes to: a hunt on several levels, or a Submit.

use crate::{Hunt, HuntKind, Run, Validator};
use knight_core::format::{Counted, Grouped, Percent};
use knight_core::game::{Bomb, Level, OFFICIAL_LEVELS, OfficialLevel};
use knight_session::text::write_bomb;

pub const SUBMIT_SOURCES: &str = "The validators are players' record, which CodinGame has not confirmed. Where a bomb, a start or a building is unknown or moves, the share is our estimate from a sample.";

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

/// What its games are.
pub fn basis(hunt: &Hunt) -> &'static str {
    match hunt.kind() {
        HuntKind::Validator(validator) if validator.is_recorded() => "players' record",
        HuntKind::Validator(validator) if validator.is_size_unknown() => "estimate, size too",
        HuntKind::Validator(_) => "estimate",
        HuntKind::Sample => "sample",
        HuntKind::EveryBomb | HuntKind::OneGame => "every bomb",
    }
}

pub fn share_won(hunt: &Hunt) -> String {
    let (won, games) = (hunt.won() as u64, hunt.summary().bombs());
    if games == 0 {
        "not played".into()
    } else {
        format!("{} of {}", Percent(won, games), Grouped(games))
    }
}

/// The bomb of its worst game, and how that went.
pub fn worst_game(hunt: &Hunt) -> Option<String> {
    let game = hunt.worst_game()?;
    let bomb = write_bomb(game.replay.level().bomb());
    let jumps = Counted(game.replay.jumps().len() as u64, "jump");
    Some(if game.is_won() { format!("{bomb} takes {jumps}") } else { format!("{bomb} is lost") })
}

/// One line for a hunt on several levels.
pub fn hunts(hunts: &[&Hunt]) -> String {
    let total =
        |count: fn(&Hunt) -> usize| hunts.iter().map(|hunt| count(hunt) as u64).sum::<u64>();
    let [played, lost, games] =
        [total(Hunt::played), total(|hunt| hunt.lost().len()), total(Hunt::games)];
    let levels = Counted(hunts.len() as u64, "level");
    let rest = if played < games {
        format!(" The hunt of {} is not complete.", Counted(games, "game"))
    } else {
        String::new()
    };
    format!(
        "Won against {} of {} ({}) on {levels}.{rest}",
        Grouped(played - lost),
        Counted(played, "bomb"),
        Percent(played - lost, played)
    )
}

/// Whether the bot will pass Submit.
pub fn submit(run: &Run) -> String {
    let Some(chance) = run.chance() else {
        return "Not every validator was played, so there is no answer yet.".into();
    };
    let names = |test: fn(&Validator, &Hunt) -> bool| {
        let names = run
            .validators()
            .filter(|(validator, hunt)| test(validator, hunt))
            .filter_map(|(_, hunt)| name(hunt));
        let mut names: Vec<_> = names.map(|name| format!("\"{name}\"")).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
    };
    let close = names(|validator, hunt| {
        !validator.is_recorded() && hunt.lost().is_empty() && hunt.turns_to_spare() == Some(0)
    });
    let warning = if close.is_empty() {
        close
    } else {
        format!(" The sample leaves no turn to spare on {close}, so a bomb outside it may be lost.")
    };
    if chance == 0.0 {
        let others = names(|_, hunt| hunt.won() > 0 && !hunt.lost().is_empty());
        let others =
            if others.is_empty() { others } else { format!(" It can fail on {others} too.") };
        format!("It will fail Submit, on {}.{others}", names(|_, hunt| hunt.won() == 0))
    } else if chance == 1.0 {
        format!("It will pass Submit, as far as these games show.{warning}")
    } else {
        let times = match (100.0 * chance).round().min(99.0) as u32 {
            0 => "less than once".into(),
            1 => "about once".into(),
            times => format!("about {times} times"),
        };
        format!(
            "It passes Submit {times} in 100, by our estimate, and can fail on {}.{warning}",
            names(|_, hunt| !hunt.lost().is_empty())
        )
    }
}

/// Which game a diagnosis is about.
pub fn diagnosed_in(level: Level, is_from_study: bool) -> String {
    let why = if is_from_study { "a further game, played to study the bot: " } else { "" };
    let name = OfficialLevel::matching(level)
        .map_or(String::new(), |official| format!("{}, ", official.name));
    let bomb = match level.bomb() {
        Bomb::At(window) => format!("the bomb at {window}"),
        _ => "the evasive bomb".into(),
    };
    format!("Seen in {why}{name}{} from {}, with {bomb}", level.building(), level.start())
}
