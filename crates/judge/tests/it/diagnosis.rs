//! Why one game was lost, judged from its jumps alone.

use fastrand::Rng;
use proptest::prelude::{any, prop_assert_eq, proptest};

use super::claims;
use super::faulty_bots::{FAMILIES, SOUND, halver, mirror, play};
use knight_core::game::LADDER;
use knight_core::{Bomb, Level, Replay, Strategy, Window, strategy};
use knight_english::paragraph;
use knight_judge::diagnosis::{Bot, Cause, Diagnosis, Finding, Game, lost_guarantee};
use knight_judge::lesson::Lesson;
use knight_judge::report::DiagnosisReport;
use knight_judge::wording::diagnosis::evasive_note;
use knight_oracle::{every_window, game_up_to, hint, level_up_to, seeded};
use knight_session::playback::{self, Setup};
use knight_session::text::Params;

fn official(slug: &str) -> Level {
    Level::official(slug).unwrap()
}

fn linked(link: &str) -> Replay {
    let opened = Params::from_link(link).unwrap().open();
    assert_eq!(opened.errors, []);
    opened.game.replay().clone()
}

fn recorded(level: Level, jumps: &[Window]) -> Replay {
    playback::Game::new(Setup { jumps: Some(jumps.to_vec()), ..Setup::new(level) }).replay().clone()
}

/// As a program's game, with every claim checked.
fn diagnose(replay: &Replay) -> Option<Diagnosis> {
    let bot = Bot::of_one_game(Game::new(replay, []));
    bot.diagnose(&bot.games[0]).inspect(|found| claims::check(found, &bot.games[0]))
}

fn report(replay: &Replay) -> DiagnosisReport {
    DiagnosisReport::new(&diagnose(replay).unwrap(), &Game::new(replay, []))
}

fn said_to_a_person(replay: &Replay) -> String {
    let game = Game::new(replay, []);
    let found = lost_guarantee(&game).unwrap();
    claims::check(&found, &game);
    paragraph(&DiagnosisReport::new(&found, &game).text)
}

#[test]
fn a_correct_search_is_not_blamed_on_the_tower() {
    let tower = official("ep1-tower");
    let bombs = every_window(tower.building()).filter_map(|at| tower.with_bomb(Bomb::At(at)).ok());
    let lost: Vec<_> =
        bombs.filter_map(|level| diagnose(&play(level, halver(level, SOUND)))).collect();
    // Six jumps reach 63 of the 78 windows below the start.
    assert_eq!(lost.len(), 78 - 63);
    assert!(lost.iter().all(|loss| loss.finding == Finding::Unwinnable { lower_bound: 7 }));
}

#[test]
fn the_best_strategy_gets_no_cause_when_the_turns_are_too_few() {
    for slug in ["ep2-tower", "ep2-lesser-jumps", "ep2-more-windows", "ep2-so-many-windows"] {
        let level = official(slug).with_bomb(Bomb::Evasive).unwrap();
        let needed = strategy::play(level, Strategy::Best).unwrap().jumps().len() as u32;
        let replay = strategy::play(level.with_turns(needed - 1).unwrap(), Strategy::Best).unwrap();
        assert_eq!(report(&replay).cause, None, "{slug}");
    }
}

#[test]
fn a_clamped_mirror_is_blamed_from_its_first_wasted_jump() {
    let level = official("ep2-so-many-windows");
    let replay = play(level, mirror(level, true));
    let found = report(&replay);
    assert_eq!(found.cause, Some("wall"));
    assert_eq!(found.lesson, Some(Lesson { page: "episode-2", section: "wall" }));
    assert!(found.turn < 5 && replay.jumps()[found.turn - 1].x == 0);
}

#[test]
fn a_mirror_that_leaves_the_building_is_given_the_jump_that_stops_at_the_wall() {
    let found =
        diagnose(&linked("size=40x40&start=30,31&bomb=2,2&jumps=9,31;30,31;-11,31")).unwrap();
    assert_eq!((found.finding, found.better), (Finding::MirrorOutside, Some(Window::new(0, 31))));
}

#[test]
fn a_jump_past_a_mirror_image_that_is_inside_is_not_called_a_mirror() {
    let found = diagnose(&linked("size=100x100&start=0,0&bomb=50,50&jumps=123,0")).unwrap();
    assert_eq!(found.finding, Finding::Outside);
}

#[test]
fn a_jump_far_outside_is_named() {
    let found = diagnose(&linked("size=5x5&start=0,0&bomb=4,4&jumps=2,2;-7,2147483647")).unwrap();
    assert_eq!((found.finding, found.turn), (Finding::Outside, 2));
}

