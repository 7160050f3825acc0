//! Why a game was lost, in one sentence, and where the tutorial says more.

use crate::review::{Cause, Diagnosis, Finding};
use knight_core::format::{Counted, jumps, ranges};
use knight_core::grid::Variant::{self, Directional, WarmerColder};

pub(super) const KEEP_THE_RIGHT_SIDE: &str =
    "WARMER keeps the side that he jumped towards, and COLDER the side that he came from.";
pub(super) const CUT_HALF_WAY: &str = "a hint cuts half way between the two ends of the jump.";

/// The cause, the jump where it first cost something, and what to do.
pub fn sentence(diagnosis: &Diagnosis) -> String {
    let Diagnosis { level, step, better, last_window, .. } = *diagnosis;
    match diagnosis.finding {
        Finding::Cause { cause, jumps } => cause_sentence(diagnosis, cause, jumps),
        Finding::Outside => {
            format!("Jump {step} left the building: stay where {}.", ranges(level.building()))
        }
        Finding::LostSureWin => match (last_window, better) {
            (Some(only), _) => {
                format!("Jump {step} lost the game: only {only} was left, so go there.")
            }
            (None, better) => format!(
                "The win was sure until jump {step}: {} would have kept it.",
                better.map_or("an even cut".into(), |to| format!("a jump to {to}"))
            ),
        },
        Finding::Stopped => format!(
            "Jump {} never came: answer each hint with a jump, until the bomb is found.",
            step + 1
        ),
        Finding::Unwinnable { floor } => {
            let bound = format!(
                "No strategy wins here for every bomb, as that takes at least {} and the level allows {}.",
                jumps(floor),
                level.turns()
            );
            match better {
                Some(to) => format!(
                    "{bound} This bomb can be reached in time, though: the best strategy does so by going to {to} at jump {step}."
                ),
                None => bound,
            }
        }
        Finding::Unexplained => format!(
            "The turns ran out at jump {step}, and no one jump can be blamed: even the best \
             strategy is not known to win for every bomb with so few."
        ),
    }
}

/// Whether [`sentence`] names the jump to make instead.
pub fn names_better_jump(diagnosis: &Diagnosis) -> bool {
    match diagnosis.finding {
        Finding::Cause { cause, .. } => {
            cause == Cause::OffCentre || (cause == Cause::Cycle && diagnosis.last_window.is_some())
        }
        finding => finding != Finding::Outside,
    }
}

/// The id of the section of `tutorial.html` that teaches the cure.
pub fn section(cause: Option<Cause>, variant: Variant) -> Option<&'static str> {
    Some(match (cause?, variant) {
        (Cause::Wall | Cause::MirrorOutside | Cause::TwoJumpsACut, _) => "mirror",
        (Cause::TooMuchWork, WarmerColder) => "polygon",
        (Cause::UnevenCuts, WarmerColder) => "polygon",
        (Cause::SmallSteps | Cause::UnevenCuts, Directional) => "tower",
        (_, Directional) => "limits",
        (_, WarmerColder) => "bisector",
    })
}

/// What there is to add to a loss to the evasive bomb.
pub fn note(diagnosis: &Diagnosis) -> Option<String> {
    Some(format!(
        "Our evasive bomb may be harsher than CodinGame's, but a bomb fixed at {} gives the same \
         hints, and beats these jumps in the same way.",
        diagnosis.fixed_bomb?
    ))
}

fn cause_sentence(diagnosis: &Diagnosis, cause: Cause, count: usize) -> String {
    let step = diagnosis.step;
    let count = Counted(count as u64, "jump");
    let middle = diagnosis.better.map_or(String::new(), |better| format!(", which was {better}"));
    match (cause, diagnosis.level.variant()) {
        (Cause::WrongVariant, WarmerColder) => "This looks like a bot for Episode 1, whose hints are directions, but this level says warmer or colder: run it on a directional level.".to_owned(),
        (Cause::WrongVariant, Directional) => "This looks like a bot for Episode 2, whose hints are warmer or colder, but this level gives directions: run it on a warmer-colder level.".to_owned(),
        (Cause::MisreadsHint, _) => format!("From jump {step} on, the knight seems to search the wrong side of each cut: {KEEP_THE_RIGHT_SIDE}"),
        (Cause::CutsAtLanding, _) => format!("From jump {step} on, the knight seems to cut where he landed: {CUT_HALF_WAY}"),
        (Cause::ForgetsLimits, _) => format!("From jump {step} on, {count} went back to rows or columns that earlier hints had ruled out: keep a limit on each of the four sides, and jump half way between them."),
        (Cause::TwoJumpsACut, _) => format!("From jump {step} on, the knight takes two jumps for a cut: {count} could each keep well over half of the windows. One jump to his mirror image halves them, if that is inside the building."),
        // The jumps of one game never show these. `blame.rs` words them.
        (Cause::IgnoresHint | Cause::DropsWindows | Cause::TooMuchWork, _) => format!("Jump {step} went wrong."),
        (Cause::Cycle, _) if diagnosis.is_at_centre => format!("From jump {step} on, the knight stays at the centre of the windows left, and the centre's mirror image is itself: when the image is his own window, step one window aside."),
        (Cause::WrongWay, _) => format!(
            "From jump {step} on, the knight searches away from the hint: U means a smaller y, and \
             L a smaller x, so check which limit each letter moves."
        ),
        (Cause::SwappedAxes, _) => format!(
            "From jump {step} on, the column and the row are swapped: print x first, and then y."
        ),
        (Cause::Cycle, variant) => match (diagnosis.last_window, variant) {
            (Some(only), _) => format!(
                "From jump {step} on, the knight keeps to windows that he has tried, though only \
                 {only} is left: when one window is left, jump to it."
            ),
            (None, Directional) => format!(
                "From jump {step} on, the knight keeps to the same few windows and learns nothing: \
                 update your position and your limits after each hint, and jump between the limits."
            ),
            (None, WarmerColder) => format!(
                "From jump {step} on, the knight keeps to the same few windows and learns nothing: \
                 keep track of the windows left, and choose a jump whose bisector crosses them."
            ),
        },
        (Cause::SmallSteps, Directional) => format!(
            "From jump {step} on, the knight walks in small steps, which rule out little: jump to \
             the middle of the windows left, to halve them."
        ),
        (Cause::SmallSteps, WarmerColder) => format!(
            "From jump {step} on, the knight walks in small steps, which rule out little: jump \
             across the windows left, so that the bisector halves them."
        ),
        (Cause::OffCentre, _) => format!(
            "Jump {step} lost a turn by landing beside the middle{middle}: check how you round, \
             and that each limit moves one past the row or column just tried."
        ),
        (Cause::OneAxis, _) => format!(
            "The knight halves one axis at a time, which first lost a turn at jump {step}: a hint \
             tells of both, so move to the middle column and the middle row in one jump."
        ),
        (Cause::Wall, _) => format!(
            "From jump {step} on, the knight wasted {count} against a wall, where the mirror image was \
             outside the building: leave a wall with a shorter jump, so that the next image is inside."
        ),
        (Cause::MirrorOutside, _) => format!(
            "Jump {step} mirrored the knight across the windows left, and out of the building: \
             stop at the wall, and leave it with a shorter jump."
        ),
        (Cause::UnevenCuts, Directional) => format!(
            "From jump {step} on, {count} could each keep well over half of the rows or columns: \
             jump to the middle of those left."
        ),
        (Cause::UnevenCuts, WarmerColder) => format!(
            "From jump {step} on, {count} could each keep well over half of the windows: a hint \
             cuts half way along a jump, so jump past the centre, to your mirror image."
        ),
    }
}
