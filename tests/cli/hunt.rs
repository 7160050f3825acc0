//! `knight judge --hunt`.

use std::io::{BufRead, BufReader, Read};

use nix::sys::signal::SIGINT;
use serde_json::json;
use tempfile::TempDir;

use crate::run::{KNIGHT, OPEN, finish, judge, signal, start, start_judging, with_input};

const SOLVE: &str = "exec \"$0\" solve";

/// The bombs of this tower are played from the top down, and each game starts with the hint `D`.
const TOWER: &str = "--variant directional --size 1x9 --hunt";

#[test]
fn the_hunt_finds_the_7_bombs_that_gangrene_misses() {
    let level = "--level ep2-lesser-jumps";
    let bot = "exec \"$0\" solve --strategy gangrene";
    let finished = judge(&format!("{level} --hunt --json"), bot);
    finished.expect(1, &[]);
    let hunt = &finished.json()["hunts"][0];
    let found = ["bombs", "won", "lost", "sampled", "complete", "excused"].map(|key| &hunt[key]);
    assert_eq!(json!(found), json!([224, 217, 7, false, true, false]));

    let bomb = &hunt["simplest_loss"]["bomb"];
    assert!(hunt["lost_bombs"].as_array().unwrap().contains(bomb));
    judge(&format!("{level} --bomb {},{}", bomb["x"], bomb["y"]), bot)
        .expect(1, &["turns ran out"]);
}

#[test]
fn a_hunt_says_whether_it_sampled_and_whether_the_level_can_always_be_won() {
    judge("--size 900x900 --hunt --sample 9", SOLVE)
        .expect(0, &["9 of 9 bombs (100%)", "a sample"]);
    let tower = judge("--level ep1-tower --hunt", SOLVE);
    tower.expect(1, &["64 of 79 bombs", "every bomb", "not to blame", "#v=1&"]);
}

#[test]
fn the_figures_of_a_bot_and_of_best_are_those_of_their_sweeps() {
    let level = "--size 5x4 --json";
    let report = judge(&format!("{level} --hunt"), &format!("{SOLVE} --strategy polygon")).json();
    let hunt = &report["hunts"][0];
    for (figures, strategy) in [(hunt, "polygon"), (&hunt["best"], "best")] {
        let sweep = with_input(&format!("sweep {level} --strategy {strategy}"), "").json();
        for key in ["worst", "mean", "histogram", "lost"] {
            assert_eq!(figures[key], sweep[key], "{key} of {strategy}");
        }
    }
}

#[test]
fn the_limit_on_debug_text_is_applied_to_the_turn_that_wrote_it() {
    let flood = "printf %600000s >&2";
    let bot = format!("{OPEN} for y in 1 2 3 4 5 6 7 8; do {flood}; echo 0 $y; read hint; done");
    judge(TOWER, &bot).expect(0, &["8 of 8 bombs"]);
}

#[test]
fn a_timeout_counts_only_if_it_happens_again_alone() {
    let folder = TempDir::new().unwrap();
    let hang_once = format!("mkdir '{}/hung' && sleep 600", folder.path().display());
    let flags = format!("judge {TOWER} --first-turn-ms 3000 --turn-ms 60000 -- sh -c");
    let script = format!("{hang_once}; {SOLVE}");
    finish(start(&flags, &[&script, KNIGHT])).expect(0, &["8 of 8 bombs"]);
}

#[test]
fn the_first_loss_is_shown_at_once_and_an_interrupt_reports_the_games_so_far() {
    // It wins against 0,1, loses to 0,2, and never ends a game against any bomb below.
    let bot = format!(
        "{OPEN} [ \"$size\" = '1 9' ] || exit; echo 0 1; read hint; echo 0 3; read hint
         [ $hint = U ] || sleep 600"
    );
    let mut knight = start_judging(TOWER, &bot);
    let mut output = BufReader::new(knight.stdout.take().unwrap());
    let mut lines = output.by_ref().lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "  The first loss is with --bomb 0,2"));
    signal(&knight, SIGINT);
    let rest = std::io::read_to_string(output).unwrap();
    assert_eq!(finish(knight).status, Some(130));
    for words in ["The hunt of 8 games is not complete", "The bot took", "Lost to 1 bomb: 0,2"] {
        assert!(rest.contains(words), "{rest}");
    }
}

#[test]
fn a_hunt_on_all_levels_ends_in_one_table() {
    let finished = judge("--variant warmer-colder --hunt --sample 3", SOLVE);
    finished.expect(0, &["worst bomb", "Won against 24 of 24 bombs (100%) on 8 levels."]);
    assert_eq!(finished.output.matches("#v=1").count(), 8);
}

#[test]
fn a_bot_that_hangs_in_turn_1_of_two_games_is_not_played_further() {
    let flags = "judge --json --variant directional --first-turn-ms 100 -- sleep 600";
    let report = finish(start(flags, &[])).json();
    assert_eq!((&report["won"], &report["lost"]), (&json!(0), &json!(2)));
}
