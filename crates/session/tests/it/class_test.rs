//! The seeded evasive bomb, and the class test that is built on it.

use std::collections::HashSet;

use proptest::prelude::*;

use super::links::open;
use knight_core::{Level, Referee};
use knight_english::english;
use knight_oracle::{self as oracle, every_window, game_up_to, seeded};
use knight_session::playback::{Game, Setup};
use knight_session::text::Params;
use knight_session::wording::errors::ToMessage;

fn pupil(link: &str, seed: u32) -> Game {
    let test = open(link).class_test(1);
    let game = Game::new(Setup { level: test.level.with_seed(seed), ..test });
    Game::new(Setup { is_helped: false, ..game.after_finish(0) })
}

fn replay_result(link: &str) -> Option<Game> {
    Params::from_link(link).unwrap().sent_game().unwrap().ok()
}

#[test]
fn every_seed_takes_the_same_jumps_where_the_lower_bound_is_exact() {
    for link in ["numbers&size=101x1", "variant=directional&size=40x60&start=6,6", "size=9x9"] {
        let floor = open(link).setup().level.floor();
        assert!(floor.is_exact);
        for seed in 0..20 {
            assert_eq!(pupil(link, seed).score().unwrap().jumps, floor.jumps, "{link} {seed}");
        }
    }
}

#[test]
fn pupils_get_different_games() {
    for link in ["numbers&size=1001x1", "variant=directional&size=100x100", "size=50x50"] {
        let games: HashSet<_> =
            (0..30).map(|seed| pupil(link, seed).replay().jumps().to_vec()).collect();
        assert!(games.len() >= 27, "{link}: {}", games.len());
    }
}

#[test]
fn a_test_gets_enough_turns_to_catch_an_evasive_bomb() {
    assert_eq!(open("level=ep1-tower").class_test(1).level.turns(), 7);
    assert_eq!(open("level=ep2-more-windows").class_test(1).level.turns(), 16);
}

#[test]
fn a_result_link_replays_with_its_own_seed_and_no_other() {
    let game = pupil("size=50x50", 1234);
    let link = game.result_params("Ada").to_link();
    assert_eq!(replay_result(&link).unwrap().replay(), game.replay());
    for edited in ["&result-seed=1235", ""] {
        assert!(replay_result(&link.replace("&result-seed=1234", edited)).is_none());
    }
}

#[test]
fn an_invalid_seed_or_id_reports_the_cause() {
    let error = |link| english(&Params::from_link(link).unwrap().open().errors[0].to_message());
    assert_eq!(error("size=9x9&bomb=4,4&seed=1"), "seed: Only an evasive bomb takes a seed.");
    assert!(error("size=9x9&mode=play&id=a b").starts_with("id: “a b” is not an id"));
}

/// Result links replay by these hints, so they must never change.
#[test]
fn seeded_games_are_frozen() {
    for (link, hints) in [
        ("variant=directional&size=32x32&seed=7&jumps=16,16;8,8;4,4", "DR U DR DR"),
        ("size=9x9&start=2,4&seed=2147483647&jumps=6,4;6,8;1,1", "UNKNOWN WARMER COLDER WARMER"),
        (
            "size=500x500&start=180,180&seed=99&jumps=319,180;319,319;20,400;100,100",
            "UNKNOWN COLDER WARMER WARMER COLDER",
        ),
    ] {
        let names: Vec<_> = open(link).replay().hints().iter().map(|hint| hint.name()).collect();
        assert_eq!(names.join(" "), hints, "{link}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_seeded_bomb_gives_hints_that_some_window_would((level, jumps) in game_up_to(25, 6), seed: u32) {
        let level: Level = level.with_seed(seed);
        let mut referee = Referee::new(level);
        let _ = jumps.iter().try_for_each(|to| referee.jump(*to));
        let replay = referee.replay();
        let left: Vec<_> = oracle::windows_left(replay, replay.hints().len()).collect();
        let area = referee.search_area();
        prop_assert!(!area.is_empty());
        prop_assert!(every_window(level.building()).all(|at| !area.contains(at) || left.contains(&at)));
    }
}
