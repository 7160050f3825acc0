//! Hunting for the bomb that beats a bot. Built-in strategies stand in for bots.

use std::collections::HashSet;

use knight_core::strategy::play;
use knight_core::{Bomb, Level, Outcome, Strategy, Window};
use knight_english::{english, paragraph};
use knight_judge::diagnosis::{Bot, Game};
use knight_judge::wording::{judge, run as wording};
use knight_judge::{Activity, Hunt, Mistake, Trial, Verdict};
use knight_oracle::every_window;

fn official(slug: &str) -> Level {
    Level::official(slug).unwrap()
}

fn printing(level: Level, jumps: &[Window]) -> Verdict {
    let mut trial = Trial::new(level);
    for Window { x, y } in jumps {
        trial.next_turn();
        trial.print(&format!("{x} {y}\n"));
    }
    trial.stop(Mistake::Late(150, Activity::Busy));
    trial.verdict()
}

fn playing(strategy: Strategy) -> impl Fn(Level) -> Verdict {
    move |level| printing(level, play(level, strategy).unwrap().jumps())
}

fn excuse(hunt: &Hunt) -> Option<String> {
    judge::excuse(hunt.simplest_loss().unwrap()).as_ref().map(english)
}

fn finished(mut hunt: Hunt, mut bot: impl FnMut(Level) -> Verdict) -> Hunt {
    while let Some(level) = hunt.next_level() {
        hunt.record(bot(level));
    }
    hunt
}

#[test]
fn gangrene_passes_the_15x15_test_and_misses_7_of_its_224_bombs() {
    let level = official("ep2-lesser-jumps");
    assert!(playing(Strategy::Gangrene)(level).is_won());

    let hunt = finished(Hunt::new(level), playing(Strategy::Gangrene));
    assert_eq!(
        paragraph(&wording::hunt(&hunt)),
        "Won against 217 of 224 bombs (96.8%). That is every bomb in the building."
    );
    let is_lost = |bomb: &Bomb| {
        let replay = level.with_bomb(*bomb).map(|level| play(level, Strategy::Gangrene).unwrap());
        replay.is_ok_and(|replay| replay.outcome() != Some(Outcome::Won))
    };
    let lost: HashSet<_> = every_window(level.building()).map(Bomb::At).filter(is_lost).collect();
    assert_eq!(hunt.lost().iter().copied().collect::<HashSet<_>>(), lost);
    assert_eq!(excuse(&hunt), None);
}

#[test]
fn a_large_building_gets_the_same_sample_each_time_with_its_corners_walls_and_evasive_bomb() {
    let tried = || {
        let mut bombs = Vec::new();
        let hunt = finished(Hunt::new(official("ep1-not-there")), |level| {
            bombs.push(level.bomb());
            playing(Strategy::Bisect)(level)
        });
        assert!(
            paragraph(&wording::hunt(&hunt))
                .contains("(100%). That is a sample of the 99,980,000 bombs")
        );
        bombs
    };
    let bombs = tried();
    assert_eq!(bombs, tried());
    assert_eq!(bombs.iter().collect::<HashSet<_>>().len(), 500);
    assert!(bombs.contains(&Bomb::Evasive));
    for (x, y) in [(0, 0), (0, 9998), (9998, 0), (9998, 9998)] {
        assert!(bombs.contains(&Bomb::At(Window::new(x, y))));
    }
    let on_left_wall = |bomb: &&Bomb| matches!(bomb, Bomb::At(Window { x: 0, y: 1..9998 }));
    assert!(bombs.iter().filter(on_left_wall).count() >= 10);
}

#[test]
fn a_hunt_of_any_length_plays_that_many_games() {
    for games in [1, 2, 5, 30, 31] {
        let hunt = Hunt::of_at_most(official("ep1-a-lot-of-jumps"), games);
        let hunt = finished(hunt, playing(Strategy::Bisect));
        assert_eq!((hunt.won(), hunt.is_sampled()), (games as usize, games < 31));
    }
}

