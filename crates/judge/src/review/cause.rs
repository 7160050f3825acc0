//! The faults that a game's jumps can show, and the evidence that each one needs.

use strum::IntoStaticStr;

use super::cut::Cut;
use super::halving::Halving;
use super::mirroring::Reading;
use knight_core::game::{Outcome, Replay};
use knight_core::grid::{Variant, Window};

/// The habit that lost a game. As a `&str` it is its name in `knight judge --json`.
///
/// They are in order: a fault comes before any that can be its symptom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// It plays the other episode.
    WrongVariant,
    /// It makes the same jumps whatever the hints.
    IgnoresHint,
    /// It halves, but takes up for down or left for right.
    WrongWay,
    /// It reads or prints the row before the column.
    SwappedAxes,
    /// It keeps the wrong side of a cut, or takes `SAME` for another hint.
    MisreadsHint,
    /// It cuts where it landed, and not half way along the jump.
    CutsAtLanding,
    /// Its limits leave out windows that are still possible.
    DropsWindows,
    /// Its time grows with the number of windows.
    TooMuchWork,
    /// It goes back to lines that earlier hints ruled out, or puts a limit back on its wall.
    ForgetsLimits,
    /// It walks, and does not halve.
    SmallSteps,
    /// It spends one jump on getting into place for each jump that halves.
    #[strum(serialize = "two-jumps-a-cut")]
    TwoJumpsACut,
    /// It halves one axis at a time, though a direction is a hint for both.
    OneAxis,
    /// Its mirror jump leaves the building.
    MirrorOutside,
    /// It jumps near the middle, but not on it.
    OffCentre,
    /// It keeps well over half of the windows each time.
    UnevenCuts,
    /// Its mirror jumps stop at a wall, and are wasted.
    Wall,
    /// It keeps to a few windows, and learns nothing.
    Cycle,
}

/// A cause, and the jumps in which it cost something.
pub struct Evidence {
    pub cause: Cause,
    /// In order, and never empty.
    pub steps: Vec<usize>,
}

/// Fewer jumps than this may be chance, and make no habit.
const HABIT: usize = 3;

/// The most windows that a cycle goes round.
const FEW_WINDOWS: usize = 8;

impl Cause {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Evidence {
    /// The first cause that the jumps bear out. A fault comes before its symptoms: a search that
    /// misreads its hints or rounds badly often ends in a cycle.
    pub fn find(replay: &Replay) -> Option<Self> {
        let cuts = Cut::all(replay);
        let game = Game { replay, cuts: &cuts };
        let tests: &[fn(&Game) -> Option<Self>] =
            match (replay.level().variant(), replay.outcome()?) {
                (Variant::Directional, Outcome::OutOfTurns) => &[
                    off_centre,
                    misread_hints,
                    forgets_limits,
                    one_axis,
                    cycle,
                    small_steps,
                    uneven_cuts,
                ],
                (Variant::Directional, Outcome::Outside) => &[off_centre, misread_hints],
                (Variant::WarmerColder, Outcome::OutOfTurns) => &[
                    misread_hints,
                    misplaced_cuts,
                    cycle,
                    two_jumps_a_cut,
                    lands_and_probes,
                    wall,
                    small_steps,
                    uneven_cuts,
                ],
                (Variant::WarmerColder, Outcome::Outside) => {
                    &[misread_hints, misplaced_cuts, mirror_outside]
                }
                _ => &[],
            };
        tests.iter().find_map(|test| test(&game))
    }

    fn of(cause: Cause, cuts: &[&Cut]) -> Option<Self> {
        let steps: Vec<_> = cuts.iter().map(|cut| cut.step).collect();
        (!steps.is_empty()).then_some(Self { cause, steps })
    }
}

struct Game<'a> {
    replay: &'a Replay,
    cuts: &'a [Cut],
}

impl Game<'_> {
    fn cuts_that(&self, test: impl Fn(&Cut) -> bool) -> Vec<&Cut> {
        self.cuts.iter().filter(|cut| test(cut)).collect()
    }

    /// Whether at least two thirds of the jumps pass `test`.
    fn mostly(&self, test: impl Fn(&Cut) -> bool) -> bool {
        3 * self.cuts_that(test).len() >= 2 * self.cuts.len()
    }

    fn habit(&self, cause: Cause, cuts: &[&Cut]) -> Option<Evidence> {
        self.explained_by(cause, cuts).filter(|_| cuts.len() >= HABIT)
    }

    /// The evidence, if these jumps account for half of all that was wasted.
    fn explained_by(&self, cause: Cause, cuts: &[&Cut]) -> Option<Evidence> {
        let wasted: f64 = cuts.iter().map(|cut| cut.waste()).sum();
        let all: f64 = self.cuts.iter().map(Cut::waste).sum();
        Evidence::of(cause, cuts).filter(|_| 2.0 * wasted >= all)
    }
}

fn off_centre(game: &Game) -> Option<Evidence> {
    Halving::AS_TOLD.explains(game.replay, 3).then_some(())?;
    Evidence::of(Cause::OffCentre, &game.cuts_that(|cut| cut.cost_a_turn))
}

fn misread_hints(game: &Game) -> Option<Evidence> {
    let misreadings = Halving::misreadings(game.replay.level().variant()).iter();
    let mut causes = misreadings
        .filter(|(_, halving)| halving.explains(game.replay, 5))
        .map(|(cause, _)| *cause);
    let cause = causes.next().filter(|first| causes.all(|other| other == *first))?;
    // A person's few jumps along a line can follow the R of WARMER by chance.
    let is_ample = game.cuts.len() >= 2 * HABIT && !game.replay.level().building().is_line();
    (cause != Cause::WrongVariant || is_ample).then_some(())?;
    let shows_it = |cut: &Cut| match cause {
        Cause::WrongWay => cut.goes_the_wrong_way(),
        Cause::SwappedAxes => cut.cost_a_turn,
        _ => true,
    };
    Evidence::of(cause, &game.cuts_that(shows_it))
}

