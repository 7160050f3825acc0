//! Plays a record before the referee, on a level that the log and its reader name together.

use super::record::{Record, WithLine};
use super::{Ending, LineError, LogError};
use crate::game::{
    Answer, Bomb, HintError, Level, OFFICIAL_LEVELS, OfficialLevel, Outcome, Referee,
};
use crate::grid::{Hint, Variant};
use crate::text::{Setup, Word, Words};

/// The game as far as the log tells it, so its last jump may still await an answer.
pub fn game(record: &Record, given: &Words) -> Result<Referee, LogError> {
    let level = level(record, given)?;
    let is_fixed = matches!(level.bomb(), Bomb::At(_));
    let is_named = is_fixed && (record.found().is_some() || given.get(Word::Bomb).is_some());
    if is_named || needs_bomb(record) {
        return play(record, level, None);
    }
    // Our evasive bomb is not CodinGame's, and there a warmer-colder one differs between runs. So
    // an official level's bomb stands only where it explains more than the log's own hints.
    match (is_fixed.then(|| play(record, level, None)), play_blind(record, level)) {
        (Some(Ok(official)), blind)
            if blind.is_err()
                || level.variant() == Variant::Directional
                || official.replay().outcome() == Some(Outcome::Won) =>
        {
            Ok(official)
        }
        (_, blind) => blind,
    }
}

/// Those on which the game is played to its end come first.
pub fn official_fits(record: &Record) -> Vec<&'static OfficialLevel> {
    let fit = |official: &'static OfficialLevel| {
        let mut given = Words::default();
        given.set(Word::Level, Some(official.slug.into()));
        let referee = game(record, &given).ok()?;
        let level = referee.replay().level();
        let is_same = level.with_bomb(official.level.bomb()) == Ok(official.level);
        let is_its_end = record.is_tail
            && level.variant() == official.level.variant()
            && level.turns() <= official.level.turns();
        let likeliest_first =
            [Some(Outcome::Won), Some(Outcome::OutOfTurns), None, Some(Outcome::Outside)];
        let rank =
            likeliest_first.iter().position(|outcome| *outcome == referee.replay().outcome());
        (is_same || is_its_end).then_some(((!is_same, rank), official))
    };
    let mut fits: Vec<_> = OFFICIAL_LEVELS.iter().filter_map(fit).collect();
    fits.sort_by_key(|(rank, _)| *rank);
    fits.into_iter().map(|(_, official)| official).collect()
}

/// The words of a level, each with its text if the log gives it.
pub fn logged_words<'a>(record: &Record<'a>) -> [(Word, Option<WithLine<'a, String>>); 5] {
    let first_hint = record.answers.values().next().map(|(_, line)| *line);
    let too_late = record.verdict.filter(|(ending, _)| **ending == Ending::TooLate);
    let turns = too_late.map(|(_, line)| (record.jumps.len() as u32, line)).or(record.turns);
    [
        (Word::Variant, record.variant().map(|variant| variant.to_string()).zip(first_hint)),
        (Word::Size, record.size.map(|(size, line)| (format!("{}x{}", size.x, size.y), line))),
        (Word::Start, record.start.map(|(start, line)| (start.to_string(), line))),
        (Word::Turns, turns.map(|(turns, line)| (turns.to_string(), line))),
        (Word::Bomb, record.found().map(|(bomb, line)| (bomb.to_string(), line))),
    ]
}

fn needs_bomb(record: &Record) -> bool {
    record.variant().is_none() && !record.jumps.is_empty()
}

fn level(record: &Record, given: &Words) -> Result<Level, LogError> {
    let logged = logged_words(record);
    let mut words = Words::default();
    for (word, said) in logged.iter().chain(&[(Word::Level, None)]) {
        words.set(
            *word,
            said.as_ref().map(|(text, _)| &**text).or(given.get(*word)).map(Into::into),
        );
    }
    if words.get(Word::Level).is_none() {
        let mut needed = vec![Word::Variant, Word::Size, Word::Start];
        needed.extend(needs_bomb(record).then_some(Word::Bomb));
        needed.retain(|word| words.get(*word).is_none());
        if !needed.is_empty() {
            return Err(LogError::Lacks(needed));
        }
        if words.get(Word::Turns).is_none() && record.jumps.len() >= Level::DEFAULT_TURNS as usize {
            words.set(Word::Turns, Some(Level::MAX_TURNS.to_string()));
        }
    }
    Setup::read_strictly(&words).map(|setup| setup.level).map_err(|error| {
        match logged.iter().find(|(word, _)| *word == error.word) {
            Some((_, Some((_, line)))) => line.error(LineError::Level(error.kind)),
            _ => LogError::Given(error),
        }
    })
}

/// Plays by the log's hints alone. The end of a directional log lacks the opening hint, so it gets
/// one that agrees with the others: the way that the knight jumped, if that does.
fn play_blind(record: &Record, level: Level) -> Result<Referee, LogError> {
    let level = level.with_bomb(Bomb::Unknown).unwrap_or(level);
    if !record.is_tail || record.answers.contains_key(&0) || level.variant() != Variant::Directional
    {
        return play(record, level, None);
    }
    let likeliest = record.jumps.first().and_then(|(to, _)| Hint::toward(level.start(), *to));
    let mut others = level.variant().hints().iter();
    play(record, level, likeliest)
        .or_else(|error| others.find_map(|hint| play(record, level, Some(*hint)).ok()).ok_or(error))
}

fn play(record: &Record, level: Level, opening_hint: Option<Hint>) -> Result<Referee, LogError> {
    let mut referee = Referee::new(level);
    // If it is refused, the first jump is left without a hint, and is refused in turn.
    let _ = opening_hint.map(|hint| referee.tell(hint));
    hear(&mut referee, record.answers.get(&0))?;
    for (step, (to, line)) in (1..).zip(&record.jumps) {
        if referee.jump(*to).is_err() {
            return Err(line.error(
                referee.replay().outcome().map_or(LineError::NoHint, LineError::AfterTheEnd),
            ));
        }
        hear(&mut referee, record.answers.get(&step))?;
    }
    // The protocol has no word for a win, but a jump to the last window left can be nothing else.
    if referee.search_area().windows() == 1 {
        let _ = referee.tell_found();
    }
    match (record.verdict, referee.replay().outcome()) {
        (Some((ending, line)), Some(Outcome::Won)) if *ending != Ending::Won => {
            Err(line.error(LineError::AfterTheEnd(Outcome::Won)))
        }
        _ => Ok(referee),
    }
}

/// Tells the referee an answer that it waits for, or compares it with the one that it gave.
fn hear(referee: &mut Referee, logged: Option<&WithLine<Answer>>) -> Result<(), LogError> {
    let Some(&(answer, line)) = logged else { return Ok(()) };
    if referee.awaits_answer() {
        return referee.answer(answer).map_err(|error| line.error(LineError::Hint(error)));
    }
    let replay = referee.replay();
    let own = match (replay.outcome(), replay.hints().get(replay.jumps().len())) {
        (Some(Outcome::Won), _) => Answer::Found,
        (_, Some(hint)) => Answer::Hint(*hint),
        (_, None) => return Err(line.error(LineError::Outside(replay.level().building()))),
    };
    Err(line.error(match (answer, own) {
        _ if answer == own => return Ok(()),
        (Answer::Hint(hint), Answer::Hint(Hint::Unknown)) => {
            LineError::Hint(HintError::TooEarly(hint))
        }
        _ => LineError::OtherAnswer(replay.level().bomb(), own),
    }))
}
