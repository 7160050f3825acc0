//! Scores in links, and the wrong answer in hide mode.

use proptest::prelude::*;

use super::links::open;
use knight_core::Window;
use knight_core::game::Answer;
use knight_english::{english, paragraph};
use knight_oracle::{self as oracle, bomb_of, level_up_to, seeded};
use knight_session::playback::{Game, Purpose, Score, Setup};
use knight_session::text::Param;
use knight_session::wording::{game as wording, moves};

const PLAY: &str = "level=ep1-a-lot-of-jumps&mode=play";

fn received(sent: &Game) -> Game {
    open(&sent.shared(Purpose::Result).link())
}

#[test]
fn the_headline_compares_an_unhelped_win_with_the_score_to_beat_or_par() {
    // `best` takes three jumps here.
    for (params, headline) in [
        ("jumps=3,7", "Found, under par!"),
        ("jumps=3,5;3,6;3,7", "Found, on par!"),
        ("jumps=3,4;3,5;3,6;3,7", "Found!"),
        ("jumps=3,5;3,7&beat=3", "You beat the score!"),
        ("jumps=3,5;3,7&beat=2", "Found, and a tie"),
        ("jumps=3,5;3,7&beat=1", "Found, but the score stands"),
        ("jumps=3,5;3,7&beat=3&helped=1", "Found, with help"),
        ("jumps=3,5&turns=1", "The bomb got away"),
    ] {
        assert_eq!(
            english(&wording::headline(&open(&format!("{PLAY}&{params}")))),
            headline,
            "{params}"
        );
    }
}

#[test]
fn shrinking_the_building_reports_what_moved_without_revealing_a_hidden_bomb() {
    for (mode, tells_bomb) in [("watch", true), ("play", false)] {
        let game = open(&format!("size=9x9&start=8,8&bomb=7,1&mode={mode}"));
        let smaller = game.edited(Param::Size, "4x4", 1).unwrap().unwrap();
        let said = paragraph(&wording::side_effects(Param::Size, game.setup(), &smaller));
        let start = smaller.level.start();
        assert!(
            said.starts_with(&format!(
                "The start could not stay at 8,8, so it has moved to {start}."
            ))
        );
        assert_eq!(said.contains("bomb"), tells_bomb, "{said}");
    }
}

#[test]
fn a_result_carries_the_score_of_a_win_and_neither_jumps_nor_bomb() {
    let won = open(&format!("{PLAY}&beat=9&jumps=3,5;3,7"));
    let link = won.shared(Purpose::Result).link();
    assert!(
        link.contains("&beat=2&") && !link.contains("3,7") && !link.contains("helped"),
        "{link}"
    );
    assert_eq!((received(&won).setup().level, received(&won).last_step()), (won.setup().level, 0));
    assert_eq!(received(&open(&format!("{PLAY}&beat=9&jumps=9,9"))).setup().beat, None);
}

#[test]
fn the_senders_help_and_the_visitors_are_never_mixed_up() {
    for sender in [false, true] {
        let sent = open(&format!("{PLAY}&jumps=3,7&helped={}", u8::from(sender)));
        assert_eq!(sent.shared(Purpose::Result).link().contains("&beat=1&helped=1&"), sender);
        assert_eq!(open(&sent.shared(Purpose::Replay).link()).setup().is_helped, sender);

        let game = received(&sent);
        let jumped = open(&game.after_jump(0, Window::new(3, 5)).link());
        for (setup, own) in [
            (game.setup().clone(), false),
            (jumped.setup().clone(), false),
            (game.after_help(), true),
            (jumped.after_undo(), true),
            (jumped.after_restart(), true),
        ] {
            let read = open(&open(&setup.link()).setup().link()).setup().clone();
            assert_eq!(
                (read.beat, read.is_helped),
                (Some(Score { jumps: 1, is_helped: sender }), own)
            );
        }
    }
}

#[test]
fn restarting_against_an_evasive_bomb_clears_the_help() {
    let game = open("variant=directional&size=4x1&mode=play&jumps=2,0&helped=1");
    assert!(!game.after_restart().is_helped);
}

#[test]
fn only_the_last_window_may_win_against_an_evasive_bomb() {
    let game = open("variant=directional&size=4x1&mode=play&jumps=2,0&helped=1");
    assert!(!game.preview(0, Window::new(2, 0)).may_win);
    assert!(game.preview(1, Window::new(3, 0)).may_win);
}

#[test]
fn a_wrong_answer_is_named_in_the_words_of_the_buttons() {
    let game = open("variant=directional&size=9x9&start=4,4&mode=hide&hints=DR,L");
    let said = |x, y| {
        let bomb = Window::new(x, y);
        game.wrong_answer(2, bomb).map(|wrong| english(&moves::checked_answers(Some(wrong), bomb)))
    };
    assert_eq!(
        said(8, 8).unwrap(),
        "At jump 1 you said “Left”, but for 8,8 it was “Down and right”."
    );
    assert_eq!(said(6, 6).unwrap(), "At jump 1 you said “Left”, but for 6,6 it was “Found it”.");
    assert_eq!(said(5, 6).unwrap(), "Only that last answer was wrong: for 5,6 it is “Found it”.");
    assert!(said(4, 4).is_err() && said(9, 0).is_err());
}

fn true_answer(game: &Game, bomb: Window) -> Answer {
    let search = &game.step(usize::MAX).search;
    let from = search.previous().unwrap_or(search.knight());
    oracle::hint(search.variant(), from, search.knight(), bomb).map_or(Answer::Found, Answer::Hint)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn one_wrong_answer_is_found_however_late_it_shows(level in level_up_to(200), late in 0..4_usize) {
        let bomb = bomb_of(level);
        let mut game = open(&format!("{}&mode=hide", Setup::new(level).link()));
        let mut wrong = None;
        while game.replay().outcome().is_none() {
            let step = game.last_step();
            let truth = true_answer(&game, bomb);
            let lie = (game.answers_offered().into_iter())
                .filter(|answer| wrong.is_none() && step >= late && ![truth, Answer::Found].contains(answer))
                .find(|answer| game.after_answer(step, *answer).is_ok());
            wrong = wrong.or(lie.map(|lie| (step, Some(lie), truth)));
            let Ok(setup) = game.after_answer(step, lie.unwrap_or(truth)) else {
                let wrong_answer = game.wrong_answer(step, bomb).unwrap();
                prop_assert_eq!(Some((wrong_answer.step, wrong_answer.said, wrong_answer.truth)), wrong.take());
                let corrected = Game::new(game.after_answer(wrong_answer.step, wrong_answer.truth).unwrap());
                prop_assert!(corrected.step(usize::MAX).search.area().contains(bomb));
                break;
            };
            game = Game::new(setup);
        }
        prop_assert_eq!(wrong, None);
    }
}
