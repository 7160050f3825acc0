//! A strategy of your own, beside the built-in `best`: `cargo run --example own_strategy`.

use shadows_of_the_knight::{Hint, Level, Method, Referee, Search, Strategy, Window, sweep};

/// Jumps to the window left whose least helpful hint would leave the fewest windows.
#[derive(Clone)]
struct Greedy;

impl Method for Greedy {
    fn next_jump(&mut self, _hint: Hint, search: &Search) -> Option<Window> {
        let most_left = |to: &Window| {
            let branches = search.split(*to)?;
            branches.iter().map(|(_, after)| after.area().windows()).max()
        };
        search.area().iter().min_by_key(most_left)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Level::official("ep2-more-windows")?;

    let mut referee = Referee::new(level);
    referee.play(&mut Greedy);
    let game = referee.replay();
    let outcome = game.outcome().ok_or("the game is not over")?;
    println!("One game: {} after {} jumps", outcome.name(), game.jumps().len());

    println!(
        "Every bomb of {}, where the lower bound is {}:",
        level.building(),
        level.floor().jumps
    );
    for (name, summary) in
        [("greedy", sweep(level, Greedy)), ("best", Strategy::Best.sweep(level)?)]
    {
        let worst = summary.worst().ok_or("no game was won")?;
        let mean = summary.mean().ok_or("no game was won")?;
        println!("{name:>6}: lost {}, worst {worst}, mean {mean:.2}", summary.lost());
        println!("        bombs by jumps {:?}", summary.histogram());
    }
    Ok(())
}
