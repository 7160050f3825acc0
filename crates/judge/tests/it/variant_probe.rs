//! Finding out which variant a bot plays. Closures stand in for bots.

use knight_core::{Hint, Level, Solver, Strategy, Variant, Window};
use knight_judge::{Activity, Exit, Mistake, Trial, VariantProbe};

type Bot = Box<dyn FnMut(&str) -> Result<Window, Mistake>>;

const HANG: Mistake = Mistake::Late(150, Activity::Busy);
const CRASH: Mistake = Mistake::Exited(Exit::Status(1));

/// The variant that was found, and how many games hung.
fn probed(start: impl FnMut(Level) -> Bot) -> (Option<Variant>, usize) {
    probed_with("", start)
}

fn probed_with(source: &str, mut start: impl FnMut(Level) -> Bot) -> (Option<Variant>, usize) {
    let mut probe = VariantProbe::new(knight_judge::source::guess_variant(source));
    let mut hangs = Vec::new();
    while let Some(level) = probe.next_level() {
        assert_eq!(probe.variant(), None);
        let mut bot = start(level);
        let mut trial = Trial::new(level);
        while let Some(input) = trial.next_turn() {
            match bot(input.lines().last().unwrap()) {
                Ok(Window { x, y }) => trial.print(&format!("{x} {y}\n")),
                Err(mistake) => trial.stop(mistake),
            }
        }
        hangs.push(trial.verdict().has_hung);
        probe.record(trial.verdict());
    }
    assert!(hangs.len() <= 4);
    (probe.variant(), hangs.iter().filter(|has_hung| **has_hung).count())
}

/// A built-in strategy that reads only the hints of `variant`, and fails on the others.
fn strict(level: Level, variant: Variant, strategy: Strategy, failure: Mistake) -> Bot {
    let mut solver = Solver::new(variant, level.building(), level.start(), strategy).unwrap();
    Box::new(move |hint| solver.next_move(hint.parse().unwrap()).map_err(|_| failure.clone()))
}

/// Looks for `letters` in any hint, so it takes `WARMER` for right. Its limits step `past` the knight.
fn halving(level: Level, letters: [[char; 2]; 2], past: i32, rounding: i32) -> Bot {
    let last = level.building().last();
    let mut limits = [[0, last.x], [0, last.y]];
    let mut at = [level.start().x, level.start().y];
    Box::new(move |hint| {
        for (axis, [low, high]) in limits.iter_mut().enumerate() {
            if hint.contains(letters[axis][0]) {
                *high = at[axis] - past;
            }
            if hint.contains(letters[axis][1]) {
                *low = at[axis] + past;
            }
            at[axis] = (*low + *high + rounding) / 2;
        }
        Ok(Window::new(at[0], at[1]))
    })
}

#[test]
fn a_bot_that_crashes_or_hangs_on_the_other_hints_is_found_with_one_hang_at_most() {
    for &variant in Variant::ALL {
        for &strategy in Strategy::ALL.iter().filter(|strategy| strategy.plays(variant)) {
            for (failure, hangs) in [(CRASH, 0), (HANG, 1)] {
                let found = probed(|level| strict(level, variant, strategy, failure.clone()));
                assert_eq!(found, (Some(variant), hangs), "{strategy}");
            }
        }
    }
}

#[test]
fn a_directional_bot_is_found_however_it_rounds() {
    for (past, rounding) in [(1, 0), (1, 1), (0, 0), (0, 1)] {
        let (found, _) = probed(|level| halving(level, [['L', 'R'], ['U', 'D']], past, rounding));
        assert_eq!(found, Some(Variant::Directional));
    }
}

#[test]
fn a_directional_bot_that_takes_up_for_down_is_found() {
    let (found, _) = probed(|level| halving(level, [['L', 'R'], ['D', 'U']], 1, 0));
    assert_eq!(found, Some(Variant::Directional));
}

#[test]
fn a_weak_warmer_colder_bot_that_passes_over_directions_is_found() {
    let (found, _) = probed(|level| {
        let mut at = level.start();
        let mut step = 1;
        Box::new(move |hint| {
            step *= if hint.parse() == Ok(Hint::Colder) { -1 } else { 1 };
            at.x += step;
            Ok(at)
        })
    });
    assert_eq!(found, Some(Variant::WarmerColder));
}

#[test]
fn a_bot_that_plays_both_or_neither_leaves_doubt() {
    assert_eq!(probed(|level| strict(level, level.variant(), Strategy::Best, CRASH)).0, None);
    assert_eq!(probed(|_| Box::new(|_| Ok(Window::new(0, 0)))).0, None);
    assert_eq!(probed(|_| Box::new(|_| Err(HANG))), (None, 2));
}

#[test]
fn the_source_settles_only_what_the_games_leave_open() {
    let source = r#"if (hint === "UR") x += 1;"#;
    let found = |start: fn(Level) -> Bot| probed_with(source, start).0;
    assert_eq!(found(|_| Box::new(|_| Err(CRASH))), Some(Variant::Directional));
    assert_eq!(found(|level| strict(level, level.variant(), Strategy::Best, CRASH)), None);
    let warmer_colder = |level| strict(level, Variant::WarmerColder, Strategy::Best, CRASH);
    assert_eq!(found(warmer_colder), Some(Variant::WarmerColder));
}

#[test]
fn a_bot_that_jumps_at_random_is_hardly_ever_given_a_variant() {
    let mut seeds = fastrand::Rng::with_seed(1);
    let mut random = |level: Level| -> Bot {
        let mut random = seeds.fork();
        let last = level.building().last();
        Box::new(move |_| Ok(Window::new(random.i32(0..=last.x), random.i32(0..=last.y))))
    };
    let found = (0..200).filter(|_| probed(&mut random).0.is_some()).count();
    assert!(found <= 4, "{found}");
}
