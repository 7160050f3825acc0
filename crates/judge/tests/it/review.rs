use proptest::prelude::{prop_assert, prop_assert_eq, prop_assume, proptest};

use knight_core::strategy::play;
use knight_core::sweep::JumpBounds;
use knight_core::{Bomb, Level, Outcome, Replay, Strategy, Variant, Window};
use knight_english::{english, paragraph};
use knight_judge::review::{Review, TurningPoint, WeakJump, WinStatus};
use knight_judge::wording::review::{conclusion, remarks, tally};
use knight_judge::wording::sweep::level_bounds;
use knight_oracle::minimax::PlainMinimax;
use knight_oracle::{every_window, game_up_to, hint, level_up_to, seeded};
use knight_session::playback::{Game, Setup};

fn recorded(level: Level, jumps: &[Window]) -> Replay {
    Game::new(Setup { jumps: Some(jumps.to_vec()), ..Setup::new(level) }).replay().clone()
}

fn review_of(link: &str) -> Review {
    let opened = knight_session::text::Params::from_link(link).unwrap().open();
    assert_eq!(opened.errors, []);
    Review::of(opened.game.replay())
}

fn texts(review: &Review, step: usize) -> Vec<String> {
    remarks(review, step).into_iter().map(|remark| paragraph(&remark.text)).collect()
}

