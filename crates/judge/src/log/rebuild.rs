//! Replays a parsed log through the referee. The level comes from the log and the user's input.

use super::parsed::{ParsedLog, WithLine};
use super::{Ending, LineError, LogError};
use knight_core::game::{
    Answer, Bomb, HintError, Level, OFFICIAL_LEVELS, OfficialLevel, Outcome, Referee, Replay,
};
use knight_core::grid::{Hint, Variant};
use knight_session::playback::Setup;
use knight_session::text::{Param, Params};

/// The game as far as the log tells it, so its last jump may still await an answer.
pub fn game(parsed: &ParsedLog, entered: &Params) -> Result<Referee, LogError> {
    let level = level(parsed, entered)?;
    let is_fixed = matches!(level.bomb(), Bomb::At(_));
    let is_bomb_known =
        is_fixed && (parsed.found().is_some() || entered.get(Param::Bomb).is_some());
    if is_bomb_known || needs_bomb(parsed) {
        return play(parsed, level, None);
    }
    // Our evasive bomb differs from CodinGame's, and CodinGame's warmer-colder bombs vary between
    // runs. So an official level's bomb is used only if it explains more than the log's own hints.
    match (is_fixed.then(|| play(parsed, level, None)), play_with_unknown_bomb(parsed, level)) {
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

/// The official levels that fit the log, with those on which the game finishes first. `last_turn` is
/// the last jump's turn, if the console numbers its frames.
pub fn official_fits(parsed: &ParsedLog, last_turn: Option<u32>) -> Vec<&'static OfficialLevel> {
    let fit = |official: &'static OfficialLevel| {
        let mut entered = Params::default();
        entered.set(Param::Level, Some(official.slug.into()));
        let referee = game(parsed, &entered).ok()?;
        let level = referee.replay().level();
        let is_same = level.with_bomb(official.level.bomb()) == Ok(official.level);
        let could_be_tail = parsed.is_tail
            && level.variant() == official.level.variant()
            && level.turns() <= official.level.turns();
        let likeliest_first =
            [Some(Outcome::Won), Some(Outcome::OutOfTurns), None, Some(Outcome::Outside)];
        let rank =
            likeliest_first.iter().position(|outcome| *outcome == referee.replay().outcome());
        (is_same || could_be_tail).then_some(((!is_same, rank), official))
    };
    let mut fits: Vec<_> = OFFICIAL_LEVELS
        .iter()
        .filter(|official| allows_ending(official.level, parsed, last_turn))
        .filter_map(fit)
        .collect();
    fits.sort_by_key(|(rank, _)| *rank);
    fits.into_iter().map(|(_, official)| official).collect()
}

/// Whether a game on `level` could end as the log says.
fn allows_ending(level: Level, parsed: &ParsedLog, last_turn: Option<u32>) -> bool {
    let building = level.building();
    match parsed.verdict.map(|(ending, _)| ending) {
        Some(&Ending::Outside { is_across, windows }) => {
            windows == if is_across { building.width() } else { building.height() }
        }
        Some(Ending::TooLate) => last_turn.is_none_or(|last| last == level.turns()),
        _ => last_turn.is_none_or(|last| last <= level.turns()),
    }
}

