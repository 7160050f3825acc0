//! Faults that take a bot's values, or all its games, to tell from their symptoms.

use super::run::{finished, visible_tests};
use knight_core::{Level, Variant, Window};
use knight_judge::review::Cause;
use knight_judge::values::{Side, Wrong};
use knight_judge::wording::{blame, run::diagnosed_in};
use knight_judge::{BotEvent, Findings, Grounds, Hunt, Trial};
use knight_oracle::windows_left;

/// One axis of a warmer-colder bot.
#[derive(Clone, Copy)]
struct Axis {
    at: i32,
    low: i32,
    high: i32,
    wall: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    RowFirst,
    HeightFirst,
    /// Each cut puts the other limit back on its wall.
    Forgets,
    /// That, and it exits in its eighth turn.
    ForgetsAndExits,
}

fn mirror(Axis { at, low, high, wall }: Axis) -> i32 {
    let image = low + high - at;
    if (0..=wall).contains(&image) { image } else { (low + high) / 2 }
}

fn last_window(level: Level, slip: Slip) -> Window {
    let last = level.building().last();
    if slip == Slip::HeightFirst { Window::new(last.y, last.x) } else { last }
}

/// Searches the columns and then the rows, by going where `aim` says.
fn by_axis(aim: fn(Axis) -> i32, slip: Slip) -> Findings {
    let run = finished(visible_tests(Variant::WarmerColder), |level: Level| {
        let (start, last) = (level.start(), last_window(level, slip));
        let mut axes = [(start.x, last.x), (start.y, last.y)].map(|(at, wall)| Axis {
            at,
            low: 0,
            high: wall,
            wall,
        });
        let mut moved = None;
        let mut turns = 0;
        move |hint: &str, trial: &mut Trial| {
            turns += 1;
            if slip == Slip::ForgetsAndExits && turns == 8 {
                return drop(trial.apply(&BotEvent::Exited { status: Some(1) }));
            }
            if let Some((index, from)) = moved {
                let axis: &mut Axis = &mut axes[index];
                let twice_the_cut: i32 = from + axis.at;
                let kept = if matches!(slip, Slip::Forgets | Slip::ForgetsAndExits) {
                    (0, axis.wall)
                } else {
                    (axis.low, axis.high)
                };
                (axis.low, axis.high) = match hint {
                    "SAME" => (twice_the_cut / 2, twice_the_cut / 2),
                    _ if (hint == "WARMER") == (axis.at > from) => {
                        (kept.0.max(twice_the_cut / 2 + 1), kept.1)
                    }
                    _ => (kept.0, kept.1.min((twice_the_cut - 1) / 2)),
                };
            }
            moved = (0..2)
                .find(|index| axes[*index].low < axes[*index].high)
                .map(|index| (index, axes[index].at));
            match moved {
                Some((index, from)) => {
                    let to = aim(axes[index]);
                    let aside = if from < axes[index].high { from + 1 } else { from - 1 };
                    axes[index].at = if to == from { aside } else { to };
                }
                None => axes = axes.map(|axis| Axis { at: axis.low, ..axis }),
            }
            let [x, y] = axes;
            trial.debug(&format!("a={} b={} c={} d={}\n", x.low, x.high, y.low, y.high));
            let [first, second] = if slip == Slip::RowFirst { [y, x] } else { [x, y] };
            trial.print(&format!("{} {}\n", first.at, second.at));
        }
    });
    run.findings()
}

/// A directional bot whose upper limits are exclusive, and `tight` lines too far in.
fn half_open(hunts: Vec<Hunt>, tight: i32, slip: Slip) -> Findings {
    let run = finished(hunts, |level: Level| {
        let last = last_window(level, slip);
        let (mut low, mut end) = ([0, 0], [last.x + 1, last.y + 1]);
        let mut at = [level.start().x, level.start().y];
        move |hint: &str, trial: &mut Trial| {
            for (axis, [before, after]) in [['L', 'R'], ['U', 'D']].into_iter().enumerate() {
                end[axis] = if hint.contains(before) { at[axis] - tight } else { end[axis] };
                low[axis] = if hint.contains(after) { at[axis] + 1 } else { low[axis] };
                at[axis] = (low[axis] + end[axis] - 1) / 2;
            }
            trial.debug(&format!("a={} b={} c={} d={}\n", low[0], end[0], low[1], end[1]));
            let [x, y] = if slip == Slip::RowFirst { [at[1], at[0]] } else { at };
            trial.print(&if hint.len() > 2 { "?\n".into() } else { format!("{x} {y}\n") });
        }
    });
    run.findings()
}

fn cause(findings: &Findings) -> Option<Cause> {
    findings.diagnosis.as_ref()?.0.cause
}

