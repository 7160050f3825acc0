//! How a game ended.

use knight_core::format::{Counted, Grouped, ranges};
use knight_core::game::{Bomb, Outcome, Replay};

/// Why the game was won or lost, if it is over. `left` is the windows left at its end.
pub fn outcome(replay: &Replay, left: u64, has_numbers: bool) -> Option<String> {
    let level = replay.level();
    let made = replay.jumps().len();
    let jumps = Counted(made as u64, "jump");
    let allowed = Grouped(level.turns().into());
    let left = Counted(left, if has_numbers { "number" } else { "window" });
    Some(match replay.outcome()? {
        Outcome::Won if level.bomb() == Bomb::Evasive && !has_numbers => {
            format!("Won in {jumps} of the {allowed} allowed: the evasive bomb had nowhere left.")
        }
        Outcome::Won => format!("Won in {jumps} of the {allowed} allowed."),
        Outcome::Outside if has_numbers => format!("Lost: jump {made} went outside."),
        Outcome::Outside => format!(
            "Lost: jump {made} went to {}, outside the building, where {}.",
            replay.knight_at(made),
            ranges(level.building())
        ),
        Outcome::OutOfTurns => format!("Lost: the turns ran out after {jumps}, with {left} left."),
        Outcome::Silent => format!("Lost: no jump came in turn {}, with {left} left.", made + 1),
    })
}
