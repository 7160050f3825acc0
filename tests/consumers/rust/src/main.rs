//! It follows the user docs. If this has to change, so has somebody's program.

use std::error::Error;

use shadows_of_the_knight::{
    Bomb, Building, Hint, Level, Outcome, Referee, Replay, SearchArea, Solver, SolverError,
    Strategy, Variant, Window,
};

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let (building, bomb) = (Building::new(40, 60)?, Window::new(38, 38));
    for &variant in Variant::ALL {
        let level = Level::new(variant, building, Window { x: 6, y: 6 })?;
        let replay = play(level.with_bomb(Bomb::At(bomb))?.with_turns(13)?, "best".parse()?)?;
        assert_eq!((replay.outcome(), replay.bomb()), (Some(Outcome::Won), Some(bomb)));
        assert_eq!(replay.jumps().last(), Some(&bomb));
        assert_eq!(replay.hints()[0].variant(), variant);
    }

    let mut solver =
        Solver::new(Variant::Directional, building, Window::new(6, 6), Strategy::Bisect)?;
    assert_eq!(solver.next_move("dr".parse()?)?, Window::new(23, 33));
    assert!(matches!(solver.next_move(Hint::Warmer), Err(SolverError::Hint(_))));
    let area: &SearchArea = solver.search_area();
    assert_eq!((area.windows(), area.outline().len(), area.contains(bomb)), (33 * 53, 4, true));

    let replay = play(Level::official("ep2-so-many-windows")?, Strategy::default())?;
    println!("{}", replay.outcome().map_or("unfinished", Outcome::name));
    Ok(())
}

fn play(level: Level, strategy: Strategy) -> Result<Replay, Box<dyn Error + Send + Sync>> {
    let mut referee = Referee::new(level);
    let mut solver = Solver::new(level.variant(), level.building(), level.start(), strategy)?;
    while let Some(hint) = referee.hint() {
        referee.jump(solver.next_move(hint)?)?;
    }
    Ok(referee.replay().clone())
}
