//! A brute-force implementation of the rules, which checks every window. Tests compare against it.

pub mod known;
pub mod minimax;

use std::cmp::Ordering;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use knight_core::{Bomb, Building, Hint, Level, Replay, Search, Variant, Window};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn every_window(building: Building) -> impl Iterator<Item = Window> {
    let width = building.width() as i32;
    let height = building.height() as i32;
    (0..width).flat_map(move |x| (0..height).map(move |y| Window::new(x, y)))
}

/// The hint after a jump, or `None` if the jump lands on the bomb.
pub fn hint(variant: Variant, from: Window, to: Window, bomb: Window) -> Option<Hint> {
    use Hint::*;
    let distance = |at: Window| i64::from(at.x - bomb.x).pow(2) + i64::from(at.y - bomb.y).pow(2);
    let pick = |order: Ordering| (order as i32 + 1) as usize;
    // The middle is the bomb's own window, which gives no hint.
    let directions = [[UpLeft, Up, UpRight], [Left, Unknown, Right], [DownLeft, Down, DownRight]];
    (to != bomb).then(|| match variant {
        Variant::Directional => directions[pick(bomb.y.cmp(&to.y))][pick(bomb.x.cmp(&to.x))],
        Variant::WarmerColder => [Warmer, Same, Colder][pick(distance(to).cmp(&distance(from)))],
    })
}

pub fn window_in(building: Building) -> impl Strategy<Value = Window> + Clone {
    let along =
        |side: u32| prop_oneof![6 => 0..side as i32, 1 => Just(0), 1 => Just(side as i32 - 1)];
    (along(building.width()), along(building.height())).prop_map(|(x, y)| Window::new(x, y))
}

/// Levels with a fixed bomb and 1,000 turns, biased toward towers, walls and corners.
pub fn level_up_to(max_side: u32) -> impl Strategy<Value = Level> {
    let side = move || prop_oneof![5 => 1..=max_side, 1 => 1..=3_u32, 1 => Just(max_side)];
    let variant = prop_oneof![1 => Just(Variant::Directional), 3 => Just(Variant::WarmerColder)];
    (side(), side())
        .prop_filter_map("1x1", |(width, height)| Building::new(width, height).ok())
        .prop_flat_map(move |all| (variant.clone(), Just(all), window_in(all), window_in(all)))
        .prop_filter_map("the bomb is on the start", |(variant, building, start, bomb)| {
            let level = Level::new(variant, building, start).unwrap();
            level.with_bomb(Bomb::At(bomb)).ok()?.with_turns(1000).ok()
        })
}

/// A level and up to `max_jumps` jumps anywhere in its building.
pub fn game_up_to(max_side: u32, max_jumps: usize) -> impl Strategy<Value = (Level, Vec<Window>)> {
    level_up_to(max_side).prop_flat_map(move |level| {
        (Just(level), prop::collection::vec(window_in(level.building()), 1..=max_jumps))
    })
}

pub fn bomb_of(level: Level) -> Window {
    let Bomb::At(bomb) = level.bomb() else { panic!("the bomb is not fixed") };
    bomb
}

/// The search and its last hint after `jumps`, or before the one that lands on the bomb.
pub fn position(level: Level, jumps: &[Window]) -> (Search, Hint) {
    let bomb = bomb_of(level);
    let mut search = Search::opening(level);
    let apply_next_hint = |search: &mut Search| {
        let hint = search.hint_from(bomb).unwrap();
        search.apply_hint(hint).unwrap();
        hint
    };
    let mut hint = apply_next_hint(&mut search);
    for &to in jumps.iter().take_while(|to| **to != bomb) {
        search.jump(to);
        hint = apply_next_hint(&mut search);
    }
    (search, hint)
}

/// The windows that agree with the hints of a game's first `turns` turns.
pub fn windows_left(replay: &Replay, turns: usize) -> impl Iterator<Item = Window> {
    let agrees = move |bomb, step: usize| {
        let [from, to] = [step.saturating_sub(1), step].map(|step| replay.knight_at(step));
        let given = replay.hints()[step];
        given == Hint::Unknown || hint(replay.level().variant(), from, to, bomb) == Some(given)
    };
    every_window(replay.level().building())
        .filter(move |bomb| (0..turns).all(|step| agrees(*bomb, step)))
}
