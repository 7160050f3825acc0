use std::collections::BTreeMap;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use knight_core::strategy::play;
use knight_core::sweep::Sweep;
use knight_core::{Bomb, Building, Level, Outcome, Strategy, Summary, Variant, Window};
use knight_oracle::{every_window, level_up_to, seeded};

type Results = BTreeMap<Window, Option<u32>>;

/// What a sweep reports when it is run in slices, and its summary.
fn in_slices(mut sweep: Sweep, steps: u32) -> (Results, Summary) {
    let mut results = Results::new();
    while !sweep.is_finished() {
        let before = results.len();
        sweep.advance(steps, |bomb, jumps| assert_eq!(results.insert(bomb, jumps), None));
        assert!(results.len() - before <= steps as usize);
    }
    assert_eq!(sweep.bombs(), results.len() as u64);
    (results, sweep.finish())
}

fn one_by_one(level: Level, strategy: Strategy, bombs: impl Iterator<Item = Window>) -> Results {
    let result = |bomb| {
        let replay = play(level.with_bomb(Bomb::At(bomb)).ok()?, strategy).unwrap();
        let is_won = replay.outcome() == Some(Outcome::Won);
        Some((bomb, is_won.then_some(replay.jumps().len() as u32)))
    };
    bombs.filter_map(result).collect()
}

fn strategies(level: Level) -> impl Iterator<Item = Strategy> {
    Strategy::ALL.iter().copied().filter(move |strategy| strategy.plays(level.variant()))
}

#[test]
fn the_summary_matches_the_reported_results() {
    let level = Level::official("ep2-lesser-jumps").unwrap();
    let (results, summary) = in_slices(Sweep::new(level, Strategy::Gangrene).unwrap(), 50);
    let reached: Vec<u32> = results.values().flatten().copied().collect();
    let first_with = |jumps| results.iter().find(|(_, own)| **own == jumps).map(|(bomb, _)| *bomb);

    assert_eq!((summary.bombs(), summary.lost()), (224, 7));
    assert_eq!(summary.worst(), Some(level.turns()));
    assert_eq!(summary.worst_bomb(), first_with(summary.worst()));
    assert_eq!(summary.lost_bomb(), first_with(None));
    assert_eq!(summary.mean(), Some(f64::from(reached.iter().sum::<u32>()) / 217.0));
    for (jumps, &bombs) in (0..).zip(summary.histogram()) {
        assert_eq!(bombs, reached.iter().filter(|own| **own == jumps).count() as u64);
    }
}

#[test]
fn a_slice_stays_short_when_billions_of_bombs_are_lost_at_once() {
    let building = Building::new(100_000, 100_000).unwrap();
    let level = Level::new(Variant::WarmerColder, building, Window::new(0, 0)).unwrap();
    let mut sweep = Sweep::new(level.with_turns(1).unwrap(), Strategy::Mirror).unwrap();
    sweep.advance(1000, |_, _| {});
    assert!((990..1000).contains(&sweep.summary().lost()) && !sweep.is_finished());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_sweep_agrees_with_playing_each_bomb(level in level_up_to(14), turns in 1..30_u32) {
        let level = level.with_turns(turns).unwrap();
        for strategy in strategies(level) {
            let (results, summary) = in_slices(Sweep::new(level, strategy).unwrap(), 7);
            prop_assert_eq!(results, one_by_one(level, strategy, every_window(level.building())));
            prop_assert_eq!(summary.bombs(), level.building().windows() - 1);
        }
    }

    #[test]
    fn a_sample_agrees_with_playing_its_bombs(level in level_up_to(40), count in 1..60_u32) {
        let all = level.building().windows() - 1;
        for strategy in strategies(level) {
            let sweep = Sweep::sampled(level, strategy, count).unwrap();
            prop_assert_eq!(sweep.is_sampled(), u64::from(count) < all);
            let (results, summary) = in_slices(sweep, 100);
            prop_assert_eq!(summary.bombs(), all.min(count.into()));
            prop_assert_eq!(&results, &one_by_one(level, strategy, results.keys().copied()));
        }
    }

    #[test]
    fn the_parts_of_a_sweep_add_up_to_the_whole(level in level_up_to(40), turns in 1..30_u32) {
        let level = level.with_turns(turns).unwrap();
        for strategy in strategies(level) {
            let sweep = || Sweep::new(level, strategy).unwrap();
            let parts = sweep().divide(16).into_iter().map(Sweep::finish);
            prop_assert!(parts.fold(Summary::default(), Summary::merge) == sweep().finish());
        }
    }
}
