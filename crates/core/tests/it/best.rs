use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use knight_core::strategy::guarantee;
use knight_core::sweep::Sweep;
use knight_core::{Building, Level, Search, Strategy, Summary, Variant, Window};
use knight_oracle::known::rows;
use knight_oracle::{game_up_to, level_up_to, position, seeded};
use knight_session::text::{parse_size, parse_window};

fn warmer_colder(building: Building, start: Window) -> Level {
    Level::new(Variant::WarmerColder, building, start).unwrap()
}

fn guaranteed_jumps(level: Level) -> u32 {
    guarantee(&Search::opening(level))
}

fn swept(level: Level) -> Summary {
    let summary = Sweep::new(level, Strategy::Best).unwrap().finish();
    assert_eq!((summary.bombs(), summary.lost()), (level.building().windows() - 1, 0));
    summary
}

/// `ceil(log2(windows))`, which is what a plain binary search would take.
fn halvings(windows: u64) -> u32 {
    windows.next_power_of_two().ilog2()
}

/// Each limit is at most 0.015 above the measured mean, so that any real regression fails.
#[test]
fn best_meets_its_worst_case_and_mean_on_the_official_levels() {
    for (slug, worst, mean) in [
        ("ep2-a-lot-of-jumps", 6, 4.82),
        ("ep2-tower", 7, 5.96),
        ("ep2-lesser-jumps", 8, 6.53),
        ("ep2-less-jumps", 10, 8.27),
        ("ep2-exact-nb-of-jumps", 9, 7.64),
        ("ep2-more-windows", 11, 9.65),
        ("ep2-a-lot-of-windows", 20, 18.23),
    ] {
        let level = Level::official(slug).unwrap();
        let summary = swept(level);
        assert_eq!((summary.worst(), guaranteed_jumps(level)), (Some(worst), worst), "{slug}");
        assert!(summary.mean().unwrap() <= mean, "{slug}: {:?}", summary.mean());
    }
}

#[test]
fn best_needs_at_most_26_jumps_on_a_sample_of_the_largest_official_level() {
    let level = Level::official("ep2-so-many-windows").unwrap();
    let summary = Sweep::sampled(level, Strategy::Best, 20_000).unwrap().finish();
    assert_eq!((summary.lost(), summary.worst(), guaranteed_jumps(level)), (0, Some(26), 26));
    assert!(summary.mean().unwrap() <= 24.5, "{:?}", summary.mean());
}

#[test]
fn best_is_optimal_in_small_buildings() {
    for row in rows(include_str!("../data/optimum.tsv")) {
        let building = parse_size(row.cell("size")).unwrap();
        if building.windows() <= 100 {
            let level = warmer_colder(building, parse_window(row.cell("start")).unwrap());
            assert_eq!(swept(level).worst(), row.cell("jumps").parse().ok(), "{level:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn best_keeps_its_guarantee_over_every_bomb(level in level_up_to(150)) {
        let worst = swept(level).worst().unwrap();
        prop_assert!(worst <= guaranteed_jumps(level));
        prop_assert!(worst <= halvings(level.building().windows()) + 1);
    }

    #[test]
    fn best_keeps_its_guarantee_in_the_largest_buildings(level in level_up_to(100_000)) {
        let summary = Sweep::sampled(level, Strategy::Best, 200).unwrap().finish();
        prop_assert_eq!(summary.lost(), 0);
        prop_assert!(summary.worst().unwrap() <= guaranteed_jumps(level));
        prop_assert!(guaranteed_jumps(level) <= halvings(level.building().windows()) + 1);
    }

    #[test]
    fn best_takes_over_within_its_guarantee((level, jumps) in game_up_to(150, 6)) {
        let (search, hint) = position(level, &jumps);
        let floor = search.floor().jumps;
        let max_jumps = guarantee(&search);
        let windows = search.area().windows();
        let summary = Sweep::taking_over(search, hint, max_jumps).finish();
        prop_assert_eq!((summary.bombs(), summary.lost()), (windows, 0));
        prop_assert!((floor..=halvings(windows) + 2).contains(&summary.worst().unwrap()));
    }

    #[test]
    fn best_takes_over_in_the_largest_buildings((level, jumps) in game_up_to(100_000, 30)) {
        let (search, hint) = position(level, &jumps);
        let max_jumps = guarantee(&search);
        let mut sweep = Sweep::taking_over(search, hint, max_jumps);
        sweep.advance(200, |_, _| {});
        prop_assert!(sweep.summary().bombs() > 0);
        prop_assert_eq!(sweep.summary().lost(), 0);
    }
}
