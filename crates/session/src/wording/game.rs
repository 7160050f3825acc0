//! Plain sentences about a game. None gives away a bomb that has not been found.

use std::cmp::Ordering;

use super::Terms;
use super::moves::outside;
use super::outcome::outcome;
use crate::playback::{Game, Mode, Setup};
use crate::text::Param;
use knight_core::format::{Grouped, jumps};
use knight_core::game::{Bomb, Outcome};
use knight_core::grid::{Hint, Variant, Window};
use knight_core::strategy::Strategy;

/// One sentence on what happened at `step`.
pub fn step(game: &Game, step: usize) -> String {
    let replay = game.replay();
    let terms = Terms::of(game.setup());
    let all = replay.level().building().windows() - 1;
    let before = step.checked_sub(1).map_or(all, |step| game.windows_left(step));
    let after = game.windows_left(step);
    let knight = terms.window(replay.knight_at(step));
    let left = terms.windows(after);
    let are = if after == 1 { "is" } else { "are" };
    let heard = |hint: Hint| match terms.has_numbers && hint.direction().is_some() {
        true => format!("{} than {knight}", terms.hint(hint)),
        false => terms.hint(hint).to_owned(),
    };
    match (replay.hints().get(step), replay.outcome()) {
        (hint, _) if step == 0 && terms.has_numbers => match game.step(0).search.area().bounds() {
            Some(all) if hint.is_some_and(|hint| *hint != Hint::Unknown) => {
                format!(
                    "It is one of the {left} from {} to {}.",
                    terms.window(all.first),
                    terms.window(all.last)
                )
            }
            _ => format!("The game starts at {knight}, with {left} left."),
        },
        (Some(Hint::Unknown), _) | (None, None) if step == 0 => match after {
            1 => format!("The knight starts at {knight}. The bomb is behind the other window."),
            _ => format!("The knight starts at {knight}. The bomb is behind one of {left}."),
        },
        (Some(&hint), _) if after == before && step > 0 => {
            format!("{}, which tells nothing new: {left} {are} still left.", heard(hint))
        }
        (Some(&hint), _) if after == before => format!("{}: {left} {are} left.", heard(hint)),
        (Some(&hint), _) => {
            format!("{}: {} of {} {are} left.", heard(hint), Grouped(after), terms.windows(before))
        }
        (None, Some(Outcome::Won)) if terms.has_numbers => format!("Found: it is {knight}."),
        (None, Some(Outcome::Won)) => format!("Found: the bomb is at {knight}."),
        (None, Some(Outcome::Outside)) if terms.has_numbers => {
            outside(replay.knight_at(step), game.setup())
        }
        (None, Some(Outcome::Outside)) => format!("{knight} is outside the building."),
        (None, _) if terms.has_numbers => format!("Is it {knight}?"),
        (None, _) => format!("The knight lands on {knight} and waits for a hint."),
    }
}

/// Why the game was won or lost. The visitor's own is set beside par and the score to beat, but
/// a game that had help is compared with no other.
pub fn ending(game: &Game) -> Option<String> {
    let setup = game.setup();
    let left = game.windows_left(game.last_step());
    let Some(mut ending) = outcome(game.replay(), left, setup.has_numbers) else {
        let is_recording = setup.mode == Mode::Watch && game.last_step() > 0;
        return is_recording.then(|| "The recording stops here, before the game is over.".into());
    };
    if setup.is_helped {
        ending += " This game had help.";
    } else if setup.mode == Mode::Play {
        ending += &match game.par() {
            Some(par) => format!(" The best strategy takes {}.", jumps(par)),
            None => " The best strategy runs out of turns here.".to_owned(),
        };
    }
    if let Some(beat) = setup.beat.filter(|beat| !beat.is_helped && !setup.is_helped) {
        ending += &format!(" The score to beat was {}.", beat.jumps);
    }
    Some(ending)
}

/// The title of a finished game in Play. One that had help is compared with nothing.
pub fn headline(game: &Game) -> &'static str {
    let setup = game.setup();
    let score = match game.score() {
        _ if setup.from_shared_link => return "A finished game, from a link",
        None => return "The bomb got away",
        Some(score) if score.is_helped => return "Found, with help",
        Some(score) => score.jumps,
    };
    if let Some(beat) = setup.beat.filter(|beat| !beat.is_helped) {
        return match score.cmp(&beat.jumps) {
            Ordering::Less => "You beat the score!",
            Ordering::Equal => "Found, and a tie",
            Ordering::Greater => "Found, but the score stands",
        };
    }
    match score.cmp(&game.par().unwrap_or(u32::MAX)) {
        Ordering::Less => "Found, under par!",
        Ordering::Equal => "Found, on par!",
        Ordering::Greater => "Found!",
    }
}

/// What else has moved when one parameter of a level was `edited`. In Play the bomb is never told.
pub fn made_way(edited: Param, before: &Setup, after: &Setup) -> String {
    let moved = |param: Param, from: Window, to: Window| {
        (param != edited && from != to).then(|| {
            format!("The {} could not stay at {from}, so it has moved to {to}. ", param.name())
        })
    };
    let start = moved(Param::Start, before.level.start(), after.level.start());
    let bomb = match (before.mode, before.level.bomb(), after.level.bomb()) {
        (Mode::Watch, Bomb::At(from), Bomb::At(to)) => moved(Param::Bomb, from, to),
        _ => None,
    };
    (start.unwrap_or_default() + &bomb.unwrap_or_default()).trim_end().into()
}

/// One sentence on how a strategy chooses its jumps.
pub const fn strategy(strategy: Strategy, variant: Variant) -> &'static str {
    match (strategy, variant) {
        (Strategy::Best, Variant::Directional) => Strategy::Bisect.description(),
        _ => strategy.description(),
    }
}
