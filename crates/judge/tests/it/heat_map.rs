use std::collections::HashSet;

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use knight_core::strategy::play;
use knight_core::sweep::{BombResult, Budget, BudgetedSweep, HeatMap, Scale};
use knight_core::{Bomb, Building, Level, Outcome, Strategy, Variant, Window};
use knight_english::english;
use knight_judge::wording::sweep::coverage;
use knight_oracle::{every_window, level_up_to, seeded};

fn finished(level: Level, strategy: Strategy, budget: Budget) -> HeatMap {
    let mut map = HeatMap::new(level, strategy, budget).unwrap();
    while !map.sweep().is_finished() {
        map.advance(1000);
    }
    map
}

fn results(map: &HeatMap) -> Vec<Option<BombResult>> {
    let columns = map.patches().columns;
    let rows = map.patches().rows;
    (0..columns * rows).map(|index| map.result(index % columns, index / columns)).collect()
}

/// The jumps of that one game, if it is won.
fn won_in(level: Level, strategy: Strategy, bomb: Window) -> Option<u32> {
    let replay = play(level.with_bomb(Bomb::At(bomb)).unwrap(), strategy).unwrap();
    (replay.outcome() == Some(Outcome::Won)).then_some(replay.jumps().len() as u32)
}

fn one_that_loses(variant: Variant) -> Strategy {
    if variant == Variant::Directional { Strategy::Kennedy } else { Strategy::Gangrene }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_pixel_shows_the_game_of_its_own_window(level in level_up_to(20), turns in 3..14_u32) {
        let level = level.with_turns(turns).unwrap();
        let strategy = one_that_loses(level.variant());
        let map = finished(level, strategy, Budget::of(strategy));
        let pixels = map.pixels();
        let mut won = 0;
        for bomb in every_window(level.building()).filter(|bomb| *bomb != level.start()) {
            let result = map.result(bomb.x as u32, bomb.y as u32).unwrap();
            let jumps = won_in(level, strategy, bomb);
            prop_assert_eq!((result.bomb, result.jumps.filter(|_| !result.is_lost(level))), (bomb, jumps));

            let pixel = &pixels[4 * (bomb.y * level.building().width() as i32 + bomb.x) as usize..];
            let colour = jumps.map(|jumps| map.scale().unwrap().colour(jumps));
            prop_assert_eq!((pixel[3] > 0).then(|| [pixel[0], pixel[1], pixel[2]]), colour);
            won += u64::from(jumps.is_some());
        }
        prop_assert_eq!(map.sweep().won(), won);
        prop_assert!(english(&coverage(map.sweep())).starts_with("Exact"));
    }

    #[test]
    fn a_sample_has_the_corners_and_fills_its_picture_with_true_games(level in level_up_to(100_000)) {
        let map = finished(level, Strategy::Best, Budget { exact: 2000, sample: 1700 });
        let sweep = map.sweep();
        prop_assert_eq!(sweep.is_sampled(), level.building().windows() > 2000);
        prop_assert_eq!(english(&coverage(sweep)).starts_with("Sampled"), sweep.is_sampled());
        prop_assert_eq!(sweep.progress(), 1.0);

        let shown: Vec<_> = results(&map).into_iter().flatten().collect();
        prop_assert!(shown.len() + 1 >= map.patches().count());
        for result in shown.iter().step_by(200) {
            prop_assert_eq!(result.jumps, won_in(level, Strategy::Best, result.bomb));
        }
        let mut played = HashSet::from([level.start()]);
        let mut again = BudgetedSweep::new(level, Strategy::Best, Budget { exact: 0, sample: 99 }).unwrap();
        again.advance(u32::MAX, |bomb, _| assert!(played.insert(bomb)));
        let right = level.building().width() - 1;
        let bottom = level.building().height() - 1;
        for (x, y) in [(0, 0), (right, 0), (0, bottom), (right, bottom)] {
            prop_assert!(played.contains(&Window::new(x as i32, y as i32)));
        }
    }
}

#[test]
fn no_loss_drops_out_of_a_picture_that_has_fewer_pixels_than_windows() {
    let tower =
        Level::new(Variant::WarmerColder, Building::new(1, 2000).unwrap(), Window::new(0, 9));
    let level = tower.unwrap().with_turns(16).unwrap();
    let strategy = Strategy::Mirror;
    let shown = results(&finished(level, strategy, Budget::of(strategy)));
    let has_loss = |patch: i32| {
        let mut bombs = (4 * patch..4 * patch + 4).filter(|y| *y != 9);
        bombs.any(|y| won_in(level, strategy, Window::new(0, y)).is_none())
    };
    let expected: Vec<_> = (0..500).map(has_loss).collect();
    assert!(expected.contains(&true) && expected.contains(&false));
    assert_eq!(
        shown.iter().map(|result| result.unwrap().is_lost(level)).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn more_jumps_are_always_lighter() {
    let scale = Scale { least: 4, most: 30 };
    let lightness = |jumps| {
        let [red, green, blue] =
            scale.colour(jumps).map(|part| (f64::from(part) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    };
    assert!((4..30).all(|jumps| lightness(jumps) < lightness(jumps + 1)));
    assert_eq!(scale.colour(1), scale.colour(4));
}
