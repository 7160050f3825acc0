//! `knight sweep`.

use serde_json::json;

use crate::run::{Finished, finish, start, unread, with_input};

fn sweep(arguments: &str) -> Finished {
    with_input(&format!("sweep {arguments}"), "")
}

#[test]
fn its_json_has_every_figure_of_a_tower_that_can_be_worked_by_hand() {
    let finished = sweep("--variant directional --size 1x8 --start 0,0 --strategy bisect --json");
    let report = finished.json();
    for (key, value) in [
        ("bombs", json!(7)),
        ("lost", json!(0)),
        ("worst", json!(3)),
        ("worst_bomb", json!({ "x": 0, "y": 1 })),
        ("mean", json!(17.0 / 7.0)),
        ("histogram", json!([0, 1, 2, 4])),
        ("sampled", json!(false)),
        ("floor", json!(3)),
    ] {
        assert_eq!(report[key], value, "{key}");
    }
    assert_eq!((finished.status, &*finished.errors), (Some(0), ""));
}

#[test]
fn the_link_replays_the_worst_bomb() {
    let report = sweep("--level ep2-more-windows --json").json();
    let link = report["worst_link"].as_str().unwrap();
    let word = |key: &str| link.split('&').find_map(|pair| pair.strip_prefix(key)).unwrap();
    let bomb = format!("{},{}", report["worst_bomb"]["x"], report["worst_bomb"]["y"]);
    let jumps: Vec<_> = word("jumps=").split(';').collect();

    assert_eq!(["size=", "start=", "bomb=", "end="].map(word), ["50x50", "17,29", &bomb, "1"]);
    assert_eq!((jumps.len(), jumps.last()), (11, Some(&&*bomb)));
}

#[test]
fn lost_bombs_are_counted_and_shown_and_fail_the_command() {
    let finished = sweep("--level ep2-lesser-jumps --strategy gangrene");
    finished.expect(
        1,
        &["224 (all of them)", "lost         7, for example with the bomb at 2,4", "bomb=2,4"],
    );
    finished.expect(1, &["worst case   12 jumps among the games won"]);
    sweep("--size 9x9 --turns 1").expect(1, &["lost         79"]);
}

#[test]
fn the_lower_bound_says_whether_it_is_exact() {
    sweep("--variant directional --size 1x2")
        .expect(0, &["lower bound  1 jump. An optimal strategy"]);
    sweep("--size 1000x1000 --sample 10")
        .expect(0, &["jumps. No strategy can guarantee a win in fewer."]);
}

#[test]
fn a_sample_is_labelled_as_one() {
    let arguments = "--size 100000x100000 --sample 500";
    sweep(arguments).expect(0, &["500 sampled out of 9,999,999,999"]);
    let report = sweep(&format!("{arguments} --json")).json();
    assert_eq!((&report["sampled"], &report["bombs"]), (&json!(true), &json!(500)));
    sweep("--size 4x4 --sample 500").expect(0, &["15 (all of them)"]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("", "Choose a level with --size or --level"),
        ("--size 5x5 --start 5,0", "The start 5,0 is outside"),
        ("--size 5x5 --sample 0", "a whole number from 1 to 10,000,000"),
        ("--size 5x5 --sample 99999999999", "a whole number from 1 to 10,000,000"),
        ("--size 5x5 --turns -1", "--turns: “-1” is not a whole number"),
        ("--size 5x5 --start=", "--start: The value is blank"),
        ("--level ep2-tower --strategy kennedy", "kennedy does not play the warmer-colder variant"),
        ("--size 2000x2000 --strategy kameleono", "at most 1,000,000"),
    ] {
        sweep(arguments).expect(2, &[cause]);
    }
}

#[test]
fn its_links_open_the_same_playground_as_the_judges() {
    sweep("--size 5x5").expect(0, &["http://127.0.0.1:5173/#v=1&"]);
    sweep("--size 5x5 --playground https://example.org/#old")
        .expect(0, &["https://example.org/#v=1&"]);
}

#[test]
fn no_argument_can_steer_the_terminal() {
    for flag in ["--strategy", "--sample", "--start", "--playground", "--json"] {
        let Finished { output, errors, .. } =
            finish(start("sweep --size 5x5", &[flag, "a\rb\x1b[2J"]));
        assert!((output + &errors).contains("a\u{fffd}b\u{fffd}[2J"), "{flag}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly_and_hides_no_loss() {
    for (arguments, status) in [("sweep --size 9x9", 0), ("sweep --size 9x9 --turns 1", 1)] {
        let finished = unread(arguments, &[]);
        assert_eq!((finished.status, &*finished.errors), (Some(status), ""));
    }
}

#[test]
fn the_help_names_every_strategy() {
    let names = shadows_of_the_knight::Strategy::ALL.iter().map(|strategy| strategy.name());
    let names: Vec<_> = names.collect();
    for command in ["sweep", "solve"] {
        with_input(&format!("{command} --help"), "").expect(0, &names);
    }
}
