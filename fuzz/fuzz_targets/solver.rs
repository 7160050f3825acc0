//! Any hints, contradictory ones too, in buildings up to the largest: no panic, overflow or hang.

#![no_main]

use knight_core::{Building, Hint, Solver, Strategy, Variant, Window};

libfuzzer_sys::fuzz_target!(|input: (u32, u32, u32, u32, u8, &[u8])| {
    let (width, height, x, y, choice, hints) = input;
    let side = |any: u32| Building::MAX_SIDE - any % Building::MAX_SIDE;
    let Ok(building) = Building::new(side(width), side(height)) else { return };
    let start = Window::new((x % side(width)) as i32, (y % side(height)) as i32);
    let strategy = Strategy::ALL[usize::from(choice) % Strategy::ALL.len()];
    for &variant in Variant::ALL {
        let Ok(mut solver) = Solver::new(variant, building, start, strategy) else { continue };
        for hint in hints {
            if let Ok(to) = solver.next_move(Hint::ALL[usize::from(*hint) % Hint::ALL.len()]) {
                let may_leave = matches!(strategy, Strategy::Kennedy | Strategy::Gangrene);
                assert!(may_leave || building.contains(to));
            }
            assert!(solver.search_area().windows() > 0);
        }
    }
});