/// Where the knight stands at each hint, and the windows that agree with the hints by then.
fn positions(replay: &Replay) -> Vec<(Window, Vec<Window>)> {
    let level = replay.level();
    let variant = level.variant();
    let mut knight = level.start();
    let mut left: Vec<_> = every_window(level.building()).filter(|at| *at != knight).collect();
    let stops = [level.start()].into_iter().chain(replay.jumps().iter().copied());
    let position = |(step, (to, heard)): (usize, (Window, &_))| {
        if step > 0 || variant == Variant::Directional {
            left.retain(|bomb| hint(variant, knight, to, *bomb) == Some(*heard));
        }
        knight = to;
        (knight, left.clone())
    };
    stops.zip(replay.hints()).enumerate().map(position).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn in_a_small_building_every_judgement_agrees_with_plain_minimax(
        (level, jumps) in game_up_to(5, 5),
        turns in 1..=5_u32,
    ) {
        let replay = recorded(level.with_turns(turns).unwrap(), &jumps);
        let review = Review::of(&replay);
        let positions = positions(&replay);
        let mut minimax = PlainMinimax::new(level.variant(), level.building());
        let left = |step: usize| turns - step as u32;
        let sure: Vec<_> = (positions.iter().enumerate())
            .map(|(step, (knight, bombs))| minimax.wins(bombs, *knight, left(step)))
            .collect();

        for (step, (knight, bombs)) in positions.iter().enumerate() {
            let win_status = if sure[step] { WinStatus::Guaranteed } else { WinStatus::RuledOut };
            prop_assert_eq!(review.win_status(step), Some(win_status));
            if let Some(&to) = replay.jumps().get(step) {
                let is_safe = minimax.wins_by(bombs, *knight, to, left(step));
                let luck_held = sure.get(step + 1).is_none_or(|sure| *sure);
                prop_assert_eq!(review.was_gamble(step + 1), sure[step] && !is_safe && luck_held);
            }
        }
        let is_turn = |pair: &[bool]| pair == [true, false];
        let main_turn = match replay.outcome() == Some(Outcome::Won) || sure.last() == Some(&true) {
            true => sure.windows(2).position(is_turn),
            false => sure.windows(2).rposition(is_turn),
        };
        prop_assert_eq!(review.main_turning_point().map(|turning_point| turning_point.last_guaranteed), main_turn);
        for TurningPoint { last_guaranteed, keeping_jump, ruled_out } in review.turning_points() {
            let (knight, bombs) = &positions[last_guaranteed];
            prop_assert_eq!(ruled_out, Some(last_guaranteed + 1));
            prop_assert!(minimax.wins_by(bombs, *knight, keeping_jump, left(last_guaranteed)));
        }
    }

    #[test]
    fn weak_jumps_agree_with_checking_every_window((level, jumps) in game_up_to(14, 6)) {
        let replay = recorded(level, &jumps);
        let review = Review::of(&replay);
        let variant = level.variant();
        let size = |bombs: &[Window]| {
            let span = |axis: fn(&Window) -> i32| {
                bombs.iter().map(axis).max().unwrap() - bombs.iter().map(axis).min().unwrap() + 1
            };
            let longest_side = span(|at| at.x).max(span(|at| at.y)) as u64;
            if variant == Variant::Directional { longest_side } else { bombs.len() as u64 }
        };
        for (step, ((from, bombs), &to)) in positions(&replay).iter().zip(replay.jumps()).enumerate() {
            let parts = bombs.iter().filter_map(|bomb| hint(variant, *from, to, *bomb)).map(|heard| {
                let gives_it = |bomb: &Window| hint(variant, *from, to, *bomb) == Some(heard);
                bombs.iter().copied().filter(gives_it).collect::<Vec<_>>()
            });
            let parts: Vec<_> = parts.collect();
            let kept = parts.iter().map(|part| size(part)).max().unwrap_or(0);
            let all = size(bombs);
            let weak_jump = match parts.contains(bombs) {
                true => Some(WeakJump::TaughtNothing),
                false => (kept as f64 > 0.75 * all as f64).then_some(match variant {
                    Variant::Directional => WeakJump::KeptSide { kept, all },
                    Variant::WarmerColder => WeakJump::KeptWindows { kept, all },
                }),
            };
            prop_assert_eq!(review.weak_jump(step + 1), weak_jump);
        }
    }

    #[test]
    fn the_review_is_the_same_whether_or_not_the_bomb_is_known((level, jumps) in game_up_to(30, 8)) {
        let known = recorded(level.with_turns(9).unwrap(), &jumps);
        prop_assume!(known.outcome().is_none());
        let answers = known.hints().iter().map(|hint| hint.name()).filter(|name| *name != "UNKNOWN");
        let blind = Setup::recorded(&known);
        let blind = Setup { level: blind.level.with_bomb(Bomb::Unknown).unwrap(), ..blind }.link();
        let blind = review_of(&format!("{blind}&hints={}", answers.collect::<Vec<_>>().join(",")));
        let known = Review::of(&known);
        prop_assert_eq!(conclusion(&known), conclusion(&blind));
        for step in 0..=jumps.len() {
            prop_assert_eq!(remarks(&known, step), remarks(&blind, step));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn where_a_win_is_called_sure_best_goes_on_to_win(
        (level, jumps) in game_up_to(18, 4),
        turns in 6..=10_u32,
    ) {
        let level = level.with_turns(turns).unwrap();
        let replay = recorded(level, &jumps);
        let review = Review::of(&replay);
        for (step, (_, bombs)) in positions(&replay).into_iter().enumerate() {
            if review.win_status(step) != Some(WinStatus::Guaranteed) {
                continue;
            }
            for &bomb in bombs.iter().step_by(bombs.len().div_ceil(4)) {
                let other = recorded(level.with_bomb(Bomb::At(bomb)).unwrap(), &jumps[..step]);
                let finished = Review::of(&other).taken_over_at(step).unwrap();
                prop_assert_eq!(finished.outcome(), Some(Outcome::Won));
            }
        }
    }

    #[test]
    fn best_never_risks_the_win_with_the_turns_that_it_guarantees(level in level_up_to(100_000)) {
        let level = level.with_turns(JumpBounds::of(level).guarantee).unwrap();
        let review = Review::of(&play(level, Strategy::Best).unwrap());
        prop_assert_eq!(paragraph(&conclusion(&review).text), "The win was never in doubt.");
    }
}

#[test]
fn an_off_by_one_is_named_with_the_jump_that_keeps_the_win() {
    let review = review_of("variant=directional&size=1x8&start=0,0&turns=3&jumps=0,3;0,5;0,6");
    assert_eq!(
        paragraph(&conclusion(&review).text),
        "After jump 1 a win could no longer be guaranteed. A jump to 0,4 would have kept it."
    );
    assert_eq!(texts(&review, 1), ["Losing move. 0,4 would still guarantee a win."]);
    assert_eq!(review.taken_over_at(0).unwrap().outcome(), Some(Outcome::Won));
}

#[test]
fn a_jump_outside_loses_a_guaranteed_win() {
    let review = review_of("size=5x5&start=0,0&bomb=4,4&jumps=2,2;-7,2147483647");
    let turning_point = review.main_turning_point().unwrap();
    assert_eq!(
        (turning_point.last_guaranteed, turning_point.ruled_out, review.weak_jump(2)),
        (1, Some(2), None)
    );
}

#[test]
fn a_large_building_gets_the_last_guaranteed_turn_and_the_first_that_the_floor_rules_out() {
    let stuck = ["501,501"; 27].join(";");
    let review = review_of(&format!("level=ep2-a-lot-of-windows&jumps={stuck}"));
    // The level allows 27 turns, and its floor is 17.
    let spare = 27 - review.bounds().guarantee as usize;
    let turning_point = review.main_turning_point().unwrap();
    assert_eq!((turning_point.last_guaranteed, turning_point.ruled_out), (spare, Some(11)));
    assert_eq!(review.win_status(10), Some(WinStatus::Unknown));
    assert!(
        paragraph(&conclusion(&review).text)
            .ends_with("After jump 11, too few turns remain to guarantee a win.")
    );
    assert_eq!(english(&tally(&review).unwrap()), "27 jumps ruled out nothing.");
}

#[test]
fn a_level_is_called_optimal_or_unwinnable_only_where_that_is_proven() {
    for (slug, ending) in [
        ("ep1-tower", "That takes at least 7 jumps, and the level allows 6."),
        ("ep2-a-lot-of-jumps", "within 6 jumps. That is optimal."),
        ("ep2-lesser-jumps", "within 8 jumps. No strategy can guarantee fewer than 7."),
    ] {
        let sentence = english(&level_bounds(JumpBounds::of(Level::official(slug).unwrap())));
        assert!(sentence.ends_with(ending), "{sentence}");
    }
    let large = Level::official("ep2-a-lot-of-windows").unwrap();
    assert!(!JumpBounds::of(large.with_turns(17).unwrap()).is_unwinnable());
    assert!(
        english(&level_bounds(JumpBounds::of(large.with_turns(16).unwrap())))
            .contains("at least 17 jumps")
    );
}

#[test]
fn a_game_without_a_hint_has_nothing_to_judge() {
    let review = review_of("variant=directional&size=9x9&mode=hide");
    assert_eq!(
        (&*paragraph(&conclusion(&review).text), tally(&review)),
        ("No hint has come yet.", None)
    );
}

#[test]
fn a_bot_that_goes_round_in_circles_loses_the_win_when_the_spare_turns_run_out() {
    let review = review_of(&format!("size=5x5&turns=1000&jumps={}", ["4,0;0,0"; 500].join(";")));
    let TurningPoint { last_guaranteed, keeping_jump, .. } = review.main_turning_point().unwrap();
    let replay = review.taken_over_at(last_guaranteed).unwrap();
    assert_eq!(
        (replay.outcome(), replay.jumps()[last_guaranteed]),
        (Some(Outcome::Won), keeping_jump)
    );

    let mut minimax = PlainMinimax::new(Variant::WarmerColder, replay.level().building());
    let (knight, bombs) = &positions(&replay)[last_guaranteed];
    assert!(minimax.wins_by(bombs, *knight, keeping_jump, 1000 - last_guaranteed as u32));
    assert!(last_guaranteed > 990);
}
