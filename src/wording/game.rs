//! Plain sentences about a game. None gives away a bomb that has not been found.

use super::phrases::{Counted, Grouped, ranges};
use crate::game::{Bomb, HintError, Outcome, Replay};
use crate::grid::{Building, Hint, Variant};
use crate::playback::{Playback, Preview, PreviewPart};
use crate::strategy::Strategy;
use crate::text::{Mode, joined};

/// A hint in everyday words.
pub const fn hint_in_words(hint: Hint) -> &'static str {
    match hint {
        Hint::Up => "Up",
        Hint::UpRight => "Up and right",
        Hint::Right => "Right",
        Hint::DownRight => "Down and right",
        Hint::Down => "Down",
        Hint::DownLeft => "Down and left",
        Hint::Left => "Left",
        Hint::UpLeft => "Up and left",
        Hint::Unknown => "Start",
        Hint::Warmer => "Warmer",
        Hint::Colder => "Colder",
        Hint::Same => "Same distance",
    }
}

/// One sentence on what happened at `step`.
pub fn step(game: &Playback, step: usize) -> String {
    let replay = game.replay();
    let all = replay.level().building().windows() - 1;
    let before = step.checked_sub(1).map_or(all, |step| game.windows_left(step));
    let after = game.windows_left(step);
    let knight = replay.knight_at(step);
    let left = Grouped(after);
    let are = if after == 1 { "is" } else { "are" };
    match (replay.hints().get(step), replay.outcome()) {
        (Some(Hint::Unknown), _) | (None, None) if step == 0 => match after {
            1 => format!("The knight starts at {knight}. The bomb is behind the other window."),
            _ => {
                format!("The knight starts at {knight}. The bomb is behind one of {left} windows.")
            }
        },
        (Some(&hint), _) if after == before && step > 0 => {
            let hint = hint_in_words(hint);
            let left = Counted(after, "window");
            format!("{hint}, which tells nothing new: {left} {are} still left.")
        }
        (Some(&hint), _) => {
            format!("{}: {left} of {} {are} left.", hint_in_words(hint), Counted(before, "window"))
        }
        (None, Some(Outcome::Won)) => format!("Found: the bomb is at {knight}."),
        (None, Some(Outcome::Outside)) => format!("{knight} is outside the building."),
        (None, _) => format!("The knight lands on {knight} and waits for a hint."),
    }
}

/// Why the game was won or lost, and for the visitor's own game how `best` compares.
pub fn ending(game: &Playback) -> Option<String> {
    let Some(outcome) = outcome(game.replay(), game.windows_left(game.last_step())) else {
        let is_recording = game.setup().mode == Mode::Watch && game.last_step() > 0;
        return is_recording.then(|| "The recording stops here, before the game is over.".into());
    };
    Some(match game.best_for_comparison() {
        Some(best) => format!("{outcome} {}", comparison(game.replay(), &best)),
        None if game.setup().is_helped => format!("{outcome} This game had help."),
        None => outcome,
    })
}

/// Why the game was won or lost, if it is over. `left` is the windows left at its end.
pub fn outcome(replay: &Replay, left: u64) -> Option<String> {
    let level = replay.level();
    let made = replay.jumps().len();
    let jumps = Counted(made as u64, "jump");
    let allowed = Grouped(level.turns().into());
    let left = Counted(left, "window");
    Some(match replay.outcome()? {
        Outcome::Won if level.bomb() == Bomb::Evasive => {
            format!("Won in {jumps} of the {allowed} allowed: the evasive bomb had nowhere left.")
        }
        Outcome::Won => format!("Won in {jumps} of the {allowed} allowed."),
        Outcome::Outside => format!(
            "Lost: jump {made} went to {}, outside the building, where {}.",
            replay.knight_at(made),
            ranges(level.building())
        ),
        Outcome::OutOfTurns => format!("Lost: the turns ran out after {jumps}, with {left} left."),
        Outcome::Silent => format!("Lost: no jump came in turn {}, with {left} left.", made + 1),
    })
}

/// How `best` did on a level that the visitor has played.
fn comparison(own: &Replay, best: &Replay) -> String {
    let own_jumps = own.jumps().len() as u64;
    let best_jumps = best.jumps().len() as u64;
    let verdict = match (own.outcome(), best.outcome()) {
        (_, Some(Outcome::OutOfTurns)) => {
            return "The best strategy runs out of turns on this level.".to_owned();
        }
        (Some(Outcome::Won), _) if own_jumps < best_jumps => {
            format!(", so you beat it by {}", best_jumps - own_jumps)
        }
        (Some(Outcome::Won), _) if own_jumps == best_jumps => ", the same as you".to_owned(),
        (Some(Outcome::Won), _) => format!(", {} fewer than you", own_jumps - best_jumps),
        _ => String::new(),
    };
    format!("The best strategy takes {} on this level{verdict}.", Counted(best_jumps, "jump"))
}

/// What a jump would leave, for someone who cannot see its cut.
pub fn preview(preview: &Preview, building: Building) -> String {
    let to = preview.to;
    if !building.contains(to) {
        return format!("{to} is outside the building, where {}.", ranges(building));
    }
    let part =
        |part: &PreviewPart| format!("{} {}", hint_in_words(part.hint), Grouped(part.windows));
    match (joined(preview.parts.iter().map(part), " · "), preview.may_win) {
        (none, _) if none.is_empty() => format!("{to} is the last window left."),
        (parts, true) => format!("A jump to {to} may win, or leaves: {parts}."),
        (parts, false) => format!("A jump to {to} leaves: {parts}."),
    }
}

/// For the visitor who hides the bomb, and gave an answer that no window would.
pub fn impossible_answer(error: &HintError) -> String {
    format!("That cannot be: {error}. If your window is dark, take back an earlier answer.")
}

/// One sentence on how a strategy chooses its jumps.
pub const fn strategy(strategy: Strategy, variant: Variant) -> &'static str {
    match (strategy, variant) {
        (Strategy::Best, Variant::Directional) => Strategy::Bisect.description(),
        _ => strategy.description(),
    }
}
