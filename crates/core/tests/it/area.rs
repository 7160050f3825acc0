use proptest::prelude::*;

use knight_core::{Building, Hint, Level, Search, SearchArea, Variant, Window};
use knight_oracle::{self as oracle, bomb_of, every_window, game_up_to, seeded};

fn turn(a: Window, b: Window, c: Window) -> i64 {
    i64::from(b.x - a.x) * i64::from(c.y - a.y) - i64::from(b.y - a.y) * i64::from(c.x - a.x)
}

/// Asserts that the area is exactly `left`, and that its outline is their strictly convex hull.
fn assert_area_eq(area: &SearchArea, left: &[Window]) {
    assert_eq!(area.windows(), left.len() as u64);
    assert!(left.iter().all(|window| area.contains(*window)));
    let outline = area.outline();
    assert!(outline.iter().all(|corner| left.contains(corner)));
    assert_eq!(outline.first(), left.iter().min());
    assert!(outline.contains(left.iter().max().unwrap()));
    for index in 0..outline.len() {
        let [a, b, c] = [0, 1, 2].map(|step| outline[(index + step) % outline.len()]);
        assert!(outline.len() < 3 || turn(a, b, c) > 0);
        assert!(left.iter().all(|window| turn(a, b, *window) >= 0));
    }
}

fn opening(level: Level) -> Search {
    let mut search = Search::opening(level);
    search.apply_hint(search.hint_from(bomb_of(level)).unwrap()).unwrap();
    search
}

/// Jumps and applies the bomb's hint. Returns `None` if the jump lands on the bomb.
fn advance(search: &mut Search, to: Window, bomb: Window) -> Option<Hint> {
    let hint = oracle::hint(search.variant(), search.knight(), to, bomb)?;
    search.jump(to);
    search.apply_hint(hint).unwrap();
    Some(hint)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn count_outline_and_split_agree_with_checking_every_window((level, jumps) in game_up_to(40, 14)) {
        let variant = level.variant();
        let start = level.start();
        let bomb = bomb_of(level);
        let mut search = opening(level);
        let hint_at = |from, to, window| oracle::hint(variant, from, to, window);
        let mut left: Vec<_> = every_window(level.building())
            .filter(|window| hint_at(start, start, *window) == hint_at(start, start, bomb))
            .collect();
        for to in jumps {
            assert_area_eq(search.area(), &left);
            let inside = every_window(level.building()).filter(|at| search.area().contains(*at));
            prop_assert_eq!(inside.count(), left.len());

            let from = search.knight();
            let parts = search.jumped(to).parts();
            for hint in Hint::ALL {
                let counted = left.iter().filter(|window| hint_at(from, to, **window) == Some(*hint));
                let part = parts.iter().find(|part| part.hint == *hint);
                prop_assert_eq!(part.map_or(0, |part| part.windows), counted.count() as u64);
            }
            let Some(hint) = advance(&mut search, to, bomb) else { break };
            left.retain(|window| hint_at(from, to, *window) == Some(hint));
        }
        assert_area_eq(search.area(), &left);
    }

    #[test]
    fn the_parts_of_a_split_add_up_in_the_largest_buildings((level, jumps) in game_up_to(100_000, 30)) {
        let mut search = opening(level);
        for to in jumps {
            let parts: u64 = search.jumped(to).parts().iter().map(|part| part.windows).sum();
            prop_assert_eq!(parts + u64::from(search.area().contains(to)), search.area().windows());
            advance(&mut search, to, bomb_of(level));
            prop_assert!(search.area().contains(bomb_of(level)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Two almost parallel cuts leave a wedge that is thinner than a window for most of its length.
    #[test]
    fn slivers_across_the_largest_building_are_exact(dx in 1..40_000, dy in 40_000..49_000, tilt in 1..3) {
        let start = Window::new(50_000 - dx, 50_000 - dy);
        let across = Window::new(50_000 + dx, 50_000 + dy);
        let back = Window::new(start.x - tilt, start.y);
        let mut search = Search::new(Variant::WarmerColder, Building::new(100_000, 100_000).unwrap(), start);
        search.jump(across);
        search.apply_hint(Hint::Colder).unwrap();
        search.jump(back);
        search.apply_hint(Hint::Colder).unwrap();

        // Such windows are within a few rows of the first bisector.
        let colder = |from, to, at| oracle::hint(Variant::WarmerColder, from, to, at) == Some(Hint::Colder);
        let row = |x: i32| 50_000 - (i64::from(x - 50_000) * i64::from(dx) / i64::from(dy)) as i32;
        let left: Vec<_> = (0..100_000)
            .flat_map(|x| (row(x) - 6..=row(x) + 6).map(move |y| Window::new(x, y)))
            .filter(|at| (0..100_000).contains(&at.y) && colder(start, across, *at) && colder(across, back, *at))
            .collect();
        assert_area_eq(search.area(), &left);
    }
}

#[test]
fn the_largest_building_counts_past_32_bits() {
    let building = Building::new(100_000, 100_000).unwrap();
    let search = Search::new(Variant::WarmerColder, building, Window::new(5, 5));
    assert_eq!(search.area().windows(), 9_999_999_999);
}

#[test]
fn same_leaves_the_windows_on_a_slanted_bisector() {
    let building = Building::new(100_000, 100_000).unwrap();
    let mut search = Search::new(Variant::WarmerColder, building, Window::new(49_997, 49_993));
    search.jump(Window::new(50_003, 50_007));
    search.apply_hint(Hint::Same).unwrap();
    let line: Vec<_> =
        (-7142..=7142).map(|n| Window::new(50_000 + 7 * n, 50_000 - 3 * n)).collect();
    assert_area_eq(search.area(), &line);
}
