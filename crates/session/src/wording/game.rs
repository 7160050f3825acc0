//! Messages about a game. None gives away a bomb that has not been found.

use std::cmp::Ordering;

use knight_core::game::Answer;
use knight_core::{Bomb, Hint, Outcome, Replay, Window};

use super::errors::max_coordinates;
use crate::message;
use crate::message::Message;
use crate::playback::{Game, Mode, Setup};
use crate::text::Param;

/// The words for a hint, or for "found", as on its button.
pub fn answer(answer: Answer) -> Message {
    message!("hint", hint = answer.name())
}

/// What happened at `step`.
pub fn step(game: &Game, step: usize) -> Message {
    let replay = game.replay();
    let has_numbers = game.setup().has_numbers;
    let window = replay.knight_at(step);
    let left = game.windows_left(step);
    let all = replay.level().building().windows() - 1;
    let before = step.checked_sub(1).map_or(all, |step| game.windows_left(step));
    let heard = |hint: Hint| match has_numbers && hint.direction().is_some() {
        true => message!("hint-than", hint = answer(Answer::Hint(hint)), window = window),
        false => answer(Answer::Hint(hint)),
    };
    match (replay.hints().get(step), replay.outcome()) {
        (hint, _) if step == 0 && has_numbers => match game.step(0).search.area().bounds() {
            Some(range) if hint.is_some_and(|hint| *hint != Hint::Unknown) => {
                message!("step-start-range", left = left, first = range.first, last = range.last)
            }
            _ => message!("step-start-number", window = window, left = left),
        },
        (Some(Hint::Unknown), _) | (None, None) if step == 0 => {
            message!("step-start", window = window, left = left)
        }
        (Some(&hint), _) if left < before => {
            message!("step-hint", hint = heard(hint), left = left, before = before)
        }
        (Some(&hint), _) if step == 0 => {
            message!("step-first-hint", hint = heard(hint), left = left)
        }
        (Some(&hint), _) => message!("step-useless-hint", hint = heard(hint), left = left),
        (None, Some(Outcome::Won)) => message!("step-found", window = window),
        (None, Some(Outcome::Outside)) => message!("step-outside", window = window),
        (None, _) => message!("step-waiting", window = window),
    }
}

/// Why the game was won or lost, if it is over. `left` is the number of windows left at its end.
pub fn outcome(replay: &Replay, left: u64, has_numbers: bool) -> Option<Message> {
    let level = replay.level();
    let (jumps, turns) = (replay.jumps().len(), level.turns());
    Some(match replay.outcome()? {
        Outcome::Won if level.bomb() == Bomb::Evasive && !has_numbers => {
            message!("end-won-evasive", jumps = jumps, turns = turns)
        }
        Outcome::Won => message!("end-won", jumps = jumps, turns = turns),
        Outcome::Outside => {
            let (window, (x, y)) = (replay.knight_at(jumps), max_coordinates(level.building()));
            message!("end-outside", jumps = jumps, window = window, maxX = x, maxY = y)
        }
        Outcome::OutOfTurns => message!("end-out-of-turns", jumps = jumps, left = left),
        Outcome::Silent => message!("end-silent", turn = jumps + 1, left = left),
    })
}

/// The outcome, and for the visitor's own game also par and the score to beat. A game that had help
/// is compared with no other. It is empty while the game goes on.
pub fn ending(game: &Game) -> Vec<Message> {
    let setup = game.setup();
    let left = game.windows_left(game.last_step());
    let Some(outcome) = outcome(game.replay(), left, setup.has_numbers) else {
        let is_recording = setup.mode == Mode::Watch && game.last_step() > 0;
        return Vec::from_iter(is_recording.then(|| message!("end-recording")));
    };
    if setup.is_helped {
        return vec![outcome, message!("end-helped")];
    }
    let par = (setup.mode == Mode::Play).then(|| match game.par() {
        Some(par) => message!("end-par", jumps = par),
        None => message!("end-no-par"),
    });
    let beat = setup.beat.filter(|beat| !beat.is_helped);
    let beat = beat.map(|beat| message!("end-score-to-beat", jumps = beat.jumps));
    [Some(outcome), par, beat].into_iter().flatten().collect()
}

/// The title of a finished game in Play.
pub fn headline(game: &Game) -> Message {
    let setup = game.setup();
    let score = match game.score() {
        _ if setup.from_shared_link => return message!("headline-shared"),
        None => return message!("headline-lost"),
        Some(score) if score.is_helped => return message!("headline-helped"),
        Some(score) => score.jumps,
    };
    if let Some(beat) = setup.beat.filter(|beat| !beat.is_helped) {
        return match score.cmp(&beat.jumps) {
            Ordering::Less => message!("headline-beaten"),
            Ordering::Equal => message!("headline-tie"),
            Ordering::Greater => message!("headline-not-beaten"),
        };
    }
    match score.cmp(&game.par().unwrap_or(u32::MAX)) {
        Ordering::Less => message!("headline-under-par"),
        Ordering::Equal => message!("headline-par"),
        Ordering::Greater => message!("headline-found"),
    }
}

/// What else moved when one parameter of a level was edited. In Play, the bomb is never mentioned.
pub fn side_effects(edited: Param, before: &Setup, after: &Setup) -> Vec<Message> {
    let has_moved = |param: Param, from: Window, to: Window| param != edited && from != to;
    let mut messages = Vec::new();
    let (from, to) = (before.level.start(), after.level.start());
    if has_moved(Param::Start, from, to) {
        messages.push(message!("start-moved", from = from, to = to));
    }
    if let (Bomb::At(from), Bomb::At(to)) = (before.level.bomb(), after.level.bomb())
        && before.mode == Mode::Watch
        && has_moved(Param::Bomb, from, to)
    {
        messages.push(message!("bomb-moved", from = from, to = to));
    }
    messages
}
