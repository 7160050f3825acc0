//! The features for lessons: guess the number, marks and graded jumps.

use std::collections::HashMap;

use proptest::prelude::*;

use super::links::{open, opened};
use knight_core::{Variant, Window};
use knight_english::{english, english_for_numbers};
use knight_oracle::{self as oracle, every_window, game_up_to, seeded, window_in};
use knight_session::playback::{Game, Purpose, Setup};
use knight_session::text::parse_marks;
use knight_session::wording::errors::ToMessage;
use knight_session::wording::{game, moves};

#[test]
fn guess_the_number_is_described_in_numbers() {
    let played = open("size=101x1&numbers&bomb=37&jumps=50;25;37");
    assert_eq!(
        [0, 1, 2, 3].map(|step| english_for_numbers(&game::step(&played, step))),
        [
            "It is one of the 100 numbers from 1 to 100.",
            "Lower than 50: 49 of 100 numbers are left.",
            "Higher than 25: 24 of 49 numbers are left.",
            "Found: it is 37.",
        ]
    );
    assert_eq!(
        english_for_numbers(&moves::preview(
            &played.preview(0, Window::new(50, 0)),
            played.setup()
        )),
        "A guess of 50 may win, or leaves: Higher 50 · Lower 49."
    );
    for &purpose in Purpose::ALL {
        assert!(open(&played.shared(purpose).link()).setup().has_numbers, "{purpose:?}");
    }
}

#[test]
fn guesses_parse_in_common_formats() {
    for size in ["101x1", "1x101"] {
        let link = format!("size={size}&numbers=1&jumps=50;25&hints=higher,lower,higher");
        let clean = open(&link);
        assert_eq!((opened(&link).errors, clean.last_step()), (vec![], 2));
        for params in
            ["numbers&jumps=50,25", "NUMBERS=true&jumps= 50  25 ;", "jumps=[50, 25]&numbers"]
        {
            let typed = open(&format!("size={size}&hints=Higher LOWER; higher&{params}"));
            assert_eq!(typed.setup(), clean.setup(), "{params}");
        }
        assert_eq!(open(&clean.setup().link()).setup(), clean.setup());
        assert!(clean.setup().parse_window("5,3").is_err());
    }
    assert!(!open("size=9x1&numbers=0").setup().has_numbers);
    assert_eq!(
        english(&opened("size=9x9&numbers").errors[0].to_message()),
        "numbers: The building must be one window high or wide, such as 101x1."
    );
}

#[test]
fn answers_needs_exactly_one_hint_per_guess() {
    let line = "size=101x1&numbers&jumps=50;75";
    let opened_with = |more: &str| opened(&format!("{line}&{more}"));
    let answered = opened_with("answers=higher, lower");
    assert_eq!(
        (answered.game.setup(), answered.errors),
        (opened_with("hints=R,R,L").game.setup(), vec![])
    );
    assert_eq!(opened_with("hints=R,L").errors, []);
    for (near_miss, cause) in [
        ("hints=higher, lower", "Use “answers”"),
        ("answers=higher", "one answer for each"),
        ("answers=higher,lower,lower", "one answer for each"),
        ("answers=R,L&bomb=60", "Leave out"),
    ] {
        assert!(
            english(&opened_with(near_miss).errors[0].to_message()).contains(cause),
            "{near_miss}"
        );
    }
}

#[test]
fn an_exercise_shows_the_mirror_image_where_that_is_a_best_jump() {
    let mirrored = open("variant=warmer-colder&size=20x1&start=3,0&bomb=17,0&jumps=12");
    assert_eq!(mirrored.best_jump(1), Some(Window::new(8 + 19 - 12, 0)));
    assert_eq!(
        open("variant=warmer-colder&size=8000x1&start=3200&bomb=17").best_jump(0),
        Some(Window::new(7999 - 3200, 0))
    );
}

#[test]
fn a_label_may_have_a_number_and_a_colon() {
    let marks = parse_marks("8:step 1: the middle", open("size=16x1&numbers").setup()).unwrap();
    assert_eq!(marks[0].label, "step 1: the middle");
}

