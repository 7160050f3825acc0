//! The core as wasm, where `usize` has 32 bits. `cargo test-wasm` runs this in Node.

#![cfg(target_arch = "wasm32")]

mod known;

use known::rows;
use shadows_of_the_knight::internal::{OFFICIAL_LEVELS, play};
use shadows_of_the_knight::{Building, Level, Outcome, Referee, Strategy, Variant, Window};
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn the_published_programs_are_repeated() {
    for (strategy, table) in [
        (Strategy::Kennedy, include_str!("data/kennedy-games.tsv")),
        (Strategy::Gangrene, include_str!("data/gangrene-games.tsv")),
    ] {
        for row in rows(table) {
            assert_eq!(play(row.level(), strategy).unwrap().jumps(), row.jumps());
        }
    }
}

#[wasm_bindgen_test]
fn best_wins_every_official_level() {
    for official in OFFICIAL_LEVELS {
        assert_eq!(play(official.level, Strategy::Best).unwrap().outcome(), Some(Outcome::Won));
    }
}

#[wasm_bindgen_test]
fn ten_billion_windows_are_counted_and_searched() {
    let building = Building::new(100_000, 100_000).unwrap();
    let level = Level::new(Variant::WarmerColder, building, Window::new(0, 0)).unwrap();
    assert_eq!(Referee::new(level).search_area().windows(), 9_999_999_999);
    for strategy in [Strategy::Mirror, Strategy::Centroid, Strategy::Polygon, Strategy::Best] {
        let replay = play(level.with_turns(1000).unwrap(), strategy).unwrap();
        assert_eq!(replay.outcome(), Some(Outcome::Won));
    }
}
