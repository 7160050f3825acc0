use std::collections::HashSet;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use knight_core::sweep::{Budget, BudgetedSweep, Sweep, sample};
use knight_core::{Level, Strategy, Window};
use knight_oracle::{level_up_to, seeded};

#[test]
fn a_sample_includes_the_corners_and_every_wall() {
    let level = Level::official("ep2-so-many-windows").unwrap();
    let bombs = sample(level, 18 * 18).unwrap();
    for (x, y) in [(0, 0), (7999, 0), (0, 7999), (7999, 7999)] {
        assert!(bombs.contains(&Window::new(x, y)));
    }
    for wall in [0, 7999] {
        assert_eq!(bombs.iter().filter(|bomb| bomb.x == wall).count(), 18);
        assert_eq!(bombs.iter().filter(|bomb| bomb.y == wall).count(), 18);
    }
}

#[test]
fn a_sample_is_deterministic() {
    let level = Level::official("ep2-so-many-windows").unwrap();
    assert_eq!(Some(sample(level, 18 * 18).unwrap()), sample(level, 18 * 18));
}

/// The grid of patches gives only half of these bombs, and the rest are scattered.
#[test]
fn a_sample_is_spread_evenly_whatever_its_size() {
    let level = Level::official("ep2-so-many-windows").unwrap();
    let mut in_each_sixteenth = [0; 16];
    for Window { x, y } in sample(level, 999 * 999).unwrap() {
        in_each_sixteenth[(y / 2000 * 4 + x / 2000) as usize] += 1;
    }
    assert!(
        in_each_sixteenth.iter().all(|bombs| (61_000..64_000).contains(bombs)),
        "{in_each_sixteenth:?}"
    );
}

#[test]
fn the_page_and_the_command_line_lose_the_same_bombs_of_a_sample() {
    let level = Level::official("ep2-so-many-windows").unwrap();
    let command_line = Sweep::sampled(level, Strategy::Mirror, 777).unwrap().finish();
    let mut page =
        BudgetedSweep::new(level, Strategy::Mirror, Budget { exact: 0, sample: 777 }).unwrap();
    page.advance(u32::MAX, |_, _| {});
    assert!(command_line.lost() > 0);
    assert_eq!(page.lost(), command_line.lost());
    assert!(page.summary().histogram().starts_with(command_line.histogram()));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_sample_has_exactly_count_distinct_bombs(level in level_up_to(30), count in 0..300_u32) {
        let bombs = sample(level, count);
        prop_assert_eq!(bombs.is_some(), u64::from(count) < level.building().windows() - 1);
        if let Some(bombs) = bombs {
            prop_assert_eq!(bombs.len(), count as usize);
            prop_assert_eq!(bombs.iter().collect::<HashSet<_>>().len(), count as usize);
            prop_assert!(bombs.iter().all(|at| level.building().contains(*at) && *at != level.start()));
        }
    }
}
