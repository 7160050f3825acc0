//! Plays a parsed log before the referee, on a level that the log and its reader name together.

use super::parsed::{ParsedLog, WithLine};
use super::{LineError, LogError};
use crate::game::{
    Answer, Bomb, HintError, Level, OFFICIAL_LEVELS, OfficialLevel, Outcome, Referee, Replay,
};
use crate::grid::{Hint, Variant};
use crate::text::{Setup, Word, Words};

pub fn game(log: &ParsedLog, given: &Words) -> Result<Replay, LogError> {
    let level = level(log, given)?;
    if log.found().is_some() || given.get(Word::Bomb).is_some() || log.variant().is_none() {
        return play(log, level);
    }
    let hidden = play(log, level.with_bomb(Bomb::Unknown).unwrap_or(level));
    if given.get(Word::Level).is_none() {
        return hidden;
    }
    // An official level's own bomb is a guess: on CodinGame a warmer-colder one differs between
    // runs, and an evasive one may follow another rule. It stands only if it explains an ending.
    match (play(log, level), hidden) {
        (Ok(official), Err(_)) => Ok(official),
        (Ok(official), _) if official.outcome() == Some(Outcome::Won) => Ok(official),
        (Ok(official), _) if level.variant() == Variant::Directional => Ok(official),
        (_, hidden) => hidden,
    }
}

/// Those on which the game is played to its end come first.
pub fn official_fits(log: &ParsedLog) -> Vec<&'static OfficialLevel> {
    let fit = |official: &'static OfficialLevel| {
        let mut given = Words::default();
        given.set(Word::Level, Some(official.slug.into()));
        let replay = game(log, &given).ok()?;
        let is_same = replay.level().with_bomb(official.level.bomb()) == Ok(official.level);
        let rank = match replay.outcome() {
            Some(Outcome::Won) => 0,
            Some(Outcome::OutOfTurns) => 1,
            Some(_) => 3,
            None => 2,
        };
        is_same.then_some((rank, official))
    };
    let mut fits: Vec<_> = OFFICIAL_LEVELS.iter().filter_map(fit).collect();
    fits.sort_by_key(|(rank, _)| *rank);
    fits.into_iter().map(|(_, official)| official).collect()
}

fn level(log: &ParsedLog, given: &Words) -> Result<Level, LogError> {
    let mut words = Words::default();
    for word in log.open_words().into_iter().chain([Word::Level]) {
        words.set(word, given.get(word).map(Into::into));
    }
    let last_line = log.moves.last().map(|last| last.line);
    let from_log: [(Word, Option<WithLine<String>>); 5] = [
        (Word::Variant, log.variant().map(|variant| variant.to_string()).zip(last_line)),
        (Word::Size, log.size.map(|(size, line)| (format!("{}x{}", size.x, size.y), line))),
        (Word::Start, log.start.map(|(start, line)| (start.to_string(), line))),
        (Word::Turns, log.turns.map(|(turns, line)| (turns.to_string(), line))),
        (Word::Bomb, log.found().map(|bomb| bomb.to_string()).zip(last_line)),
    ];
    for (word, value) in &from_log {
        if let Some((text, _)) = value {
            words.set(*word, Some(text.clone()));
        }
    }
    if words.get(Word::Level).is_none() {
        let mut needed = vec![Word::Variant, Word::Size, Word::Start];
        needed.extend(log.variant().is_none().then_some(Word::Bomb));
        needed.retain(|word| words.get(*word).is_none());
        if !needed.is_empty() {
            return Err(LogError::Lacks(needed));
        }
        if words.get(Word::Turns).is_none() && log.moves.len() > Level::DEFAULT_TURNS as usize {
            words.set(Word::Turns, Some(Level::MAX_TURNS.to_string()));
        }
    }
    Setup::read_strictly(&words).map(|setup| setup.level).map_err(|error| {
        match from_log.iter().find(|(word, _)| *word == error.word) {
            Some((_, Some((_, line)))) => line.error(LineError::Level(error.kind)),
            _ => LogError::Given(error),
        }
    })
}

fn play(log: &ParsedLog, level: Level) -> Result<Replay, LogError> {
    let mut referee = Referee::new(level);
    hear(&mut referee, log.opening_hint)?;
    for step in &log.moves {
        if referee.jump(step.to).is_err() {
            let error =
                referee.replay().outcome().map_or(LineError::NoHint, LineError::AfterTheEnd);
            return Err(step.line.error(error));
        }
        hear(&mut referee, step.answer)?;
    }
    // The protocol has no word for a win, but a jump to the last window left can be nothing else.
    if referee.search_area().windows() == 1 {
        let _ = referee.tell_found();
    }
    Ok(referee.replay().clone())
}

/// Tells the referee an answer that it waits for, or compares it with the one that it gave.
fn hear(referee: &mut Referee, logged: Option<WithLine<Answer>>) -> Result<(), LogError> {
    let Some((answer, line)) = logged else { return Ok(()) };
    if referee.awaits_answer() {
        return referee.answer(answer).map_err(|error| line.error(LineError::Hint(error)));
    }
    let replay = referee.replay();
    let own = match (replay.outcome(), replay.hints().get(replay.jumps().len())) {
        (Some(Outcome::Won), _) => Answer::Found,
        (_, Some(hint)) => Answer::Hint(*hint),
        (_, None) => return Err(line.error(LineError::Outside(replay.level().building()))),
    };
    let error = match (answer, own) {
        _ if answer == own => return Ok(()),
        (Answer::Hint(hint), Answer::Hint(Hint::Unknown)) => {
            LineError::Hint(HintError::TooEarly(hint))
        }
        _ => LineError::OtherAnswer(replay.level().bomb(), own),
    };
    Err(line.error(error))
}