/// The parameters of a level, each with its text if the log gives it.
pub fn logged_params<'a>(parsed: &ParsedLog<'a>) -> [(Param, Option<WithLine<'a, String>>); 5] {
    let first_hint = parsed.answers.values().next().map(|(_, line)| *line);
    let too_late =
        parsed.verdict.filter(|(ending, _)| **ending == Ending::TooLate && !parsed.is_tail);
    let turns = too_late.map(|(_, line)| (parsed.jumps.len() as u32, line)).or(parsed.turns);
    [
        (Param::Variant, parsed.variant().map(|variant| variant.to_string()).zip(first_hint)),
        (Param::Size, parsed.size.map(|(size, line)| (format!("{}x{}", size.x, size.y), line))),
        (Param::Start, parsed.start.map(|(start, line)| (start.to_string(), line))),
        (Param::Turns, turns.map(|(turns, line)| (turns.to_string(), line))),
        (Param::Bomb, parsed.found().map(|(bomb, line)| (bomb.to_string(), line))),
    ]
}

/// Whether a warmer-colder log without hints was answered by an official level's bomb, which on
/// CodinGame varies between runs. If the jumps end on that bomb, it is assumed to be right.
pub fn depends_on_official_bomb(parsed: &ParsedLog, entered: &Params, replay: &Replay) -> bool {
    let is_bomb_known = parsed.found().is_some() || entered.get(Param::Bomb).is_some();
    needs_bomb(parsed)
        && !is_bomb_known
        && replay.level().variant() == Variant::WarmerColder
        && replay.outcome() != Some(Outcome::Won)
}

fn needs_bomb(parsed: &ParsedLog) -> bool {
    parsed.variant().is_none() && !parsed.jumps.is_empty()
}

fn level(parsed: &ParsedLog, entered: &Params) -> Result<Level, LogError> {
    let logged = logged_params(parsed);
    let mut params = Params::default();
    for (param, said) in logged.iter().chain(&[(Param::Level, None)]) {
        params.set(
            *param,
            said.as_ref().map(|(text, _)| &**text).or(entered.get(*param)).map(Into::into),
        );
    }
    if params.get(Param::Level).is_none() {
        let mut needed = vec![Param::Variant, Param::Size, Param::Start];
        needed.extend(needs_bomb(parsed).then_some(Param::Bomb));
        needed.retain(|param| params.get(*param).is_none());
        if !needed.is_empty() {
            return Err(LogError::Lacks(needed));
        }
        if params.get(Param::Turns).is_none() && parsed.jumps.len() >= Level::DEFAULT_TURNS as usize
        {
            params.set(Param::Turns, Some(Level::MAX_TURNS.to_string()));
        }
    }
    Setup::parse_strict(&params).map(|setup| setup.level).map_err(|error| {
        match logged.iter().find(|(param, _)| *param == error.param) {
            Some((_, Some((_, line)))) => line.error(LineError::Level(error.kind)),
            _ => LogError::Param(error),
        }
    })
}

/// Replays with the log's hints and an unknown bomb. A directional log that starts in mid-game lacks
/// the opening hint, so this picks a consistent one, preferring the first jump's direction.
fn play_with_unknown_bomb(parsed: &ParsedLog, level: Level) -> Result<Referee, LogError> {
    let level = level.with_bomb(Bomb::Unknown).unwrap_or(level);
    if !parsed.is_tail || parsed.answers.contains_key(&0) || level.variant() != Variant::Directional
    {
        return play(parsed, level, None);
    }
    let likeliest = parsed.jumps.first().and_then(|(to, _)| Hint::toward(level.start(), *to));
    let mut others = level.variant().hints().iter();
    play(parsed, level, likeliest)
        .or_else(|error| others.find_map(|hint| play(parsed, level, Some(*hint)).ok()).ok_or(error))
}

fn play(parsed: &ParsedLog, level: Level, opening_hint: Option<Hint>) -> Result<Referee, LogError> {
    let mut referee = Referee::new(level);
    // If the referee rejects this hint, it also rejects the first jump, which reports the error.
    let _ = opening_hint.map(|hint| referee.tell(hint));
    apply_answer(&mut referee, parsed.answers.get(&0))?;
    for (step, (to, line)) in (1..).zip(&parsed.jumps) {
        if referee.jump(*to).is_err() {
            return Err(line.error(
                referee.replay().outcome().map_or(LineError::NoHint, LineError::AfterTheEnd),
            ));
        }
        apply_answer(&mut referee, parsed.answers.get(&step))?;
    }
    // The protocol has no word for a win, but a jump to the last window left can be nothing else.
    if referee.search_area().windows() == 1 {
        let _ = referee.tell_found();
    }
    match (parsed.verdict, referee.replay().outcome()) {
        (Some((ending, line)), Some(Outcome::Won)) if *ending != Ending::Won => {
            Err(line.error(LineError::AfterTheEnd(Outcome::Won)))
        }
        _ => Ok(referee),
    }
}

/// Gives the logged answer to a referee that awaits one, or else checks it against the referee's.
fn apply_answer(referee: &mut Referee, logged: Option<&WithLine<Answer>>) -> Result<(), LogError> {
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
