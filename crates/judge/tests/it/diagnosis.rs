//! Why a game was lost.

use fastrand::Rng;
use proptest::prelude::{prop_assert_eq, proptest};

use super::faulty_bots::{FAMILIES, Family, Halver, SOUND, halver, mirror, play};
use knight_core::game::OFFICIAL_LEVELS;
use knight_core::sweep::JumpBounds;
use knight_core::{Bomb, Building, Level, Outcome, Replay, Strategy, Window, strategy};
use knight_judge::review::{Cause, Diagnosis, Evidence, Finding};
use knight_judge::wording::diagnosis::{note, section, sentence};
use knight_oracle::{every_window, game_up_to, hint, seeded};
use knight_session::playback::{Game, Setup};

fn official(slug: &str) -> Level {
    Level::official(slug).unwrap()
}

fn diagnose(link: &str) -> Option<Diagnosis> {
    let opened = knight_session::text::Params::from_link(link).unwrap().open();
    assert_eq!(opened.errors, []);
    Diagnosis::of(opened.game.replay())
}

fn recorded(level: Level, jumps: &[Window]) -> Game {
    Game::new(Setup { jumps: Some(jumps.to_vec()), ..Setup::new(level) })
}

/// The games that a family loses, out of `games` in each official building that can be won. Half
/// have the official start and turns, and half any start and at most three turns to spare.
fn losses(family: &Family, games: usize) -> Vec<Replay> {
    let mut rng = Rng::with_seed(7);
    let levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
    let levels = levels
        .filter(|level| level.variant() == family.variant && level.floor().jumps <= level.turns());
    let game = |(official, number): (Level, usize)| {
        let building = official.building();
        let mut level = official;
        if number % 2 == 1 {
            level = Level::new(family.variant, building, any_window(building, &mut rng)).unwrap();
            level = level.with_turns(JumpBounds::of(level).guarantee + rng.u32(0..4)).unwrap();
        }
        let bomb =
            if number < 2 { Bomb::Evasive } else { Bomb::At(any_window(building, &mut rng)) };
        let level = level.with_bomb(bomb).ok()?;
        Some(play(level, (family.make)(level, &mut rng)))
    };
    let all = levels.flat_map(|level| (0..games).map(move |number| (level, number)));
    all.filter_map(game).filter(|replay| replay.outcome() != Some(Outcome::Won)).collect()
}

/// A third of its coordinates are on a wall.
fn any_window(building: Building, rng: &mut Rng) -> Window {
    let [x, y] = [building.width(), building.height()].map(|side| match rng.u8(0..6) {
        0 => 0,
        1 => side as i32 - 1,
        _ => rng.i32(0..side as i32),
    });
    Window::new(x, y)
}

/// Whether the last three jumps all go where the knight has been before.
fn ends_in_a_cycle(replay: &Replay) -> bool {
    let jumps = replay.jumps();
    jumps.iter().rev().take(3).all(|to| jumps.iter().filter(|other| *other == to).count() > 1)
}

/// Prints how each family's losses are diagnosed, and checks that few get a wrong cause.
fn check_families(games: usize, cause_of: impl Fn(&Replay) -> Option<Cause>) {
    println!("| Family | Variant | Cause | Losses | Right | None | Its cycle | Wrong |");
    for family in FAMILIES {
        let losses = losses(family, games);
        let [mut right, mut none, mut its_cycle, mut wrong] = [0; 4];
        for replay in &losses {
            match cause_of(replay) {
                None => none += 1,
                cause if cause == family.cause => right += 1,
                Some(Cause::Cycle) if ends_in_a_cycle(replay) => its_cycle += 1,
                Some(_) => wrong += 1,
            }
        }
        let Family { name, variant, cause, .. } = family;
        let all = losses.len();
        let cause = cause.map_or("none", Cause::name);
        println!(
            "| {name} | {variant} | {cause} | {all} | {right} | {none} | {its_cycle} | {wrong} |"
        );
        assert!(all >= games, "{name} loses too seldom to tell");
        assert!(wrong <= 1 + all / 20, "{name}: {wrong} of {all} are wrong");
        assert!(family.cause.is_none() || 2 * right > all, "{name}: {right} of {all} are right");
    }
}

