use proptest::prelude::*;

use knight_core::game::OFFICIAL_LEVELS;
use knight_core::{
    Bomb, Building, Hint, HintError, JumpError, Level, LevelError, Outcome, Referee, SizeError,
    Variant, Window,
};
use knight_oracle::known::rows;
use knight_oracle::{self as oracle, bomb_of, every_window, game_up_to, seeded};

fn outcome(slug: &str, jumps: &[(i32, i32)]) -> Option<Outcome> {
    let mut referee = Referee::new(Level::official(slug).unwrap());
    for (x, y) in jumps {
        referee.jump(Window::new(*x, *y)).unwrap();
    }
    referee.replay().outcome()
}

#[test]
fn the_official_levels_are_the_recorded_ones() {
    let recorded = rows(include_str!("../data/official-levels.tsv"));
    assert_eq!(recorded.len(), OFFICIAL_LEVELS.len());
    for (row, official) in recorded.iter().zip(&OFFICIAL_LEVELS) {
        let bomb = if row.cell("evasive") == "yes" { Bomb::Evasive } else { row.level().bomb() };
        assert_eq!((official.slug, official.name), (row.cell("slug"), row.cell("name")));
        assert_eq!(official.level, row.level().with_bomb(bomb).unwrap());
    }
}

#[test]
fn a_jump_onto_the_bomb_wins_on_the_last_turn() {
    let idle = [(0, 1); 5];
    assert_eq!(outcome("ep1-tower", &[&idle[..], &[(0, 36)]].concat()), Some(Outcome::Won));
}

#[test]
fn a_jump_in_place_costs_a_turn() {
    let idle = [(0, 1); 5];
    assert_eq!(outcome("ep1-tower", &idle), None);
    assert_eq!(outcome("ep1-tower", &[&idle[..], &[(0, 35)]].concat()), Some(Outcome::OutOfTurns));
}

#[test]
fn a_jump_outside_loses_however_far_it_goes() {
    for outside in [(1, 0), (0, -1), (0, 100), (i32::MAX, i32::MIN)] {
        assert_eq!(outcome("ep2-tower", &[outside]), Some(Outcome::Outside));
    }
}

#[test]
fn a_finished_game_rejects_jumps() {
    let mut referee = Referee::new(Level::official("ep2-tower").unwrap());
    referee.forfeit();
    assert_eq!(referee.jump(Window::new(0, 97)), Err(JumpError::GameOver));
    assert_eq!((referee.hint(), referee.replay().outcome()), (None, Some(Outcome::Silent)));
}

#[test]
fn levels_that_break_a_rule_are_refused() {
    assert_eq!(Building::new(1, 1), Err(SizeError::OneWindow));
    assert_eq!(Building::new(0, 5), Err(SizeError::Side));
    assert_eq!(Building::new(5, 100_001), Err(SizeError::Side));
    let level = Level::official("ep2-tower").unwrap();
    let outside = Level::new(level.variant(), level.building(), Window::new(1, 0)).unwrap_err();
    assert_eq!(
        outside.to_string(),
        "the start 1,0 is outside the building, where x runs from 0 to 0 and y from 0 to 99"
    );
    assert_eq!(
        level.with_bomb(Bomb::At(level.start())),
        Err(LevelError::BombOnStart(level.start()))
    );
    assert!(matches!(
        level.with_bomb(Bomb::At(Window::new(0, 100))),
        Err(LevelError::BombOutside(..))
    ));
    assert_eq!(level.with_turns(0), Err(LevelError::Turns));
    assert_eq!(level.with_turns(1001), Err(LevelError::Turns));
}

#[test]
fn an_unknown_bomb_accepts_only_consistent_hints() {
    let level = Level::official("ep2-tower").unwrap().with_bomb(Bomb::Unknown).unwrap();
    let mut referee = Referee::new(level);
    assert_eq!(referee.tell(Hint::Warmer), Err(HintError::NotDue));
    referee.jump(Window::new(0, 0)).unwrap();
    assert_eq!(referee.jump(Window::new(0, 1)), Err(JumpError::HintDue));
    referee.tell(Hint::Same).unwrap();
    referee.jump(Window::new(0, 48)).unwrap();
    assert_eq!(referee.tell_found(), Err(HintError::RuledOut(Window::new(0, 48))));
    assert!(matches!(referee.tell(Hint::Colder), Err(HintError::Contradiction { .. })));
    referee.tell(Hint::Warmer).unwrap();
    assert_eq!(referee.replay().bomb(), None);
    referee.jump(Window::new(0, 49)).unwrap();
    referee.tell_found().unwrap();
    assert_eq!(referee.replay().bomb(), Some(Window::new(0, 49)));
}

/// The documented rule, over a plain list of windows.
fn most_evasive(variant: Variant, left: &[Window], from: Window, to: Window) -> Option<Hint> {
    let directional = variant == Variant::Directional;
    let order = if directional { "U UR R DR D DL L UL" } else { "COLDER WARMER SAME" };
    let merit = |hint: &Hint| {
        let part = left.iter().filter(|at| oracle::hint(variant, from, to, **at) == Some(*hint));
        let span = |axis: fn(&Window) -> i32| {
            Some(part.clone().map(axis).max()? - part.clone().map(axis).min()?)
        };
        let longest = span(|at| at.x).max(span(|at| at.y));
        (longest.filter(|_| directional), part.count())
    };
    let hints = order.split(' ').rev().map(|param| param.parse().unwrap());
    hints.filter(|hint| merit(hint).1 > 0).max_by_key(merit)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_fixed_bomb_gives_true_hints((level, jumps) in game_up_to(100_000, 10)) {
        let mut referee = Referee::new(level);
        let mut from = level.start();
        for to in jumps {
            if referee.jump(to).is_ok() {
                prop_assert_eq!(referee.hint(), oracle::hint(level.variant(), from, to, bomb_of(level)));
            }
            from = to;
        }
    }

    #[test]
    fn the_evasive_bomb_follows_its_rule_to_the_last_window((level, jumps) in game_up_to(9, 30)) {
        let variant = level.variant();
        let start = level.start();
        let mut referee = Referee::new(level.with_bomb(Bomb::Evasive).unwrap());
        let mut left: Vec<_> = every_window(level.building()).collect();
        let mut from = start;
        for (turn, to) in [start].into_iter().chain(jumps).enumerate() {
            let expected = most_evasive(variant, &left, from, to);
            if turn > 0 {
                referee.jump(to).unwrap();
            }
            if turn > 0 || variant == Variant::Directional {
                prop_assert_eq!(referee.hint(), expected);
            }
            if expected.is_none() {
                prop_assert_eq!((left, referee.replay().bomb()), (vec![to], Some(to)));
                break;
            }
            left.retain(|window| oracle::hint(variant, from, to, *window) == expected);
            from = to;
        }
    }
}
