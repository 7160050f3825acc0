//! Maps each diagnosed fault to the article section that teaches how to fix it.

use serde::Serialize;

use crate::diagnosis::{Cause, CycleKind, Finding};
use knight_core::grid::Variant;

/// A section of an article.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lesson {
    /// The file's name, without a language or `.html`.
    pub page: &'static str,
    pub section: &'static str,
}

impl Lesson {
    /// `variant` is that of the diagnosed game.
    pub fn for_cause(cause: Cause, finding: &Finding, variant: Variant) -> Option<Self> {
        match (cause, variant) {
            (Cause::UnreadInput | Cause::WrongVariant, _) => None,
            (Cause::SmallSteps | Cause::UnevenCuts, Variant::Directional) => {
                Some(Self { page: "tutorial", section: "tower" })
            }
            (_, Variant::Directional) => Some(Self { page: "tutorial", section: "limits" }),
            (_, Variant::WarmerColder) => {
                Some(Self { page: "episode-2", section: episode_2_step(cause, finding) })
            }
        }
    }
}

fn episode_2_step(cause: Cause, finding: &Finding) -> &'static str {
    match cause {
        Cause::MirrorOutside
        | Cause::TwoJumpsACut
        | Cause::UnevenCuts
        | Cause::FurthestPoint
        | Cause::SmallSteps
        | Cause::ShrinkingSteps
        | Cause::OffCentre => "mirror",
        Cause::OneAxis | Cause::DiagonalCut | Cause::WrongAxis | Cause::SwappedAxes => "axis",
        Cause::LooseLimit | Cause::DropsWindows => "rounding",
        Cause::Wall => "wall",
        Cause::Cycle => match finding {
            Finding::Cycle { kind: CycleKind::AtCentre, .. } => "step-aside",
            Finding::Cycle { kind: CycleKind::Same, .. } => "limits",
            Finding::Cycle { windows_left: 1, .. } => "axis",
            _ => "mirror",
        },
        _ => "limits",
    }
}
