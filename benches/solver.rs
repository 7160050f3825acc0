//! The time and memory of `best` and of the sweep, on one core: `cargo bench --bench solver`.

use divan::{AllocProfiler, Bencher};
use shadows_of_the_knight::{
    Bomb, Building, Hint, Level, Referee, Solver, Strategy, Summary, Variant, Window,
};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// Reads `50x50 from 17,29`.
fn level(text: &str) -> Level {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok());
    let [width, height, x, y] = numbers.collect::<Vec<u32>>()[..] else { panic!("{text}") };
    let building = Building::new(width, height).unwrap();
    Level::new(Variant::WarmerColder, building, Window::new(x as i32, y as i32)).unwrap()
}

fn solver(level: Level) -> Solver {
    Solver::new(level.variant(), level.building(), level.start(), Strategy::Best).unwrap()
}

/// The first move is the slowest. The first two levels are among the worst for the exact search and
/// for the planner.
#[divan::bench(args = ["2x50 from 0,2", "103x97 from 48,49", "50x50 from 17,29", "8000x8000 from 3200,2100"], sample_count = 20)]
fn first_move(bencher: Bencher, text: &str) {
    let level = level(text);
    bencher.bench(|| solver(level).next_move(Hint::Unknown));
}

/// The solver alone, on the hints of a game against the bomb at 0,1.
#[divan::bench(args = ["8000x8000 from 3200,2100", "80000x80000 from 32000,21000"])]
fn whole_game(bencher: Bencher, text: &str) {
    let level = level(text).with_bomb(Bomb::At(Window::new(0, 1))).unwrap();
    let mut referee = Referee::new(level);
    let mut player = solver(level);
    while let Some(hint) = referee.hint() {
        referee.jump(player.next_move(hint).unwrap()).unwrap();
    }
    bencher.bench(|| {
        let mut solver = solver(level);
        for hint in referee.replay().hints() {
            divan::black_box(solver.next_move(*hint)).unwrap();
        }
    });
}

#[divan::bench(args = ["1000x1000 from 501,501"], sample_count = 5)]
fn sweep(text: &str) -> Summary {
    Strategy::Best.sweep(level(text)).unwrap()
}
