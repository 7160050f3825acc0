//! Plays a log's story before the referee, on a level that the log and its reader name together.

use super::story::{ParsedLog, WithLine};
use super::{LineError, LogError};
use crate::game::{
    Answer, Bomb, HintError, Level, OFFICIAL_LEVELS, OfficialLevel, Outcome, Referee, Replay,
};
use crate::grid::{Hint, Variant};
use crate::text::{Setup, Word, Words};

pub fn game(story: &ParsedLog, given: &Words) -> Result<Replay, LogError> {
    let level = level(story, given)?;
    if story.found().is_some() || given.get(Word::Bomb).is_some() || story.variant().is_none() {
        return play(story, level);
    }
    let hidden = play(story, level.with_bomb(Bomb::Unknown).unwrap_or(level));
    if given.get(Word::Level).is_none() {
        return hidden;
    }
    // An official level's own bomb is a guess: on CodinGame a warmer-colder one differs between
    // runs, and an evasive one may follow another rule. It stands only if it explains an ending.
    match (play(story, level), hidden) {
        (Ok(official), Err(_)) => Ok(official),
        (Ok(official), _) if official.outcome() == Some(Outcome::Won) => Ok(official),
        (Ok(official), _) if level.variant() == Variant::Directional => Ok(official),
        (_, hidden) => hidden,
    }
}

/// Those on which the game is played to its end come first.
pub fn official_fits(story: &ParsedLog) -> Vec<&'static OfficialLevel> {
    let fit = |official: &'static OfficialLevel| {
        let mut given = Words::default();
        given.set(Word::Level, Some(official.slug.into()));
        let replay = game(story, &given).ok()?;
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

fn level(story: &ParsedLog, given: &Words) -> Result<Level, LogError> {
    let mut words = Words::default();
    for word in story.open_words().into_iter().chain([Word::Level]) {
        words.set(word, given.get(word).map(Into::into));
    }
    let last_line = story.moves.last().map(|last| last.line);
    let from_log: [(Word, Option<WithLine<String>>); 5] = [
        (Word::Variant, story.variant().map(|variant| variant.to_string()).zip(last_line)),
        (Word::Size, story.size.map(|(size, line)| (format!("{}x{}", size.x, size.y), line))),
        (Word::Start, story.start.map(|(start, line)| (start.to_string(), line))),
        (Word::Turns, story.turns.map(|(turns, line)| (turns.to_string(), line))),
        (Word::Bomb, story.found().map(|bomb| bomb.to_string()).zip(last_line)),
    ];
    for (word, said) in &from_log {
        if let Some((text, _)) = said {
            words.set(*word, Some(text.clone()));
        }
    }
    if words.get(Word::Level).is_none() {
        let mut needed = vec![Word::Variant, Word::Size, Word::Start];
        needed.extend(story.variant().is_none().then_some(Word::Bomb));
        needed.retain(|word| words.get(*word).is_none());
        if !needed.is_empty() {
            return Err(LogError::Lacks(needed));
        }
        if words.get(Word::Turns).is_none() && story.moves.len() > Level::DEFAULT_TURNS as usize {
            words.set(Word::Turns, Some(Level::MAX_TURNS.to_string()));
        }
    }
    let (setup, problems) = Setup::read(&words);
    let Some(problem) = problems.into_iter().next() else { return Ok(setup.level) };
    Err(match from_log.iter().find(|(word, _)| *word == problem.word) {
        Some((_, Some((_, line)))) => line.error(LineError::Level(problem.message)),
        _ => problem.into(),
    })
}

fn play(story: &ParsedLog, level: Level) -> Result<Replay, LogError> {
    let mut referee = Referee::new(level);
    hear(&mut referee, story.opening_hint)?;
    for step in &story.moves {
        if referee.jump(step.to).is_err() {
            let fault = match referee.replay().outcome() {
                None => LineError::NoHint,
                Some(outcome) => LineError::AfterTheEnd(match outcome {
                    Outcome::Won => "the bomb was found",
                    Outcome::Outside => "the knight had left the building",
                    _ => "the turns had run out",
                }),
            };
            return Err(step.line.error(fault));
        }
        hear(&mut referee, step.answer)?;
    }
    // The protocol has no word for a win, but a jump to the last window left can be nothing else.
    if referee.search_area().windows() == 1 {
        let _ = referee.tell_found();
    }
    Ok(referee.replay().clone())
}

/// Tells the referee an answer that it waits for, or holds it against the one that it gave.
fn hear(referee: &mut Referee, said: Option<WithLine<Answer>>) -> Result<(), LogError> {
    let Some((answer, line)) = said else { return Ok(()) };
    if referee.awaits_answer() {
        return referee.answer(answer).map_err(|error| line.error(LineError::Hint(error)));
    }
    let replay = referee.replay();
    let own = match (replay.outcome(), replay.hints().get(replay.jumps().len())) {
        (Some(Outcome::Won), _) => Answer::Found,
        (_, Some(hint)) => Answer::Hint(*hint),
        (_, None) => return Err(line.error(LineError::Outside(replay.level().building()))),
    };
    let fault = match (answer, own, replay.level().bomb()) {
        _ if answer == own => return Ok(()),
        (Answer::Hint(hint), Answer::Hint(Hint::Unknown), _) => {
            LineError::Hint(HintError::TooEarly(hint))
        }
        (.., Bomb::At(bomb)) => LineError::OtherAnswer(format!("a bomb at {bomb}"), own.name()),
        _ => LineError::OtherAnswer("the evasive bomb".into(), own.name()),
    };
    Err(line.error(fault))
}
