use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use knight_core::game::OFFICIAL_LEVELS;
use knight_core::strategy::play;
use knight_core::{Bomb, Level, Outcome, SolverError, Strategy};
use knight_oracle::known::rows;
use knight_oracle::{every_window, level_up_to, seeded};

fn assert_repeats(strategy: Strategy, table: &'static str) {
    for row in rows(table) {
        let replay = play(row.level(), strategy).unwrap();
        assert_eq!(replay.jumps(), row.jumps(), "{:?}", row.level());
        assert_eq!(replay.outcome().unwrap().name(), row.cell("outcome"));
    }
}

#[test]
fn kennedy_matches_the_original_program() {
    assert_repeats(Strategy::Kennedy, include_str!("../data/kennedy-games.tsv"));
}

#[test]
fn gangrene_matches_the_original_program() {
    assert_repeats(Strategy::Gangrene, include_str!("../data/gangrene-games.tsv"));
}

#[test]
fn gangrene_misses_seven_bombs_of_the_official_15x15() {
    let level = Level::official("ep2-lesser-jumps").unwrap();
    let lost = every_window(level.building())
        .filter_map(|bomb| level.with_bomb(Bomb::At(bomb)).ok())
        .filter(|level| play(*level, Strategy::Gangrene).unwrap().outcome() != Some(Outcome::Won));
    assert_eq!(lost.count(), 7);
}

#[test]
fn best_wins_every_official_level() {
    for official in OFFICIAL_LEVELS {
        let replay = play(official.level, Strategy::Best).unwrap();
        assert_eq!(replay.outcome(), Some(Outcome::Won), "{}", official.slug);
    }
}

#[test]
fn kameleono_refuses_more_than_a_million_windows() {
    let play = |slug| play(Level::official(slug).unwrap(), Strategy::Kameleono);
    assert!(play("ep2-a-lot-of-windows").is_ok());
    assert_eq!(
        play("ep2-so-many-windows"),
        Err(SolverError::TooLarge(Strategy::Kameleono, 1_000_000))
    );
}

/// Every strategy must finish without a panic. Only `kennedy`, `gangrene` and `linear` may lose.
fn assert_all_finish(level: Level) -> Result<(), proptest::test_runner::TestCaseError> {
    for level in [level, level.with_bomb(Bomb::Evasive).unwrap()] {
        for &strategy in Strategy::ALL.iter().filter(|strategy| strategy.plays(level.variant())) {
            match (strategy, play(level, strategy).map(|replay| replay.outcome())) {
                (Strategy::Kameleono, Err(_)) => {
                    prop_assert!(level.building().windows() > 1_000_000)
                }
                (Strategy::Kennedy | Strategy::Gangrene | Strategy::Linear, end) => {
                    prop_assert!(matches!(end, Ok(Some(_))))
                }
                (_, end) => prop_assert_eq!(end, Ok(Some(Outcome::Won)), "{}", strategy),
            }
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn strategies_finish_in_small_buildings(level in level_up_to(12)) {
        assert_all_finish(level)?;
    }

    #[test]
    fn strategies_finish_in_the_largest_buildings(level in level_up_to(100_000)) {
        assert_all_finish(level)?;
    }
}
