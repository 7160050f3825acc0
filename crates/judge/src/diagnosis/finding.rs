//! What a diagnosis can claim. Each claim carries its evidence, so a test can check it.

use strum::IntoStaticStr;

use super::{Axis, FaultyLimit, Misreading};
use knight_core::grid::{Building, Hint, Window};

/// Why one game was lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub finding: Finding,
    /// The turn to look at, from 1.
    pub turn: usize,
    /// A jump for that turn which follows the advice, and the bot's own method.
    pub better: Option<Window>,
}

/// A list of turns is in order, and begins with the diagnosis's own.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    WrongVariant,
    /// The verdict's own mistake.
    Mistake,
    /// It had read only so many of the first four lines at its first jump, and never caught up.
    UnreadInput {
        lines_read: usize,
    },
    /// It made its next jump without reading another hint.
    ExtraJump,
    /// It ran out of time or memory here, and in no building up to this one.
    Overwork {
        coped_with: Building,
    },

    /// Two games had the same jumps throughout, though their hints differed in this turn.
    SameJumps {
        turn: usize,
        hints: [Hint; 2],
    },
    /// It left the building, and every jump of every game would fit with its numbers swapped.
    FitsSwapped,
    /// The model that predicts its jumps, and the limit that shows the same fault.
    Misreads(Misreading, Option<FaultyLimit>),
    Limit(FaultyLimit),
    /// Its polygon leaves out this window, which is still possible.
    Polygon {
        name: String,
        window: Window,
    },
    /// It ends up on this window, which the diagnosed turn's hint ruled out.
    Settles {
        window: Window,
    },
    /// These jumps landed on rows or columns that were ruled out, the first by this turn's hint.
    RuledOutJumps {
        turns: Vec<usize>,
        ruled_out_in: usize,
        is_against_hint: bool,
    },

    /// Its steps halve whatever is left. The later ones add up to `reach`, and `needed` lines remain.
    ShortSteps {
        axis: Axis,
        reach: u32,
        needed: u32,
    },
    /// Its steps halve whatever is left, and this one went through a wall.
    StepOutside,
    MirrorOutside,
    /// In no game does it move along this axis.
    NeverMoves(Axis),
    /// It lands beside the middle, and this jump cost a turn.
    OffCentre,
    /// These jumps were uneven, and `useless` of them ruled out nothing.
    Slow {
        habit: Habit,
        turns: Vec<usize>,
        useless: usize,
    },
    /// From this turn on, no jump ruled out a window.
    Cycle {
        windows_left: u64,
        kind: CycleKind,
    },

    Outside,
    /// A win was guaranteed before this jump. The others were wasted: on ruled-out lines in a
    /// directional game, and by ruling out nothing in a warmer-colder one.
    LostGuarantee {
        windows_left: u64,
        wasted: Vec<usize>,
    },
    /// No strategy can guarantee a win, which takes at least so many jumps.
    Unwinnable {
        lower_bound: u32,
    },
    /// The turns ran out, and no jump can be shown to have lost the game.
    Unexplained,
    /// No jump came in this turn.
    Stopped,
    /// The record ends before the game does, and none of the other findings applies.
    Unfinished,
}

/// What a slow search's uneven jumps have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// None is longer than this.
    SmallSteps(u32),
    Centre,
    Furthest,
    /// It mirrors where it can, and the mirror image was outside before each of these jumps.
    Wall,
    /// Each is followed by a jump that halves.
    TwoJumps,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CycleKind {
    /// It moves back and forth, and every hint is `SAME`.
    Same,
    /// It stays in the middle of the lines left, which is its own mirror image.
    AtCentre,
    Other,
}

/// As a `&str`, its name in `knight judge --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    WrongVariant,
    UnreadInput,
    TooMuchWork,
    IgnoresHint,
    WrongWay,
    SwappedAxes,
    WrongAxis,
    StalePosition,
    MisreadsHint,
    IgnoresSame,
    CutsAtLanding,
    DiagonalCut,
    DropsWindows,
    ForgetsLimits,
    LooseLimit,
    PastTheWall,
    RuledOutWindow,
    ShrinkingSteps,
    SmallSteps,
    #[strum(serialize = "two-jumps-a-cut")]
    TwoJumpsACut,
    OneAxis,
    MirrorOutside,
    OffCentre,
    FurthestPoint,
    UnevenCuts,
    Wall,
    Cycle,
}

impl Diagnosis {
    pub(super) fn new(finding: Finding, turn: usize) -> Self {
        Self { finding, turn, better: None }
    }

    pub(super) fn suggesting(self, better: Option<Window>) -> Self {
        Self { better, ..self }
    }

    pub fn limit(&self) -> Option<&FaultyLimit> {
        match &self.finding {
            Finding::Limit(limit) | Finding::Misreads(_, Some(limit)) => Some(limit),
            _ => None,
        }
    }

    /// The name of the fault, where the evidence proves one. `hint` is that of the diagnosed turn.
    pub fn cause(&self, hint: Option<Hint>) -> Option<Cause> {
        Some(match &self.finding {
            Finding::WrongVariant => Cause::WrongVariant,
            Finding::UnreadInput { .. } => Cause::UnreadInput,
            Finding::Overwork { .. } => Cause::TooMuchWork,
            Finding::SameJumps { .. } => Cause::IgnoresHint,
            Finding::FitsSwapped => Cause::SwappedAxes,
            Finding::Misreads(model, _) => model.cause(),
            Finding::Limit(limit) => limit.kind.cause(hint?.direction().is_some()),
            Finding::Polygon { .. } => Cause::DropsWindows,
            Finding::Settles { .. } if hint == Some(Hint::Same) => Cause::MisreadsHint,
            Finding::Settles { .. } => Cause::RuledOutWindow,
            Finding::RuledOutJumps { is_against_hint: true, .. } => Cause::RuledOutWindow,
            Finding::RuledOutJumps { .. } => Cause::ForgetsLimits,
            Finding::ShortSteps { .. } | Finding::StepOutside => Cause::ShrinkingSteps,
            Finding::MirrorOutside => Cause::MirrorOutside,
            Finding::NeverMoves(_) => Cause::OneAxis,
            Finding::OffCentre => Cause::OffCentre,
            Finding::Slow { habit, .. } => match habit {
                Habit::SmallSteps(_) => Cause::SmallSteps,
                Habit::Furthest => Cause::FurthestPoint,
                Habit::Wall => Cause::Wall,
                Habit::TwoJumps => Cause::TwoJumpsACut,
                Habit::Centre | Habit::Unknown => Cause::UnevenCuts,
            },
            Finding::Cycle { kind: CycleKind::Same, .. } => Cause::IgnoresSame,
            Finding::Cycle { .. } => Cause::Cycle,
            _ => return None,
        })
    }
}

impl Finding {
    /// Whether it is about where the bot jumps, as opposed to how it reads, writes or runs.
    pub fn is_about_search(&self) -> bool {
        !matches!(
            self,
            Self::WrongVariant
                | Self::Mistake
                | Self::UnreadInput { .. }
                | Self::ExtraJump
                | Self::Overwork { .. }
                | Self::Stopped
        )
    }
}
