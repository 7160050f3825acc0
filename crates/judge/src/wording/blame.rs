//! What a bot's loss is blamed on, with the jump to make instead.

use super::{diagnosis, judge, values};
use crate::{Blame, Grounds, Verdict};

pub fn sentence(blame: &Blame, game: &Verdict) -> String {
    let turn = blame.turn;
    let said = match &blame.grounds {
        Grounds::Mistake => judge::message(game),
        Grounds::Values(fault) => values::fault(fault),
        Grounds::Jumps(found, loose) => {
            let loose = loose.iter().map(|fault| format!(" {}", values::fault(fault)));
            let said = diagnosis::sentence(found) + &loose.collect::<String>();
            if diagnosis::names_better_jump(found) {
                return said;
            }
            said
        }
        Grounds::SameJumps([one, other]) => format!(
            "The bot makes the same jumps whatever the hints: in turn {turn} it went to {} after {one}, and in another game after {other} too. Check how it reads each hint, and how it compares that.",
            game.replay.knight_at(turn)
        ),
        Grounds::HeightFirst { name, side, value } => {
            values::height_first(name, *side, *value, game.replay.level().building())
        }
        Grounds::FitsSwapped => format!(
            "Jump {turn}, to {}, left the building. Every jump of the bot's would fit with its two numbers swapped, so it probably mixes up the axes: the width comes before the height, and x before y.",
            game.replay.knight_at(turn)
        ),
        Grounds::MissedMirrors(jumps) => format!(
            "The knight takes two jumps for a cut, and not only beside a wall: in these games and a few further ones, {jumps} jumps ruled out next to nothing, where one to his mirror image would have halved the windows."
        ),
        Grounds::Overwork { coped_with, failed_on } => format!(
            "The bot coped with {coped_with} and not with {failed_on}, so its work probably grows with the number of windows. Keep only the limits of those left, or the corners of their polygon."
        ),
    };
    match blame.better {
        Some(to) => format!("{said} In turn {turn}, jump to {to} instead."),
        None => said,
    }
}

/// The id of the section of the tutorial that teaches the cure.
pub fn section(blame: &Blame, game: &Verdict) -> Option<&'static str> {
    diagnosis::section(blame.cause, game.replay.level().variant())
}

/// What there is to add to a loss to the evasive bomb.
pub fn note(blame: &Blame) -> Option<String> {
    let Grounds::Jumps(found, _) = &blame.grounds else { return None };
    diagnosis::note(found)
}
