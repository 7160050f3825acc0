use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use knight_core::strategy::play;
use knight_core::{Bomb, Level, Search, Strategy, Variant};
use knight_oracle::known::rows;
use knight_oracle::minimax::PlainMinimax;
use knight_oracle::{bomb_of, every_window, game_up_to, level_up_to, position, seeded};
use knight_session::playback::{Game, Setup};
use knight_session::text::{parse_size, parse_window};

#[test]
fn the_lower_bound_equals_the_optimum_if_exact_and_never_exceeds_it() {
    for row in rows(include_str!("../data/optimum.tsv")) {
        let building = parse_size(row.cell("size")).unwrap();
        let start = parse_window(row.cell("start")).unwrap();
        let optimum: u32 = row.cell("jumps").parse().unwrap();
        let floor = Search::new(Variant::WarmerColder, building, start).floor();
        assert_eq!(floor.is_exact, building.windows() <= 100);
        assert!(floor.jumps == optimum || !floor.is_exact && floor.jumps < optimum, "{building}");
    }
}

#[test]
fn the_counting_lower_bound_has_its_known_values() {
    for (slug, jumps) in [
        ("ep2-lesser-jumps", 7),
        ("ep2-less-jumps", 8),
        ("ep2-exact-nb-of-jumps", 8),
        ("ep2-more-windows", 10),
        ("ep2-a-lot-of-windows", 17),
        ("ep2-so-many-windows", 23),
    ] {
        let floor = Search::opening(Level::official(slug).unwrap()).floor();
        assert_eq!((floor.jumps, floor.is_exact), (jumps, false));
    }
}

#[test]
fn the_directional_tower_needs_one_turn_more_than_it_allows() {
    let level = Level::official("ep1-tower").unwrap();
    let floor = level.floor();
    assert_eq!((floor.jumps, floor.is_exact), (level.turns() + 1, true));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_exact_lower_bound_and_the_jump_of_best_agree_with_plain_minimax((level, jumps) in game_up_to(5, 2)) {
        let (search, _) = position(level, &jumps[1..]);
        let variant = level.variant();
        let building = level.building();
        let knight = search.knight();
        let bombs: Vec<_> = every_window(building).filter(|at| search.area().contains(*at)).collect();
        let mut minimax = PlainMinimax::new(variant, building);

        let missed = jumps[1..].iter().copied().take_while(|to| *to != bomb_of(level)).collect();
        let game = Game::new(Setup { jumps: Some(missed), ..Setup::new(level) });
        let floor = search.floor();
        let best_jump = game.suggestion(game.last_step()).unwrap();
        prop_assert!(floor.is_exact);
        prop_assert!(!minimax.wins(&bombs, knight, floor.jumps - 1));
        prop_assert!(minimax.wins_by(&bombs, knight, best_jump, floor.jumps));
    }

    #[test]
    fn bisect_meets_the_exact_optimum_against_the_evasive_bomb(level in level_up_to(100_000)) {
        let level = Level::new(Variant::Directional, level.building(), level.start()).unwrap();
        prop_assert_eq!(level.bomb(), Bomb::Evasive);
        let jumps = play(level, Strategy::Bisect).unwrap().jumps().len();
        prop_assert_eq!(jumps as u32, level.floor().jumps);
    }
}