fn limits(findings: &Findings) -> String {
    Side::ALL.map(|side| findings.limits.name(side).unwrap_or("-")).concat()
}

#[test]
fn a_bot_that_prints_the_row_first_is_told_so_and_given_no_wrong_limits() {
    let directional = half_open(visible_tests(Variant::Directional), 0, Slip::RowFirst);
    assert_eq!((cause(&directional), &*limits(&directional)), (Some(Cause::SwappedAxes), "abcd"));
    let mirroring = by_axis(mirror, Slip::RowFirst);
    assert_eq!((cause(&mirroring), &*limits(&mirroring)), (Some(Cause::SwappedAxes), "----"));
}

#[test]
fn a_bot_that_reads_the_height_first_is_told_so_before_any_other_fault() {
    let directional =
        |tight| half_open(visible_tests(Variant::Directional), tight, Slip::HeightFirst);
    for findings in [directional(0), directional(1), by_axis(mirror, Slip::HeightFirst)] {
        assert_eq!((cause(&findings), &*limits(&findings)), (Some(Cause::SwappedAxes), "abcd"));
        let (found, game) = findings.diagnosis.unwrap();
        assert!(blame::sentence(&found, &game).contains("read the height before the width"));
    }
}

#[test]
fn an_exclusive_limit_that_is_a_line_too_tight_drops_windows() {
    let findings = half_open(visible_tests(Variant::Directional), 1, Slip::None);
    assert_eq!(cause(&findings), Some(Cause::DropsWindows));
    let (found, game) = findings.diagnosis.unwrap();
    assert!(blame::sentence(&found, &game).contains("which it seems to leave out"));
}

#[test]
fn what_is_said_of_a_forgotten_limit_agrees_with_checking_every_window() {
    let findings = by_axis(mirror, Slip::Forgets);
    assert_eq!((cause(&findings), &*limits(&findings)), (Some(Cause::ForgetsLimits), "abcd"));
    let (found, game) = findings.diagnosis.unwrap();
    let Grounds::Values(fault) = &found.grounds else { panic!("{found:?}") };
    let Wrong::Limit { side, value, truth, .. } = fault.wrong else { panic!() };
    let building = game.replay.level().building();
    let lines = windows_left(&game.replay, fault.turn).map(|at| side.line(at));
    assert_eq!(if side.is_low() { lines.min() } else { lines.max() }, Some(truth));
    assert!(side.depth(value, building) == 0.0 && side.depth(truth, building) > 0.0);
}

#[test]
fn a_forgotten_limit_does_not_hide_a_crash() {
    let (found, _) = by_axis(mirror, Slip::ForgetsAndExits).diagnosis.unwrap();
    assert_eq!(found.grounds, Grounds::Mistake);
}

#[test]
fn a_wall_is_blamed_only_on_a_bot_that_mirrors_where_it_can() {
    let clamped = |axis: Axis| (axis.low + axis.high - axis.at).clamp(0, axis.wall);
    assert_eq!(cause(&by_axis(clamped, Slip::None)), Some(Cause::Wall));
    let end_to_end = |axis: Axis| if axis.at == axis.low { axis.high } else { axis.low };
    assert_eq!(cause(&by_axis(end_to_end, Slip::None)), Some(Cause::TwoJumpsACut));
}

#[test]
fn a_bot_that_lands_in_the_middle_and_steps_aside_takes_two_jumps_a_cut() {
    let probes =
        |Axis { at, low, high, .. }| if low < at && at < high { at } else { (low + high) / 2 };
    assert_eq!(cause(&by_axis(probes, Slip::None)), Some(Cause::TwoJumpsACut));
}

#[test]
fn a_mirror_about_a_point_off_the_middle_is_still_a_mirror() {
    let skewed = |Axis { at, low, high, .. }| 2 * (low + (high - low) * 2 / 5) - at;
    assert_eq!(cause(&by_axis(skewed, Slip::None)), Some(Cause::MirrorOutside));
}

#[test]
fn a_diagnosis_says_whether_its_game_is_one_that_was_asked_for() {
    let own = half_open(visible_tests(Variant::Directional), 1, Slip::None);
    // Its first jump leaves this building, and one jump shows no habit.
    let tower = Hunt::of_one_game(Level::official("ep1-tower").unwrap());
    let further = half_open(vec![tower], 0, Slip::RowFirst);
    for (findings, start) in [(own, "Seen in Lesser jumps"), (further, "Seen in a further game")] {
        let (_, game) = findings.diagnosis.unwrap();
        let said = diagnosed_in(game.replay.level(), findings.is_from_study);
        assert!(said.starts_with(start), "{said}");
    }
}