#[test]
fn running_out_of_turns_is_excused_where_nothing_always_wins_but_a_mistake_is_not() {
    let tower = official("ep1-tower");
    let hunt = finished(Hunt::new(tower), playing(Strategy::Bisect));
    // Six jumps reach 63 of the 78 windows below the start, and one window is above it.
    assert_eq!((hunt.won(), hunt.played()), (64, 79));
    assert!(excuse(&hunt).unwrap().contains("at least 7 jumps, and the level allows 6"));
    assert_eq!(
        Bot::of_one_game(Game::of_bot(hunt.simplest_loss().unwrap())).main_diagnosis(),
        None
    );

    let last = Bomb::At(Window::new(0, 79));
    let hunt = finished(Hunt::new(tower), |level| match level.bomb() {
        bomb if bomb == last => printing(level, &[Window::new(0, 80)]),
        _ => playing(Strategy::Bisect)(level),
    });
    assert_eq!(hunt.simplest_loss().unwrap().replay.level().bomb(), last);
    assert_eq!(excuse(&hunt), None);
}

#[test]
fn a_hopeless_level_does_not_excuse_a_bot_that_does_worse_than_best() {
    let creeping = |level| printing(level, &[2, 3, 4, 5, 6, 7].map(|y| Window::new(0, y)));
    let tower = official("ep1-tower");
    let loss = creeping(tower);
    assert_eq!(loss.excuse(), None);
    assert!(
        paragraph(&judge::message(&loss))
            .ends_with("at most 7 jumps, and this game was heading for 13 or more.")
    );

    let hunt = finished(Hunt::new(tower), |level| match level.bomb() {
        Bomb::At(Window { y: 79, .. }) => creeping(level),
        _ => playing(Strategy::Bisect)(level),
    });
    assert_eq!(excuse(&hunt), None);
}

#[test]
fn a_timeout_is_not_the_simplest_loss_while_there_is_another() {
    let hunt = finished(Hunt::new(official("ep2-lesser-jumps")), |level| match level.bomb() {
        Bomb::At(Window { x: 0, y: 0 }) => printing(level, &[]),
        _ => playing(Strategy::Gangrene)(level),
    });
    assert_eq!((hunt.lost().len(), &hunt.simplest_loss().unwrap().mistake), (8, &None));
}

#[test]
fn one_win_in_thousands_is_not_called_none() {
    let level = official("ep2-more-windows");
    let jumps = [Window::new(0, 0), Window::new(-1, 0)];
    let hunt = finished(Hunt::new(level), |level| printing(level, &jumps));
    assert!(paragraph(&wording::hunt(&hunt)).starts_with("Won against 1 of 2,499 bombs (<0.1%)"));
}

#[test]
fn a_bot_that_keeps_hanging_ends_the_hunt_early() {
    let hunt = finished(Hunt::new(official("ep2-more-windows")), |level| printing(level, &[]));
    assert_eq!(hunt.played(), 3);
    assert!(paragraph(&wording::hunt(&hunt)).contains("is not complete. The bot hung"));
}

#[test]
fn the_figures_of_best_are_those_of_its_games_against_the_bombs_played_so_far() {
    for (games, played) in [(1, 1), (30, 30), (30, 7), (224, 224), (2500, 100)] {
        let mut hunt = Hunt::of_at_most(official("ep2-lesser-jumps"), games);
        for _ in 0..played {
            hunt.record(playing(Strategy::Best)(hunt.next_level().unwrap()));
        }
        assert_eq!(hunt.summary().bombs(), played);
        assert_eq!(*hunt.summary(), hunt.summary_of_best());
    }
}

#[test]
fn the_figures_say_when_they_leave_lost_games_out() {
    let level = official("ep2-lesser-jumps");
    let hunt = finished(Hunt::new(level), playing(Strategy::Gangrene));
    assert_eq!(*hunt.summary(), Strategy::Gangrene.sweep(level).unwrap());
    let said = paragraph(&wording::figures(hunt.summary(), &hunt.summary_of_best()));
    let (bot, best) = said.split_once(". Against the same bombs, the best strategy took").unwrap();
    assert!(bot.starts_with("The bot took at worst 12 jumps and ") && bot.ends_with("that it won"));
    assert!(best.ends_with("on average."), "{best}");
}
