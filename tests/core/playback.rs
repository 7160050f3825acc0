use proptest::prelude::*;
use shadows_of_the_knight::internal::{Answer, Playback, Purpose, Setup, play};
use shadows_of_the_knight::{Hint, Outcome, Window};

use crate::links::open;
use crate::oracle::{self, bomb_of, game_up_to, level_up_to, seeded};

#[test]
fn each_turn_and_each_ending_gets_a_plain_sentence() {
    let game = open("level=ep2-more-windows&turns=3&jumps=32,29;32,29;17,29");
    assert_eq!(
        [0, 1, 2, 3].map(|step| game.sentence(step)),
        [
            "The knight starts at 17,29. The bomb is behind one of 2,499 windows.",
            "Warmer: 1,249 of 2,499 windows are left.",
            "Same distance, which tells nothing new: 1,249 windows are still left.",
            "Colder, which tells nothing new: 1,249 windows are still left.",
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
        assert_eq!(open(&format!("level=ep2-tower&{link}")).ending().unwrap(), ending);
    }
}

#[test]
fn the_end_of_the_visitors_game_compares_it_with_best() {
    let ending =
        |jumps| open(&format!("level=ep1-a-lot-of-jumps&mode=play&jumps={jumps}")).ending();
    assert_eq!(ending("3,5"), None);
    assert!(ending("3,7").unwrap().ends_with("takes 3 jumps on this level, so you beat it by 2."));
    assert!(ending("3,4;3,5;3,6;3,7").unwrap().ends_with("1 fewer than you."));
}

#[test]
fn a_jump_from_an_earlier_step_replaces_the_later_ones_and_undo_takes_it_back() {
    let mut game = open("level=ep2-tower&mode=play&jumps=0,1;0,2;0,3");
    game.jump(1, Window::new(0, 50));
    assert_eq!(game.replay().jumps(), [Window::new(0, 1), Window::new(0, 50)]);
    game.undo();
    game.undo();
    assert!(game.replay().jumps().is_empty() && !game.can_undo());
}

#[test]
fn an_impossible_answer_is_explained_and_changes_nothing() {
    let mut game = open("variant=directional&size=9x1&mode=hide&hints=R");
    let explanation = game.answer(Answer::Hint(Hint::Up)).unwrap_err();
    assert!(explanation.contains("every window left would give R or L"), "{explanation}");
    assert_eq!(game.replay().hints(), [Hint::Right]);
    game.undo();
    assert_eq!((game.replay().hints(), game.replay().jumps()), (&[][..], &[][..]));
}

#[test]
fn a_belief_shows_only_while_the_recording_follows_its_strategy() {
    let game = open("level=ep1-tower&strategy=kennedy&jumps=0,48;0,25;0,30;0,35");
    let believed = [0, 1, 2, 3].map(|step| game.stage(step).belief.limits.is_some());
    assert_eq!(believed, [true, true, false, false]);
}

#[test]
fn a_hidden_game_goes_on_from_jumps_that_its_strategy_would_not_make() {
    let game = open("variant=directional&size=9x1&mode=hide&jumps=8,0&hints=R,L");
    assert_eq!(game.replay().jumps(), [Window::new(8, 0), Window::new(4, 0)]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn true_answers_in_hide_mode_repeat_the_watched_game(level in level_up_to(300)) {
        let mut game = open(&format!("{}&mode=hide", Setup::new(level).link()));
        while game.replay().outcome().is_none() {
            let search = &game.stage(usize::MAX).search;
            let from = search.previous().unwrap_or(level.start());
            let hint = oracle::hint(level.variant(), from, search.knight(), bomb_of(level));
            game.answer(hint.map_or(Answer::Found, Answer::Hint)).unwrap();
        }
        let watched = play(level, Default::default()).unwrap();
        prop_assert_eq!(game.replay().jumps(), watched.jumps());
        let shared = open(&game.shared(Purpose::Replay, 0).link());
        prop_assert_eq!(shared.replay(), game.replay());
    }

    #[test]
    fn best_finishes_the_visitors_game_and_begins_with_its_suggestion((level, jumps) in game_up_to(100_000, 6)) {
        let mut game = Playback::new(Setup { jumps: Some(jumps), ..Setup::new(level) });
        let step = game.last_step();
        let suggestion = game.suggestion(step);
        game.finish(step);
        prop_assert_eq!(game.replay().outcome(), Some(Outcome::Won));
        prop_assert_eq!(game.replay().jumps().get(step).copied(), suggestion);
    }
}
