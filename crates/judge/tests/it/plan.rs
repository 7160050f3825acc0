//! Which games a request plays, and when a run ends early.

use knight_core::Level;
use knight_judge::{Activity, Hunt, Mistake, Run, RunKind, RunPlan, Trial, VariantProbe};

fn plan(kind: RunKind, slug: &str) -> RunPlan {
    RunPlan::new(kind, Level::official(slug).unwrap())
}

fn start(plan: RunPlan) -> Run {
    plan.start(VariantProbe::default())
}

/// Returns how many games were played, extra ones included.
fn play(run: &mut Run, bot: impl Fn(&mut Trial)) -> usize {
    let mut games = 0;
    while let Some(due) = { run.upcoming().next() } {
        let mut trial = Trial::new(due.level);
        while trial.next_turn().is_some() {
            bot(&mut trial);
        }
        run.record(trial.verdict());
        games += 1;
    }
    games
}

fn hang(trial: &mut Trial) {
    trial.clock(5000.0);
    trial.stop(Mistake::Late(5000, Activity::Busy));
}

#[test]
fn each_kind_has_its_number_of_games() {
    let games = |kind| start(RunPlan { sample: Some(10), ..plan(kind, "ep1-tower") }).progress()[2];
    let kinds = [RunKind::Level, RunKind::All, RunKind::Hunt, RunKind::HuntAll, RunKind::Submit];
    assert_eq!(kinds.map(games), [1, 7, 10, 70, 205]);
}

#[test]
fn the_level_that_comes_first_is_not_played_twice() {
    let plan = RunPlan { starts_with_level: true, ..plan(RunKind::All, "ep1-tower") };
    let levels: Vec<_> = start(plan).hunts().iter().map(Hunt::level).collect();
    assert_eq!((levels.len(), levels[0]), (7, plan.level));
}

#[test]
fn two_hangs_in_turn_1_end_any_run() {
    for kind in [RunKind::All, RunKind::HuntAll, RunKind::Submit] {
        let mut run = start(plan(kind, "ep2-tower"));
        assert_eq!(play(&mut run, hang), 2);
        assert!(run.gave_up());
        assert_eq!(run.chance(), (kind == RunKind::Submit).then_some(0.0));
    }
}

#[test]
fn a_validator_has_the_size_of_the_game_that_it_links_to() {
    let mut run = start(plan(RunKind::Submit, "ep2-tower"));
    // The loss with no jump is the simplest, and happens only in the widest buildings.
    play(&mut run, |trial| {
        let is_widest = trial.verdict().replay.level().building().width() == 6;
        trial.print(if is_widest { "?\n" } else { "-1 -1\n" });
    });
    for (_, hunt) in run.validators() {
        assert_eq!(hunt.level().building(), hunt.worst_game().unwrap().replay.level().building());
    }
    assert_eq!(run.hunts()[0].level().building().width(), 6);
}
