//! Plain sentences about a game. None gives away a bomb that has not been found.

use crate::game::{Bomb, Outcome, Part, Replay};
use crate::grid::{Counted, Grouped, Hint, Variant, Window, joined};
use crate::strategy::Strategy;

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

/// What happened at `step`, which took the search area from `before` windows to `after`.
pub fn turn(replay: &Replay, step: usize, before: u64, after: u64) -> String {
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

/// Why the game was won or lost, if it is over. `left` is the windows left at its end.
pub fn ending(replay: &Replay, left: u64) -> Option<String> {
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
            level.building().ranges()
        ),
        Outcome::OutOfTurns => format!("Lost: the turns ran out after {jumps}, with {left} left."),
        Outcome::Silent => format!("Lost: no jump came in turn {}, with {left} left.", made + 1),
    })
}

/// How `best` did on a level that the visitor has played.
pub fn comparison(own: &Replay, best: &Replay) -> String {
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
pub fn preview(to: Window, parts: &[Part], may_win: bool) -> String {
    let part = |part: &Part| format!("{} {}", hint_in_words(part.hint), Grouped(part.windows));
    match (joined(parts.iter().map(part), " · "), may_win) {
        (none, _) if none.is_empty() => format!("{to} is the last window left."),
        (parts, true) => format!("A jump to {to} may win, or leaves: {parts}."),
        (parts, false) => format!("A jump to {to} leaves: {parts}."),
    }
}

/// One sentence on how a strategy chooses, and on what its belief shows.
pub const fn method(strategy: Strategy, variant: Variant) -> &'static str {
    match (strategy, variant) {
        (Strategy::Kennedy, _) => {
            "Joe Kennedy's program keeps four limit lines, and goes half way to the one ahead."
        }
        (Strategy::Bisect, _) | (Strategy::Best, Variant::Directional) => {
            "Jumps to the middle of the rectangle left, which no jump beats in the worst case."
        }
        (Strategy::Mirror, _) => {
            "Mirrors the knight about the middle, column first. Near a wall the image is outside."
        }
        (Strategy::Gangrene, _) => {
            "The contest winner's program mirrors too, but leaves a wall with half a jump."
        }
        (Strategy::Kameleono, _) => {
            "Marks every window in or out, and jumps to the middle of those left."
        }
        (Strategy::Centroid, _) => {
            "Jumps to the centre of the polygon left, which cuts it unevenly."
        }
        (Strategy::Polygon, _) => "Picks the jump whose bisector halves the polygon, at any slant.",
        (Strategy::Best, _) => "Plans round the walls for the fewest jumps that we can guarantee.",
    }
}
