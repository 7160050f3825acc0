use fastrand::Rng;

use knight_core::game::{Idea, LADDER};
use knight_core::strategy::play;
use knight_core::{Bomb, Level, Outcome, Referee, Strategy, Window};
use knight_oracle::{self as oracle, every_window};

/// Whether jumps to lit windows, drawn at random, win the level.
fn wins_at_random(level: Level, random: &mut Rng) -> bool {
    let mut referee = Referee::new(level);
    let mut lit: Vec<Window> = every_window(level.building()).collect();
    let (mut from, mut knight) = (level.start(), level.start());
    while let Some(hint) = referee.hint() {
        let is_informative = hint != knight_core::Hint::Unknown;
        lit.retain(|&window| {
            let given = oracle::hint(level.variant(), from, knight, window);
            given.is_some_and(|given| !is_informative || given == hint)
        });
        (from, knight) = (knight, lit[random.usize(..lit.len())]);
        referee.jump(knight).unwrap();
    }
    referee.replay().outcome() == Some(Outcome::Won)
}

#[test]
fn best_wins_each_level_wherever_the_bomb_is() {
    for (idea, level) in LADDER {
        let summary = Strategy::Best.sweep(level).unwrap();
        assert_eq!(
            (summary.bombs(), summary.lost()),
            (level.building().windows() - 1, 0),
            "{idea:?}"
        );
        assert_eq!(play(level, Strategy::Best).unwrap().outcome(), Some(Outcome::Won), "{idea:?}");
    }
}

#[test]
fn after_the_first_level_random_lit_jumps_win_less_than_a_third_of_the_time() {
    let mut random = Rng::with_seed(7);
    for (idea, level) in LADDER {
        let games = if level.building().windows() > 10_000 { 30 } else { 2000 };
        let wins = (0..games).filter(|_| wins_at_random(level, &mut random)).count();
        let par = play(level, Strategy::Best).unwrap().jumps().len();
        println!("{}: par {par}, and {wins} wins in {games}", idea.slug());
        assert!(idea == Idea::Halving || 3 * wins < games, "{idea:?}: {wins} of {games}");
    }
}

#[test]
fn ladder_slugs_are_stable_storage_keys() {
    let slugs = LADDER.map(|(idea, _)| idea.slug()).join(" ");
    assert_eq!(
        slugs,
        "halving two-axes warmer-colder mirror wall same-distance columns-and-rows slanted-cut city-block skyline"
    );
}

#[test]
fn a_level_with_another_bomb_or_other_turns_is_not_on_the_ladder() {
    for (idea, level) in LADDER {
        assert_eq!(Idea::of(level.with_bomb(Bomb::At(Window::new(1, 0))).unwrap()), None);
        assert_eq!(Idea::of(level), Some(idea));
        assert_eq!(Idea::of(level.with_turns(level.turns() + 1).unwrap()), None);
    }
}
