//! The core as wasm, where `usize` has 32 bits. `cargo test-wasm` runs this in Node.

#![cfg(target_arch = "wasm32")]

mod known;

use known::rows;
use shadows_of_the_knight::{
    Bomb, Building, Level, Outcome, Referee, Replay, Solver, Strategy, Variant, Window,
};
use wasm_bindgen_test::wasm_bindgen_test;

fn play(level: Level, strategy: Strategy) -> Replay {
    let mut referee = Referee::new(level);
    let mut solver =
        Solver::new(level.variant(), level.building(), level.start(), strategy).unwrap();
    while let Some(hint) = referee.hint() {
        match solver.next_move(hint) {
            Ok(to) => referee.jump(to).unwrap(),
            Err(_) => referee.forfeit(),
        }
    }
    referee.replay().clone()
}

#[wasm_bindgen_test]
fn the_published_programs_are_repeated() {
    for (strategy, table) in [
        (Strategy::Kennedy, include_str!("data/kennedy-games.tsv")),
        (Strategy::Gangrene, include_str!("data/gangrene-games.tsv")),
    ] {
        for row in rows(table) {
            assert_eq!(play(row.level(), strategy).jumps(), row.jumps());
        }
    }
}

#[wasm_bindgen_test]
fn best_wins_every_official_level() {
    for row in rows(include_str!("data/official-levels.tsv")) {
        let level = Level::official(row.cell("slug")).unwrap();
        assert_eq!(play(level, Strategy::Best).outcome(), Some(Outcome::Won));
    }
}

#[wasm_bindgen_test]
fn ten_billion_windows_are_counted_and_searched() {
    let building = Building::new(100_000, 100_000).unwrap();
    let level = Level::new(Variant::WarmerColder, building, Window::new(0, 0)).unwrap();
    assert_eq!(Referee::new(level).search_area().windows(), 9_999_999_999);
    for strategy in [Strategy::Mirror, Strategy::Centroid, Strategy::Polygon, Strategy::Best] {
        let replay = play(level.with_turns(1000).unwrap(), strategy);
        assert_eq!(replay.outcome(), Some(Outcome::Won));
    }
}