fn misplaced_cuts(game: &Game) -> Option<Evidence> {
    let unexplained = Reading::AsTold.misfits(game.replay)?;
    let readings =
        [(Reading::WrongSide, Cause::MisreadsHint), (Reading::AtLanding, Cause::CutsAtLanding)];
    let explains =
        |reading: Reading| reading.misfits(game.replay).is_some_and(|steps| steps.is_empty());
    let (_, cause) = readings.into_iter().find(|(reading, _)| explains(*reading))?;
    (unexplained.len() >= HABIT).then_some(Evidence { cause, steps: unexplained })
}

fn forgets_limits(game: &Game) -> Option<Evidence> {
    let follows = game.cuts.iter().all(|cut| !cut.goes_the_wrong_way());
    let moves = game.mostly(|cut| cut.length() > 0);
    let cuts = game.cuts_that(Cut::overshoots);
    Evidence::of(Cause::ForgetsLimits, &cuts).filter(|_| follows && moves && cuts.len() >= 2)
}

/// A wall forces some wasted jumps, so only those count where the mirror image was inside.
fn two_jumps_a_cut(game: &Game) -> Option<Evidence> {
    let building = game.replay.level().building();
    let wasted = game.cuts_that(|cut| cut.misses_the_mirror(building));
    let even = game.cuts_that(|cut| cut.waste() < 0.25).len();
    let alternates = 4 * wasted.len() >= game.cuts.len() && 3 * even >= game.cuts.len();
    Evidence::of(Cause::TwoJumpsACut, &wasted).filter(|_| wasted.len() >= HABIT && alternates)
}

/// Again and again, an uneven jump is followed by a step of one window, which makes the real cut.
fn lands_and_probes(game: &Game) -> Option<Evidence> {
    let pairs = game.cuts.iter().zip(game.cuts.iter().skip(1));
    let probes = pairs.filter(|(jump, step)| jump.length() > 2 && step.length() == 1);
    let landings: Vec<_> = probes.map(|(jump, _)| jump).filter(|jump| jump.is_uneven()).collect();
    Evidence::of(Cause::TwoJumpsACut, &landings)
        .filter(|_| landings.len() >= HABIT && 5 * landings.len() >= game.cuts.len())
}

fn cycle(game: &Game) -> Option<Evidence> {
    let visits = |window: Window| game.replay.jumps().iter().filter(|to| **to == window).count();
    let is_idle = |cut: &&Cut| cut.taught_nothing() && visits(cut.to) > 1;
    let mut cuts: Vec<_> = game.cuts.iter().rev().take_while(is_idle).collect();
    cuts.reverse();
    let mut windows: Vec<_> = cuts.iter().map(|cut| cut.to).collect();
    windows.sort();
    windows.dedup();
    game.habit(Cause::Cycle, &cuts).filter(|_| windows.len() <= FEW_WINDOWS)
}

/// A walker's jumps are tiny beside the search area, or keep to one modest stride. His first may be
/// a long one, to the centre.
fn small_steps(game: &Game) -> Option<Evidence> {
    let stride = game.cuts.iter().skip(1).map(Cut::length).max()?;
    let side = game.replay.level().building().rectangle().longest_side();
    let keeps_his_stride = 3 * stride <= i64::from(side)
        && game.cuts_that(|cut| cut.length() == stride).len() >= HABIT.max(game.cuts.len() / 3);
    (keeps_his_stride || game.mostly(Cut::is_tiny)).then_some(())?;
    let is_step =
        |cut: &Cut| cut.is_tiny() || keeps_his_stride && (1..=stride).contains(&cut.length());
    game.habit(Cause::SmallSteps, &game.cuts_that(|cut| is_step(cut) && cut.is_uneven()))
}

fn one_axis(game: &Game) -> Option<Evidence> {
    let cuts = game.cuts_that(Cut::halves_one_axis_only);
    let moves_on_one = |cut: &Cut| (cut.from.x == cut.to.x) != (cut.from.y == cut.to.y);
    if cuts.len() < HABIT || 2 * cuts.len() < game.cuts.len() || !game.cuts.iter().all(moves_on_one)
    {
        return None;
    }
    Evidence::of(Cause::OneAxis, &game.cuts_that(|cut| cut.cost_a_turn))
}

fn wall(game: &Game) -> Option<Evidence> {
    let building = game.replay.level().building();
    let cuts = game.cuts_that(|cut| cut.stops_at_a_wall(building) && cut.waste() > 0.5);
    // Among mirror jumps, even two that stop at a wall are no chance.
    let mirrors = game.mostly(|cut| cut.is_mirror_jump() || cut.stops_at_a_wall(building));
    game.explained_by(Cause::Wall, &cuts).filter(|_| cuts.len() >= if mirrors { 2 } else { HABIT })
}

fn mirror_outside(game: &Game) -> Option<Evidence> {
    let last = game
        .cuts
        .last()
        .filter(|cut| cut.mirrors_out_of(game.replay.level().building()) && cut.length() > 2)?;
    Evidence::of(Cause::MirrorOutside, &[last])
}

fn uneven_cuts(game: &Game) -> Option<Evidence> {
    game.mostly(Cut::lands_among_the_windows_left).then_some(())?;
    let cuts = game.cuts_that(|cut| cut.is_uneven() && cut.lands_among_the_windows_left());
    game.habit(Cause::UnevenCuts, &cuts).filter(|_| 2 * cuts.len() >= game.cuts.len())
}
