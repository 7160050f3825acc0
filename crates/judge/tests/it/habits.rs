//! Faults that take a bot's values, or all its games, to tell from their symptoms.

use super::faulty_bots::{Halver, SOUND, halver};
use super::run::{finished, report, visible_tests};
use knight_core::{Level, Variant, Window};
use knight_english::{english, paragraph};
use knight_judge::report::Report;
use knight_judge::{BotEvent, Hunt, Trial};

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
    /// A lower limit keeps the line on the cut.
    KeepsMiddle,
    SameForColder,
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
fn by_axis(aim: fn(Axis) -> i32, slip: Slip) -> Report {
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
                    "SAME" if slip != Slip::SameForColder => (twice_the_cut / 2, twice_the_cut / 2),
                    _ if (hint == "WARMER") == (axis.at > from) => (
                        kept.0.max(twice_the_cut / 2 + i32::from(slip != Slip::KeepsMiddle)),
                        kept.1,
                    ),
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
    report(&run)
}

/// A directional bot whose upper limits are exclusive, and `tight` lines too far in.
fn half_open(hunts: Vec<Hunt>, tight: i32, slip: Slip) -> Report {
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
    report(&run)
}

fn cause(report: &Report) -> Option<&'static str> {
    report.diagnosed.as_ref()?.diagnosis.cause
}

fn said(report: &Report) -> String {
    paragraph(&report.diagnosed.as_ref().unwrap().diagnosis.text)
}

fn limits(Report { limit_names: names, .. }: &Report) -> String {
    [&names.left, &names.right, &names.top, &names.bottom]
        .map(|name| name.as_deref().unwrap_or("-"))
        .concat()
}

#[test]
fn a_bot_that_prints_the_row_first_is_told_so_and_given_no_wrong_limits() {
    let directional = half_open(visible_tests(Variant::Directional), 0, Slip::RowFirst);
    for report in [directional, by_axis(mirror, Slip::RowFirst)] {
        assert_eq!((cause(&report), &*limits(&report)), (Some("swapped-axes"), "----"));
    }
}

#[test]
fn a_bot_that_reads_the_height_first_is_told_so_before_any_other_fault() {
    let directional =
        |tight| half_open(visible_tests(Variant::Directional), tight, Slip::HeightFirst);
    for report in [directional(0), directional(1), by_axis(mirror, Slip::HeightFirst)] {
        assert!(said(&report).contains("reads the height before the width"), "{}", said(&report));
    }
}

#[test]
fn an_exclusive_limit_that_is_a_line_too_tight_drops_windows() {
    let report = half_open(visible_tests(Variant::Directional), 1, Slip::None);
    assert_eq!(cause(&report), Some("drops-windows"));
    assert!(said(&report).contains("treats as just outside its range"));
}

#[test]
fn a_limit_that_goes_back_to_its_wall_is_forgotten() {
    let report = by_axis(mirror, Slip::Forgets);
    assert_eq!((cause(&report), &*limits(&report)), (Some("forgets-limits"), "abcd"));
}

#[test]
fn a_forgotten_limit_does_not_hide_a_crash() {
    assert!(by_axis(mirror, Slip::ForgetsAndExits).diagnosed.unwrap().diagnosis.is_mistake);
}

#[test]
fn a_limit_that_keeps_the_middle_line_is_one_too_loose() {
    let report = by_axis(mirror, Slip::KeepsMiddle);
    assert_eq!(cause(&report), Some("loose-limit"), "{}", said(&report));
    assert!(said(&report).contains("the limit is 1 too loose"));
}

#[test]
fn a_bot_that_takes_same_for_colder_misreads_a_hint() {
    assert_eq!(cause(&by_axis(mirror, Slip::SameForColder)), Some("misreads-hint"));
}

#[test]
fn a_wall_is_blamed_only_on_a_bot_that_mirrors_where_it_can() {
    let clamped = |axis: Axis| (axis.low + axis.high - axis.at).clamp(0, axis.wall);
    assert_eq!(cause(&by_axis(clamped, Slip::None)), Some("wall"));
    let end_to_end = |axis: Axis| if axis.at == axis.low { axis.high } else { axis.low };
    assert_eq!(cause(&by_axis(end_to_end, Slip::None)), Some("two-jumps-a-cut"));
}

#[test]
fn a_bot_that_lands_in_the_middle_and_steps_aside_cuts_unevenly() {
    let probes =
        |Axis { at, low, high, .. }| if low < at && at < high { at } else { (low + high) / 2 };
    assert_eq!(cause(&by_axis(probes, Slip::None)), Some("uneven-cuts"));
}

#[test]
fn a_mirror_about_a_point_off_the_middle_is_still_a_mirror() {
    let skewed = |Axis { at, low, high, .. }| 2 * (low + (high - low) * 2 / 5) - at;
    assert_eq!(cause(&by_axis(skewed, Slip::None)), Some("mirror-outside"));
}

#[test]
fn a_diagnosis_says_whether_its_game_is_one_that_was_asked_for() {
    let own = half_open(visible_tests(Variant::Directional), 1, Slip::None);
    // In the game that counts it leaves the building at once, which shows nothing of why.
    let square = Level::official("ep1-correct-cutting").unwrap();
    let further = finished(vec![Hunt::of_one_game(square)], |level: Level| {
        let mut bot = halver(level, Halver { letters: ["LR", "DU"], ..SOUND });
        move |hint: &str, trial: &mut Trial| {
            let [x, y] = if level == square { [99, 99] } else { bot(hint) };
            trial.print(&if hint.len() > 2 { "?\n".into() } else { format!("{x} {y}\n") });
        }
    });
    let further = report(&further);
    for (report, start) in [(own, "Seen in Lesser jumps"), (further, "Seen in an extra game")] {
        let said = english(&report.diagnosed.unwrap().seen_in);
        assert!(said.starts_with(start), "{said}");
    }
}