#[test]
fn any_line_takes_a_single_number() {
    let single = open("size=1x2000&start=3&bomb=1,500&jumps=7;0,9");
    assert_eq!(single.setup(), open("size=1x2000&start=0,3&bomb=0,1500&jumps=0,7;0,9").setup());
    assert_eq!(single.setup().parse_window(" 12 "), Ok(Window::new(0, 12)));
    assert!(open("size=9x9").setup().parse_window("5").is_err());
}

#[test]
fn marks_parse_to_plain_text_labels_or_a_specific_error() {
    let setup = open("size=16x4").setup().clone();
    let said = |text: &str| match parse_marks(text, &setup) {
        Ok(marks) => english(&moves::marks(&marks)),
        Err(error) => english(&error.to_message()),
    };
    for text in ["8,0:<b>1:2?; 3,2", "\n (8, 0) : <b>1:2?\r\n\n3 2;", "8,0：<b>1:2?；3,2:"] {
        assert_eq!(said(text), "Marked: <b>1:2? at 8,0 · 3,2.");
    }
    assert!(said("8,0 middle").starts_with("“8,0 middle” is not a window"));
    assert!(said("16,0").starts_with("16,0 is outside the building"));
    assert_eq!(said("1,1; 1,1:low; 1,1; 1,1:at 12:30"), "Marked: low, at 12:30 at 1,1.");
    for text in ["1,1:low, 2,2:high", "1,1:low 2,2: high"] {
        assert!(said(text).contains("more than one mark. Put a ; between marks"), "{text}");
    }
    assert_eq!(said(&"1,1;".repeat(101)), "There can be at most 100 marks.");
    assert!(said(&format!("1,1:{}", "é".repeat(61))).ends_with("longer than 60 characters."));
}

#[test]
fn both_middles_of_an_even_range_are_graded_correct() {
    let game = open("size=101x1&numbers");
    let right = (0..=100).filter(|&x| game.grade(0, Window::new(x, 0)).is_right());
    assert_eq!(right.collect::<Vec<_>>(), [50, 51]);
}

#[test]
fn a_building_too_large_to_search_still_gets_a_jump_that_halves() {
    let game = open("level=ep2-a-lot-of-windows");
    for step in 0..4 {
        let grade = game.grade(step, game.best_jump(step).unwrap());
        assert!(grade.is_right() && 100 * grade.windows < 51 * game.windows_left(step), "{step}");
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_grade_agrees_with_trying_every_jump(
        ((level, jumps), to) in game_up_to(12, 3).prop_flat_map(|game| (Just(game.clone()), window_in(game.0.building())))
    ) {
        let game = Game::new(Setup { jumps: Some(jumps), ..Setup::new(level) });
        let step = game.replay().hints().len() - 1;
        let search = &game.step(step).search;
        let worst_case_windows = |to: Window| {
            let mut parts = HashMap::new();
            let lit = every_window(level.building()).filter(|window| search.area().contains(*window));
            for hint in lit.filter_map(|bomb| oracle::hint(level.variant(), search.knight(), to, bomb)) {
                *parts.entry(hint).or_insert(0) += 1;
            }
            parts.into_values().max().unwrap_or(0)
        };
        let fewest = every_window(level.building()).map(worst_case_windows).min().unwrap();
        let grade = game.grade(step, to);
        prop_assert_eq!((grade.windows, grade.best_windows), (worst_case_windows(to), fewest));
        prop_assert_eq!(worst_case_windows(game.best_jump(step).unwrap()), fewest);
    }
}

#[test]
fn perfect_halving_quarters_a_directional_search_while_both_sides_last() {
    let halving = |variant: Variant| {
        open(&format!("variant={variant}&size=17x5&bomb=9,3")).step(0).search.perfect_halving()
    };
    assert_eq!(halving(Variant::Directional), [64, 16, 4, 2, 1]);
    assert_eq!(halving(Variant::WarmerColder), [84, 42, 21, 10, 5, 2, 1]);
}