#[test]
fn a_search_that_sits_beside_the_last_window_is_told_to_go_there() {
    let found = report(&linked("level=ep1-a-lot-of-jumps&turns=5&jumps=3,6;3,6;3,6;3,6;3,6"));
    assert!(paragraph(&found.text).ends_with("In turn 2, jump to 3,7 instead."), "{found:?}");
}

#[test]
fn a_mirror_that_sticks_at_the_centre_is_told_why() {
    let found =
        report(&linked("size=41x1&start=20&bomb=3&turns=9&jumps=20;20;20;20;20;20;20;20;20"));
    assert!(paragraph(&found.text).contains("his mirror image is his own window"));
}

#[test]
fn a_game_that_stops_without_an_end_is_diagnosed_as_far_as_it_goes() {
    let cause = |jumps| report(&linked(&format!("level=ep1-lesser-jumps&jumps={jumps}"))).cause;
    assert_eq!(cause("23,33;31,46;35,23"), Some("forgets-limits"));
    assert_eq!(cause("23,33;31,46"), None);
}

#[test]
fn a_person_is_not_blamed_for_a_jump_that_luck_made_good() {
    let replay = linked("size=7x6&start=3,3&bomb=2,2&turns=5&mode=play&jumps=3,0;1,4;5,1;3,0;5,0");
    assert!(said_to_a_person(&replay).starts_with("Jump 5 lost the game: only 2,2 was left."));
}

#[test]
fn a_person_whose_short_jumps_halved_the_windows_is_told_the_jump_that_lost() {
    let jumps = [3, 5, 7, 8, 5, 8, 5, 6].map(|x| Window::new(x, 4));
    let said = said_to_a_person(&recorded(LADDER[6].1, &jumps));
    assert!(said.starts_with("Jump 6 gave up a guaranteed win."), "{said}");
}

#[test]
fn a_person_is_told_every_jump_that_went_back() {
    let jumps = "49,49;1,1;49,49;1,0;48,49;1,0";
    let said = said_to_a_person(&linked(&format!(
        "variant=directional&size=50x50&start=0,0&bomb=evasive&turns=6&jumps={jumps}"
    )));
    assert!(
        said.ends_with("From jump 3 on, 4 jumps landed on windows that the hints had ruled out."),
        "{said}"
    );
}

#[test]
fn each_lesson_is_a_section_of_its_page() {
    for family in FAMILIES {
        let cause = family.cause.unwrap_or(Cause::Cycle);
        let Some(Lesson { page, section }) =
            Lesson::for_cause(cause, &Finding::Mistake, family.variant)
        else {
            continue;
        };
        let path = format!("{}/../../{page}.html", env!("CARGO_MANIFEST_DIR"));
        let html = std::fs::read_to_string(path).unwrap();
        assert!(html.contains(&format!("<section id=\"{section}\"")), "{page}#{section}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_claim_about_a_faulty_bot_is_true(level in level_up_to(40), turns in 3..16_u32, seed in any::<u64>()) {
        let level = level.with_turns(turns).unwrap();
        for family in FAMILIES.iter().filter(|family| family.variant == level.variant()) {
            let replay = play(level, (family.make)(level, &mut Rng::with_seed(seed)));
            prop_assert_eq!(diagnose(&replay).is_none(), replay.outcome() == Some(knight_core::Outcome::Won));
        }
    }

    #[test]
    fn every_claim_about_arbitrary_jumps_is_true((level, jumps) in game_up_to(12, 8)) {
        let replay = recorded(level.with_turns(jumps.len() as u32).unwrap(), &jumps);
        if diagnose(&replay).is_some() {
            said_to_a_person(&replay);
        }
    }

    #[test]
    fn the_fixed_bomb_that_is_named_gives_the_evasive_bombs_hints((level, jumps) in game_up_to(9, 6)) {
        let replay = recorded(level.evasive().with_turns(jumps.len() as u32).unwrap(), &jumps);
        let Some(found) = diagnose(&replay) else { return Ok(()) };
        let note = evasive_note(&found, &Game::new(&replay, [])).unwrap();
        let knight_session::message::Argument::Window { x, y } = note.args[0].1 else { panic!() };
        for (step, to) in jumps.iter().enumerate() {
            let given = hint(level.variant(), replay.knight_at(step), *to, Window::new(x, y));
            prop_assert_eq!(given, Some(replay.hints()[step + 1]));
        }
    }
}
