use proptest::prelude::*;

use super::links::open;
use knight_core::game::Answer;
use knight_core::strategy::play;
use knight_core::{Hint, Outcome, Window};
use knight_english::{english, paragraph};
use knight_oracle::{self as oracle, bomb_of, game_up_to, level_up_to, seeded};
use knight_session::playback::{Game, Purpose, Setup};
use knight_session::wording::game as wording;

#[test]
fn each_turn_and_each_ending_gets_a_plain_sentence() {
    let game = open("level=ep2-more-windows&turns=3&jumps=32,29;32,29;17,29");
    assert_eq!(
        [0, 1, 2, 3].map(|step| english(&wording::step(&game, step))),
        [
            "The knight starts at 17,29. The bomb is behind one of 2,499 windows.",
            "Warmer: 1,249 of 2,499 windows are left.",
            "Same distance, which is nothing new: 1,249 windows are still left.",
            "Colder, which is nothing new: 1,249 windows are still left.",
        ]
    );
    for (link, ending) in [
        ("turns=1&jumps=0,1", "Lost: the turns ran out after 1 jump, with 49 windows left."),
        ("jumps=0,97", "Won in 1 jump of the 12 allowed."),
        ("jumps=0,5", "The recording stops here, before the game is over."),
        (
            "jumps=0,100",
            "Lost: jump 1 went to 0,100, outside the building, where x runs from 0 to 0 and y from 0 to 99.",
        ),
    ] {
        assert_eq!(paragraph(&wording::ending(&open(&format!("level=ep2-tower&{link}")))), ending);
    }
}

#[test]
fn the_end_of_the_visitors_game_compares_it_with_best() {
    let ending = |jumps| {
        paragraph(&wording::ending(&open(&format!(
            "level=ep1-a-lot-of-jumps&mode=play&jumps={jumps}"
        ))))
    };
    assert_eq!(ending("3,5"), "");
    assert!(ending("3,7").ends_with("The best strategy takes 3 jumps."));
    assert!(ending("3,7&beat=2").ends_with("3 jumps. The score to beat was 2."));
}

#[test]
fn a_jump_from_an_earlier_step_replaces_the_later_ones_unless_it_is_the_same() {
    let game = open("level=ep2-tower&mode=play&jumps=0,1;0,2;0,3");
    let other = game.after_jump(1, Window::new(0, 50));
    assert_eq!(other.jumps.unwrap(), [Window::new(0, 1), Window::new(0, 50)]);
    assert_eq!(game.after_jump(1, Window::new(0, 2)), game.setup().clone());
}

#[test]
fn undoing_or_auto_finishing_counts_as_help() {
    let game = open("level=ep1-a-lot-of-jumps&mode=play&jumps=3,5");
    let bomb = Window::new(3, 7);
    assert!(!game.after_jump(1, bomb).is_helped);
    assert!(game.after_jump(0, bomb).is_helped && game.after_finish(1).is_helped);

    let undone = open(&game.after_undo().link());
    assert!(undone.replay().jumps().is_empty() && !undone.can_undo());
    let ending = wording::ending(&Game::new(undone.after_jump(0, bomb)));
    assert_eq!(paragraph(&ending), "Won in 1 jump of the 40 allowed. This game had help.");
}

#[test]
fn an_impossible_answer_is_rejected() {
    let game = open("variant=directional&size=9x1&mode=hide&hints=R");
    assert!(game.after_answer(1, Answer::Hint(Hint::Up)).is_err());
}

#[test]
fn an_answer_can_be_undone() {
    let game = open("variant=directional&size=9x1&mode=hide&hints=R");
    let undone = Game::new(game.after_undo());
    assert_eq!((undone.replay().hints(), undone.replay().jumps()), (&[][..], &[][..]));
}

#[test]
fn an_answer_at_an_earlier_step_corrects_that_one() {
    let game = open("size=20x20&start=3,3&turns=12&mode=hide&hints=W,C,W");
    let warmer = Answer::Hint(Hint::Warmer);
    let corrected = game.after_answer(2, warmer).unwrap();
    assert_eq!(corrected.answers, [warmer, warmer]);
    assert_eq!(corrected.jumps.unwrap(), game.replay().jumps()[..2]);
    assert_eq!(game.after_answer(1, warmer), Ok(game.setup().clone()));
    assert_eq!([0, 1, 4].map(|step| game.takes_move(step)), [false, true, true]);
}

#[test]
fn no_link_of_an_unfinished_game_reveals_the_bomb() {
    let game = open("level=ep2-more-windows&mode=play&jumps=31,29");
    for &purpose in Purpose::ALL {
        let shared = open(&game.shared(purpose).link());
        assert_ne!(shared.visible_bomb(), Some(Window::new(48, 41)), "{purpose:?}");
    }
}

#[test]
fn a_belief_shows_only_while_the_recording_follows_its_strategy() {
    let game = open("level=ep1-tower&strategy=kennedy&jumps=0,48;0,25;0,30;0,35");
    let believed = [0, 1, 2, 3].map(|step| game.step(step).belief.limits.is_some());
    assert_eq!(believed, [true, true, false, false]);
}

#[test]
fn hide_mode_continues_from_jumps_that_the_strategy_would_not_make() {
    let game = open("variant=directional&size=9x1&mode=hide&jumps=8,0&hints=R,L");
    assert_eq!(game.replay().jumps(), [Window::new(8, 0), Window::new(4, 0)]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn true_answers_in_hide_mode_repeat_the_watched_game(level in level_up_to(300)) {
        let mut game = open(&format!("{}&mode=hide", Setup::new(level).link()));
        while game.replay().outcome().is_none() {
            let search = &game.step(usize::MAX).search;
            let from = search.previous().unwrap_or(level.start());
            let hint = oracle::hint(level.variant(), from, search.knight(), bomb_of(level));
            let answer = hint.map_or(Answer::Found, Answer::Hint);
            game = Game::new(game.after_answer(game.last_step(), answer).unwrap());
        }
        let watched = play(level, Default::default()).unwrap();
        prop_assert_eq!(game.replay().jumps(), watched.jumps());
        let shared = open(&game.shared(Purpose::Replay).link());
        prop_assert_eq!(shared.replay(), game.replay());
    }

    #[test]
    fn best_finishes_the_visitors_game_and_begins_with_its_suggestion((level, jumps) in game_up_to(100_000, 6)) {
        let game = Game::new(Setup { jumps: Some(jumps), ..Setup::new(level) });
        let step = game.last_step();
        let suggestion = game.suggestion(step);
        let game = Game::new(game.after_finish(step));
        prop_assert_eq!(game.replay().outcome(), Some(Outcome::Won));
        prop_assert_eq!(game.replay().jumps().get(step).copied(), suggestion);
    }
}
