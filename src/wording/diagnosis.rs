//! Why a game was lost, in one sentence, and where the tutorial says more.

use super::phrases::{Counted, jumps, ranges};
use crate::grid::Variant::{Directional, WarmerColder};
use crate::review::{Cause, Diagnosis, Finding};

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
        Finding::Unwinnable { floor } => format!(
            "No strategy wins here for every bomb, as that takes at least {} and the level allows \
             {}: try a level with more turns.",
            jumps(floor),
            level.turns()
        ),
        Finding::Unexplained => format!(
            "The turns ran out at jump {step}, and no one jump can be blamed: even the best \
             strategy is not known to win with so few, so try a level with more."
        ),
    }
}

/// The id of the section of `tutorial.html` that teaches the cure.
pub fn section(diagnosis: &Diagnosis) -> Option<&'static str> {
    Some(match (diagnosis.cause()?, diagnosis.level.variant()) {
        (Cause::Wall | Cause::MirrorOutside, _) => "mirror",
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
        (Cause::WrongVariant, WarmerColder) => "From jump 1 on, the bot plays Episode 1, whose \
            hints are directions, but this level says warmer or colder: run it on a directional level."
            .to_owned(),
        (Cause::WrongVariant, Directional) => "From jump 1 on, the bot plays Episode 2, whose \
            hints are warmer or colder, but this level gives directions: run it on a warmer-colder level."
            .to_owned(),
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
            "Jump {step} lost a turn by landing beside the middle{middle}: move each limit \
             one past the row or column just tried, and check how you round."
        ),
        (Cause::OneAxis, _) => format!(
            "The knight halves one axis at a time, which first lost a turn at jump {step}: a hint \
             tells of both, so move to the middle column and the middle row in one jump."
        ),
        (Cause::Wall, _) => format!(
            "From jump {step} on, {count} were wasted against a wall, where the mirror image was \
             outside the building: leave a wall with a shorter jump, so that the next image is inside."
        ),
        (Cause::MirrorOutside, _) => format!(
            "Jump {step} went to the knight's mirror image, which was outside the building: stop \
             at the wall, and leave it with a shorter jump."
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
