//! Question 1: did the bot break the protocol?

use super::{Bot, Diagnosis, Finding, Game, contradiction};
use crate::{Mistake, Verdict, Warning};

/// The size, the number of turns and the start come before the first hint.
const OPENING_LINES: usize = 3;

/// In a smaller building, a bot that runs out of time is more likely in an endless loop.
const MANY_WINDOWS: u64 = 2000;

/// Work that grows with the building is heaviest in the first turns.
const EARLY_TURNS: usize = 3;

pub fn wrong_variant(_: &Bot, game: &Game) -> Option<Diagnosis> {
    game.verdict?.is_of_other_variant().then(|| Diagnosis::new(Finding::WrongVariant, 1))
}

/// A bot that is out of step with its input answers the wrong hints, whatever else it does.
pub fn out_of_step(_: &Bot, game: &Game) -> Option<Diagnosis> {
    let verdict = game.verdict?;
    let read: Vec<_> =
        verdict.turns.iter().take(game.turns.len()).map_while(|turn| turn.lines_read).collect();
    let in_step = (0..read.len()).rfind(|index| read[*index] > OPENING_LINES + index);
    let extra_line = verdict.warnings.iter().find_map(|warning| match warning {
        Warning::ExtraLine { turn, .. } => Some(*turn),
        _ => None,
    });
    match in_step {
        None if !read.is_empty() => {
            Some(Diagnosis::new(Finding::UnreadInput { lines_read: read[0] }, 1))
        }
        _ if matches!(verdict.mistake, Some(Mistake::TwoLines { .. })) => Some(mistake_of(verdict)),
        _ => {
            let stopped_reading = in_step.map(|index| index + 1).filter(|turn| *turn < read.len());
            Some(Diagnosis::new(Finding::ExtraJump, extra_line.or(stopped_reading)?))
        }
    }
}

/// A crash or a hang may only be the result of a limit that had lost the bomb.
pub fn mistake(bot: &Bot, game: &Game) -> Option<Diagnosis> {
    let verdict = game.verdict?;
    verdict.mistake.as_ref().filter(|mistake| !mistake.is_search_error())?;
    let dropped = contradiction::limit(bot, game)
        .filter(|found| found.limit().is_none_or(|limit| limit.drops_windows()));
    overwork(bot, verdict).or(dropped).or(Some(mistake_of(verdict)))
}

fn mistake_of(verdict: &Verdict) -> Diagnosis {
    Diagnosis::new(Finding::Mistake, verdict.failing_turn())
}

fn overwork(bot: &Bot, verdict: &Verdict) -> Option<Diagnosis> {
    let exhausted_resources =
        |game: &Verdict| game.mistake.as_ref().is_some_and(Mistake::is_resource_exhaustion);
    let building = |game: &Verdict| game.replay.level().building();
    let games = || bot.games.iter().filter_map(|game| game.verdict);
    let smallest = games()
        .filter(|game| exhausted_resources(game))
        .map(|game| building(game).windows())
        .min()?;
    let coped = games().filter(|game| !exhausted_resources(game)).map(building);
    let coped_with = coped.max_by_key(|building| building.windows())?;
    let turn = verdict.failing_turn();
    (exhausted_resources(verdict)
        && smallest >= MANY_WINDOWS
        && smallest > coped_with.windows()
        && turn <= EARLY_TURNS)
        .then(|| Diagnosis::new(Finding::Overwork { coped_with }, turn))
}
