use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use knight_core::{Building, Hint, Solver, SolverError, Strategy, Variant, Window};
use knight_oracle::{level_up_to, seeded};

fn solver(variant: Variant, width: u32, height: u32, strategy: Strategy) -> Solver {
    Solver::new(variant, Building::new(width, height).unwrap(), Window::new(0, 0), strategy)
        .unwrap()
}

#[test]
fn the_window_jumped_to_stays_in_the_area_until_the_next_hint() {
    let mut solver = solver(Variant::Directional, 1, 8, Strategy::Bisect);
    assert_eq!(solver.search_area().windows(), 7);
    let landed = solver.next_move(Hint::Down).unwrap();
    assert!(solver.search_area().contains(landed));
    solver.next_move(Hint::Down).unwrap();
    assert_eq!(solver.search_area().outline(), [Window::new(0, 5), Window::new(0, 7)]);
}

#[test]
fn a_rejected_hint_reports_the_cause() {
    let mut solver = solver(Variant::WarmerColder, 1, 2, Strategy::Best);
    let mut error_for = |hint| solver.next_move(hint).map_err(|error| error.to_string()).err();
    assert_eq!(
        error_for(Hint::Up).unwrap(),
        "U is a directional hint, but this game is warmer-colder"
    );
    assert!(error_for(Hint::Same).unwrap().contains("the first hint is UNKNOWN"));
    assert_eq!(error_for(Hint::Unknown), None);
    assert!(error_for(Hint::Unknown).unwrap().contains("only the first hint"));
    assert!(error_for(Hint::Colder).unwrap().starts_with("COLDER contradicts the earlier hints"));
    assert!(
        "warmr".parse::<Hint>().unwrap_err().to_string().starts_with("\"warmr\" is not a hint")
    );
}

#[test]
fn a_strategy_of_the_other_variant_is_refused() {
    let building = Building::new(5, 5).unwrap();
    let refused = Solver::new(Variant::Directional, building, Window::new(0, 0), Strategy::Mirror);
    assert_eq!(refused.unwrap_err().to_string(), "mirror does not play the directional variant");
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Most of these hints are rejected. A clone that never receives those must make the same
    /// jumps.
    #[test]
    fn rejected_hints_leave_the_solver_unchanged(
        level in level_up_to(100_000),
        hints in prop::collection::vec(prop::sample::select(Hint::ALL), 300),
    ) {
        for &strategy in Strategy::ALL {
            let Ok(mut solver) = Solver::new(level.variant(), level.building(), level.start(), strategy) else { continue };
            let mut twin = solver.clone();
            for &hint in &hints {
                match solver.next_move(hint) {
                    Ok(to) => prop_assert_eq!(twin.next_move(hint), Ok(to)),
                    Err(SolverError::Lost(_)) => {
                        prop_assert!(matches!(strategy, Strategy::Kennedy | Strategy::Gangrene));
                        break;
                    }
                    Err(_) => {}
                }
                prop_assert_eq!(solver.search_area().windows(), twin.search_area().windows());
            }
        }
    }
}
