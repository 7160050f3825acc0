//! A strategy from outside the crate. Only the public interface is used here.

use proptest::prelude::{prop_assert_eq, proptest};

use knight_core::{Bomb, Hint, Level, Method, Outcome, Referee, Search, Window, sweep};
use knight_oracle::{self as oracle, every_window, level_up_to, seeded};

/// Alternates between the last and the first window left, so each game needs its own clone.
#[derive(Clone, Default)]
struct Zigzag {
    goes_last: bool,
}

impl Method for Zigzag {
    fn next_jump(&mut self, _: Hint, search: &Search) -> Option<Window> {
        self.goes_last = !self.goes_last;
        if self.goes_last { search.area().iter().max() } else { search.area().iter().min() }
    }
}

#[derive(Clone)]
struct Always(Option<Window>);

impl Method for Always {
    fn next_jump(&mut self, _: Hint, _: &Search) -> Option<Window> {
        self.0
    }
}

/// Checks the split of every jump against the oracle, and then plays as [`Zigzag`] does.
#[derive(Clone, Default)]
struct ChecksSplits(Zigzag);

impl Method for ChecksSplits {
    fn next_jump(&mut self, hint: Hint, search: &Search) -> Option<Window> {
        assert!(search.split(Window::new(-1, i32::MAX)).is_none());
        for to in every_window(search.building()) {
            let mut split = Vec::new();
            for (given, after) in search.split(to).unwrap() {
                assert_eq!(after.knight(), to);
                split.extend(after.area().iter().map(|bomb| (bomb, Some(given))));
            }
            split.sort_by_key(|(bomb, _)| *bomb);
            let left = every_window(search.building())
                .filter(|at| search.area().contains(*at) && *at != to);
            let given = |bomb| (bomb, oracle::hint(hint.variant(), search.knight(), to, bomb));
            assert_eq!(split, left.map(given).collect::<Vec<_>>());
        }
        self.0.next_jump(hint, search)
    }
}

#[test]
fn a_method_that_gives_up_jumps_outside_or_stays_loses_each_game() {
    let level = Level::official("ep2-tower").unwrap();
    for (jump, outcome) in [
        (None, Outcome::Silent),
        (Some(Window::new(i32::MIN, i32::MAX)), Outcome::Outside),
        (Some(level.start()), Outcome::OutOfTurns),
    ] {
        let mut referee = Referee::new(level);
        referee.play(&mut Always(jump));
        assert_eq!(referee.replay().outcome(), Some(outcome));
        let summary = sweep(level, Always(jump));
        assert_eq!((summary.lost(), summary.worst(), summary.mean()), (99, None, None));
    }
}

#[test]
fn against_an_unknown_bomb_a_method_waits_for_each_hint() {
    let level = Level::official("ep2-tower").unwrap().with_bomb(Bomb::Unknown).unwrap();
    let mut referee = Referee::new(level);
    let mut method = Zigzag::default();
    referee.play(&mut method);
    referee.tell(Hint::Colder).unwrap();
    referee.play(&mut method);
    assert_eq!(referee.replay().jumps(), [Window::new(0, 99), Window::new(0, 0)]);
    assert_eq!(referee.replay().outcome(), None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_custom_methods_sweep_agrees_with_playing_each_bomb(level in level_up_to(12), turns in 1..12_u32) {
        let level = level.with_turns(turns).unwrap();
        let mut histogram = Vec::new();
        for level in every_window(level.building()).flat_map(|at| level.with_bomb(Bomb::At(at))) {
            let mut referee = Referee::new(level);
            referee.play(&mut Zigzag::default());
            if referee.replay().outcome() == Some(Outcome::Won) {
                let jumps = referee.replay().jumps().len();
                histogram.resize(histogram.len().max(jumps + 1), 0);
                histogram[jumps] += 1;
            }
        }
        let summary = sweep(level, Zigzag::default());
        prop_assert_eq!(summary.histogram(), histogram);
        prop_assert_eq!(summary.bombs(), level.building().windows() - 1);
    }

    #[test]
    fn a_split_has_what_each_hint_would_leave(level in level_up_to(9)) {
        let mut referee = Referee::new(level);
        referee.play(&mut ChecksSplits::default());
        prop_assert_eq!(referee.replay().outcome(), Some(Outcome::Won));
    }
}