#[test]
fn each_family_of_bots_mostly_shows_its_own_fault_and_seldom_another() {
    check_families(12, |replay| Some(Evidence::find(replay)?.cause));
}

#[test]
#[ignore = "slow: docs/diagnosis.md says how to run it"]
fn figures_for_each_family() {
    check_families(60, |replay| Diagnosis::of(replay).unwrap().cause());
}

#[test]
fn a_sound_strategy_is_given_no_cause_when_the_turns_are_too_few() {
    let tower = official("ep1-tower");
    let bombs = every_window(tower.building()).filter_map(|at| tower.with_bomb(Bomb::At(at)).ok());
    let lost: Vec<_> =
        bombs.filter_map(|level| Diagnosis::of(&play(level, halver(level, SOUND)))).collect();
    // Six jumps reach 63 of the 78 windows below the start.
    assert_eq!(lost.len(), 78 - 63);
    assert!(lost.iter().all(|loss| loss.finding == Finding::Unwinnable { floor: 7 }));
    assert!(lost.iter().all(|loss| !sentence(loss).contains("more turns")));

    for slug in ["ep2-tower", "ep2-lesser-jumps", "ep2-more-windows", "ep2-so-many-windows"] {
        let level = official(slug).with_bomb(Bomb::Evasive).unwrap();
        let needed = strategy::play(level, Strategy::Best).unwrap().jumps().len() as u32;
        let replay = strategy::play(level.with_turns(needed - 1).unwrap(), Strategy::Best).unwrap();
        assert_eq!(Diagnosis::of(&replay).unwrap().cause(), None, "{slug}");
    }
}

#[test]
fn a_clamped_mirror_is_blamed_from_its_first_wasted_jump_and_not_its_last() {
    let level = official("ep2-so-many-windows");
    let replay = play(level, mirror(level, true));
    let diagnosis = Diagnosis::of(&replay).unwrap();
    assert_eq!(diagnosis.finding, Finding::Cause { cause: Cause::Wall, jumps: 13 });
    assert!(diagnosis.step < 5 && replay.jumps()[diagnosis.step - 1].x == 0);
    assert!(sentence(&diagnosis).contains("wasted 13 jumps against a wall"));
    assert_eq!(
        (section(diagnosis.cause(), level.variant()), note(&diagnosis)),
        (Some("mirror"), None)
    );
}

#[test]
fn a_bot_that_keeps_its_own_row_is_off_centre_even_when_it_ends_up_stuck() {
    let how = Halver { past: [0, 0], round: 1, ..SOUND };
    let top_row = official("ep1-lesser-jumps").with_bomb(Bomb::At(Window::new(30, 0))).unwrap();
    for level in [official("ep1-evasive"), top_row] {
        let replay = play(level, halver(level, how));
        let diagnosis = Diagnosis::of(&replay).unwrap();
        assert_eq!(
            (diagnosis.cause(), section(diagnosis.cause(), level.variant())),
            (Some(Cause::OffCentre), Some("limits"))
        );
        assert_ne!(diagnosis.better, Some(replay.jumps()[diagnosis.step - 1]));
    }
}

#[test]
fn a_cycle_is_blamed_from_the_jump_at_which_it_began() {
    let jumps = ["39,30;20,59"; 16].join(";");
    let diagnosis = diagnose(&format!("level=ep1-lesser-jumps&jumps={jumps}")).unwrap();
    assert_eq!((diagnosis.cause(), diagnosis.step), (Some(Cause::Cycle), 3));

    let diagnosis = diagnose("level=ep1-a-lot-of-jumps&turns=5&jumps=3,6;0,0;0,0;0,0;0,0").unwrap();
    assert_eq!((diagnosis.cause(), diagnosis.step), (Some(Cause::Cycle), 2));
    assert!(sentence(&diagnosis).contains("only 3,7 is left"));
}

#[test]
fn a_jump_that_luck_made_good_is_not_blamed() {
    let link = "size=7x6&start=3,3&bomb=2,2&turns=5&mode=play&jumps=3,0;1,4;5,1;3,0;5,0";
    let diagnosis = diagnose(link).unwrap();
    assert_eq!((diagnosis.cause(), diagnosis.better), (None, Some(Window::new(2, 2))));
    assert_eq!(sentence(&diagnosis), "Jump 5 lost the game: only 2,2 was left, so go there.");
}

