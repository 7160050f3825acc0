//! A whole run of a bot: its one diagnosis, and Submit. Closures stand in for bots.

use fastrand::Rng;

use super::faulty_bots::{Bot, FAMILIES, Halver, SOUND, built_in, halver, mirror};
use knight_core::game::OFFICIAL_LEVELS;
use knight_core::{Bomb, Level, Strategy, Variant, Window};
use knight_english::paragraph;
use knight_judge::diagnosis::Cause;
use knight_judge::report::{Report, ReportOptions};
use knight_judge::wording::run as wording;
use knight_judge::{Hunt, Run, Trial, Validator, VariantProbe};

/// `turn` is given each hint, and does what the bot does.
pub fn finished<Turn: FnMut(&str, &mut Trial)>(
    hunts: Vec<Hunt>,
    mut start: impl FnMut(Level) -> Turn,
) -> Run {
    let variant = hunts[0].level().variant();
    let mut run = Run::new(hunts, VariantProbe::new(Some(variant)));
    while let Some(due) = { run.upcoming().next() } {
        let mut trial = Trial::new(due.level);
        let mut turn = start(due.level);
        while let Some(input) = trial.next_turn() {
            turn(input.lines().last().unwrap(), &mut trial);
        }
        run.record(trial.verdict());
    }
    run
}

pub fn visible_tests(variant: Variant) -> Vec<Hunt> {
    let levels = OFFICIAL_LEVELS.iter().map(|official| official.level);
    levels.filter(|level| level.variant() == variant).map(Hunt::of_one_game).collect()
}

/// The report, once the claims of its diagnosis have been checked.
pub fn report(run: &Run) -> Report {
    let bot = run.bot();
    if let Some((index, diagnosis)) = bot.main_diagnosis() {
        super::claims::check(&diagnosis, &bot.games[index]);
    }
    Report::new(run, ReportOptions::default())
}

/// The bot gives up on the other variant's hints.
fn played(hunts: Vec<Hunt>, mut make: impl FnMut(Level) -> Bot) -> Run {
    let variant = hunts[0].level().variant();
    finished(hunts, |level| {
        let mut bot = (level.variant() == variant).then(|| make(level));
        move |hint: &str, trial: &mut Trial| match bot.as_mut().map(|bot| bot(hint)) {
            Some([x, y]) => trial.print(&format!("{x} {y}\n")),
            None => trial.print("?\n"),
        }
    })
}

#[test]
fn a_bot_without_values_gets_its_own_cause_from_all_its_games() {
    for family in FAMILIES
        .iter()
        .filter(|family| !matches!(family.cause, Some(Cause::WrongVariant | Cause::Cycle)))
    {
        let run = played(visible_tests(family.variant), |level| {
            (family.make)(level, &mut Rng::with_seed(u64::from(level.turns()) % 2 + 3))
        });
        let cause = report(&run).diagnosed.and_then(|found| found.diagnosis.cause);
        // The same seed gives "jumps anywhere" the same jumps in each game.
        let expected = family.cause.or(Some(Cause::IgnoresHint)).map(<&str>::from);
        assert!(cause == expected || run.progress()[1] == 0, "{}: {cause:?}", family.name);
    }
}

#[test]
fn a_bot_that_wins_every_bomb_is_never_blamed_and_passes_submit() {
    for &variant in Variant::ALL {
        let run = played(Hunt::of_submit(variant), |level| built_in(level, Strategy::Best));
        assert_eq!((run.chance(), run.bot().main_diagnosis()), (Some(1.0), None));
        assert!(paragraph(&wording::summary(&run)).starts_with("It will pass"));
    }
}

#[test]
fn a_sound_bot_that_loses_the_towers_own_bomb_is_told_how_to_win_it() {
    let run = played(visible_tests(Variant::Directional), |level| {
        let mut sound = halver(level, SOUND);
        let mut jumps = [41, 21, 31, 35, 38, 37].into_iter();
        let is_tower = level.building().width() == 1;
        Box::new(move |hint| if is_tower { [0, jumps.next().unwrap()] } else { sound(hint) })
    });
    let found = report(&run).diagnosed.unwrap().diagnosis;
    assert_eq!(found.cause, None);
    assert!(paragraph(&found.text).ends_with("does so by going to 0,40 at jump 1."));
}

#[test]
fn submit_names_the_validators_that_a_bot_fails() {
    let run = played(Hunt::of_submit(Variant::Directional), |level| {
        halver(level, Halver { is_one_axis: true, ..SOUND })
    });
    assert_eq!(run.chance(), Some(0.0));
    assert_eq!(
        paragraph(&wording::summary(&run)),
        r#"It will fail Submit, on "Correct cutting", "Evasive" and "Not there?"."#
    );

    let run =
        played(Hunt::of_submit(Variant::WarmerColder), |level| built_in(level, Strategy::Gangrene));
    let shares = run.hunts().iter().map(|hunt| hunt.won() as f64 / hunt.played() as f64);
    assert_eq!(run.chance(), Some(shares.product()));

    let run = played(Hunt::of_submit(Variant::WarmerColder), |level| mirror(level, true));
    assert_eq!(run.chance(), Some(0.0));
    let said = paragraph(&wording::summary(&run));
    for hunt in run.hunts() {
        let name = format!("\"{}\"", wording::name(hunt).unwrap());
        assert_eq!(said.contains(&name), !hunt.lost().is_empty(), "{name} in {said}");
    }
}

#[test]
fn each_game_of_a_validator_agrees_with_the_record_and_submit_is_short() {
    let games = |slug| {
        Variant::ALL
            .iter()
            .flat_map(|variant| Validator::all(*variant))
            .find(|each| each.slug == slug)
            .unwrap()
            .games()
    };
    let [tower] = games("ep1-tower")[..] else { panic!() };
    assert_eq!(
        (tower.building().height(), tower.turns(), tower.start().y, tower.bomb()),
        (79, 6, 77, Bomb::At(Window::new(0, 42)))
    );
    for game in games("ep2-so-many-windows") {
        assert!(
            (3196..=3203).contains(&game.start().x)
                && matches!(game.bomb(), Bomb::At(Window { x: 0, y: 2..=3 }))
        );
    }
    for &variant in Variant::ALL {
        let hunted: usize =
            visible_tests(variant).iter().map(|test| Hunt::new(test.level()).games()).sum();
        assert!(6 * Hunt::of_submit(variant).iter().map(Hunt::games).sum::<usize>() < hunted);
    }
}