#[test]
fn a_loss_with_no_cause_still_names_its_jump_and_other_games_have_no_diagnosis() {
    let level = "size=5x5&start=0,0&bomb=4,4";
    let outside = diagnose(&format!("{level}&jumps=2,2;-7,2147483647")).unwrap();
    assert_eq!((outside.finding, outside.step), (Finding::Outside, 2));
    assert_eq!(diagnose(&format!("{level}&jumps=2,2")), None);
    assert_eq!(diagnose(&format!("{level}&jumps=4,4")), None);
}

#[test]
fn a_jump_past_a_mirror_image_that_is_inside_is_not_called_a_mirror() {
    let diagnosis = diagnose("size=100x100&start=0,0&bomb=50,50&jumps=123,0").unwrap();
    assert_eq!(diagnosis.finding, Finding::Outside);
}

#[test]
fn a_person_who_edges_along_a_line_is_not_taken_for_a_bot() {
    let (_, level) = knight_core::game::LADDER[4];
    let jumps = [10, 14, 17, 18, 19].map(|x| Window::new(x, 0));
    let said = sentence(&Diagnosis::of(recorded(level, &jumps).replay()).unwrap());
    assert!(!said.contains("bot"), "{said}");
}

#[test]
fn every_count_and_every_better_jump_that_is_named_is_true_of_the_game() {
    for replay in FAMILIES
        .iter()
        .flat_map(|family| losses(family, 2))
        .filter(|replay| replay.level().building().windows() <= 2500)
    {
        let Diagnosis { finding, step, better, .. } = Diagnosis::of(&replay).unwrap();
        if let Finding::Cause { jumps, .. } = finding {
            assert!((1..=replay.jumps().len() + 1 - step).contains(&jumps), "{replay:?}");
        }
        assert!(better.is_none_or(
            |to| replay.level().building().contains(to) && to != replay.jumps()[step - 1]
        ));
    }
}

#[test]
fn a_mirror_that_sticks_at_the_centre_is_told_why() {
    let diagnosis =
        diagnose("size=41x1&start=20&bomb=3&turns=9&jumps=20;20;20;20;20;20;20;20;20").unwrap();
    assert!(sentence(&diagnosis).contains("the centre's mirror image is itself"));
}

#[test]
fn each_cause_has_a_section_of_the_tutorial() {
    let tutorial = include_str!("../../../../tutorial.html");
    for family in FAMILIES {
        let Some(cause) = family.cause else { continue };
        let id = section(Some(cause), family.variant).unwrap();
        assert!(tutorial.contains(&format!("<section id=\"{id}\">")), "{id}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_fixed_bomb_gives_the_evasive_bombs_hints_and_the_same_diagnosis((level, jumps) in game_up_to(9, 6)) {
        let level = level.with_bomb(Bomb::Evasive).unwrap().with_turns(jumps.len() as u32).unwrap();
        let evasive = recorded(level, &jumps);
        let Some(diagnosis) = Diagnosis::of(evasive.replay()) else { return Ok(()) };
        let Some(bomb) = diagnosis.fixed_bomb else {
            prop_assert_eq!(diagnosis.cause(), Some(Cause::WrongVariant));
            return Ok(());
        };
        for (step, to) in jumps.iter().enumerate() {
            let given = hint(level.variant(), evasive.replay().knight_at(step), *to, bomb);
            prop_assert_eq!(given, Some(evasive.replay().hints()[step + 1]));
        }
        proptest::prop_assume!(!matches!(diagnosis.finding, Finding::Unwinnable { .. }));
        // The level differs only in its bomb, of which a diagnosis must know nothing.
        let fixed = Diagnosis::of(recorded(level.with_bomb(Bomb::At(bomb)).unwrap(), &jumps).replay()).unwrap();
        prop_assert_eq!((sentence(&fixed), fixed.better, note(&fixed)), (sentence(&diagnosis), diagnosis.better, None));
    }
}
