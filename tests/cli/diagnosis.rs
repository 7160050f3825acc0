//! The diagnosis of real Python and JavaScript bots, down to the source line.

use std::fs;

use serde_json::Value;

use crate::run::{Finished, PATIENT, finish, start};

const PYTHON: &str = "\
w, h = map(int, input().split())
n = int(input())
x, y = map(int, input().split())
x1, y1 = 0, 0
x2 = w - 1
y2 = h - 1
while True:
    hint = input()
    if 'U' in hint: y2 = y - 1
    if 'D' in hint: y1 = y + 1
    if 'L' in hint: x2 = x - 1
    if 'R' in hint: x1 = x + 1
    x, y = (x1 + x2) // 2, (y1 + y2) // 2
    print(x, y)
";

/// It has no final line end.
const JAVASCRIPT: &str = "\
const [w, h] = readline().split(' ').map(Number);
const n = readline();
let [x, y] = readline().split(' ').map(Number);
const box = { x1: 0, y1: 0 };
box.x2 = w - 1;
box.y2 = h - 1;
while (true) {
  const hint = readline();
  if (hint.includes('U')) box.y2 = y - 1;
  if (hint.includes('D')) box.y1 = y + 1;
  if (hint.includes('L')) box.x2 = x - 1;
  if (hint.includes('R')) box.x1 = x + 1;
  [x, y] = [(box.x1 + box.x2) >> 1, (box.y1 + box.y2) >> 1];
  console.log(x, y);
}";

fn judge_with_flags(file: &str, source: &str, flags: &str) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    fs::write(&path, source).unwrap();
    finish(start(&format!("judge {flags}"), &[path.to_str().unwrap()]))
}

fn judge_source(file: &str, source: &str, flags: &str) -> Finished {
    judge_with_flags(file, source, &format!("{PATIENT} --variant directional {flags}"))
}

fn judge_python_with(old: &str, new: &str, flags: &str) -> Finished {
    assert!(PYTHON.contains(old));
    judge_source("bot.py", &PYTHON.replace(old, new), flags)
}

fn judge_file(name: &str, flags: &str) -> Finished {
    finish(start(&format!("judge {PATIENT} {flags} tests/data/bots/faulty/{name}"), &[]))
}

#[track_caller]
fn expect_diagnosis(json: &Value, cause: impl Into<Value>, words: &str) {
    assert_eq!(json["cause"], cause.into(), "{}", json["diagnosis"]);
    assert!(json["diagnosis"].as_str().unwrap().contains(words), "{}", json["diagnosis"]);
}

#[test]
fn a_mutated_line_is_named_with_its_variable() {
    let mutations = [
        ("y2 = h - 1", "y2 = w - 1", "wrong-axis"),
        ("x2 = w - 1", "x2 = h - 1", "wrong-axis"),
        ("y1 = y + 1", "y1 = x + 1", "wrong-axis"),
        ("y2 = y - 1", "y2 = y + 1", "loose-limit"),
        ("y2 = y - 1", "y2 = y - 3", "drops-windows"),
    ];
    for (file, source) in [("bot.py", PYTHON), ("bot.js", JAVASCRIPT)] {
        for (old, new, cause) in mutations {
            let json = judge_source(file, &source.replace(old, new), "--json").json();
            expect_diagnosis(&json, cause, &format!("{}` was", &new[..2]));
            assert_eq!(
                json["line"],
                1 + source.lines().position(|line| line.contains(old)).unwrap()
            );
        }
    }
}

#[test]
fn a_bot_that_wins_has_no_turn_and_no_line() {
    let json = judge_source("bot.py", PYTHON, "--json").json();
    assert_eq!([&json["turn"], &json["line"], &json["cause"]], [&Value::Null; 3]);
    assert_eq!(json["limits"]["bottom"], "y2");
}

#[test]
fn a_hint_that_is_read_only_once_is_a_protocol_fault_in_turn_1() {
    let source = PYTHON.replace("while True:\n    hint = input()", "hint = input()\nwhile True:");
    // After each jump `knight` waits for the next read, for a part of the time limit.
    let flags = "--turn-ms 150 --first-turn-ms 60000 --level ep1-less-jumps --json";
    let json = judge_with_flags("bot.py", &source, flags).json();
    expect_diagnosis(&json, Value::Null, "In turn 1 the bot printed two lines in one turn");
    assert_eq!(json["turn"], 1);
}

#[test]
fn an_opening_line_that_is_never_read_is_a_protocol_fault_in_turn_1() {
    let json = judge_source(
        "bot.js",
        &JAVASCRIPT
            .replace("const n = readline();", "")
            .replace("[x, y] = readline()", "[x, y = 0] = readline()"),
        "--json",
    )
    .json();
    expect_diagnosis(&json, "unread-input", "only 3 of the 4 lines");
    assert_eq!(json["turn"], 1);
}

#[test]
fn a_chain_of_elifs_uses_one_letter_of_a_diagonal_hint() {
    let chain = ["D", "L", "R"].iter().fold(PYTHON.to_owned(), |source, letter| {
        source.replace(&format!("if '{letter}'"), &format!("elif '{letter}'"))
    });
    expect_diagnosis(
        &judge_source("bot.py", &chain, "--json").json(),
        "one-axis",
        "only one letter of a diagonal hint",
    );
}

#[test]
fn a_bot_that_throws_away_a_guaranteed_win_on_the_tower_is_not_excused() {
    let tower = "--size 1x79 --start 0,77 --bomb 0,42 --turns 6";
    let judged = judge_python_with("y2 = y - 1", "y2 = y - 2", tower);
    judged.expect(1, &["the bot threw it away", "Line 9 set this limit"]);
    assert!(!judged.output.contains("not to blame"));
}

#[test]
fn a_hunt_on_all_levels_excuses_a_perfect_bot_on_the_tower() {
    let judged = judge_source("bot.py", PYTHON, "--hunt --sample 30");
    judged.expect(1, &["It lost only on \"Tower\", where no bot can win against every bomb."]);
}

#[test]
fn each_faulty_bot_gets_its_own_cause() {
    let bots = [
        ("by-axis.py", "wall", "stopped at a wall"),
        ("diagonal-jumps.py", "diagonal-cut", "applies one hint to both axes"),
        ("end-to-end.py", "two-jumps-a-cut", "followed by an even cut"),
        ("ignores-same.py", "ignores-same", "After SAME"),
        ("never-mirrors.py", "furthest-point", "jumps to the furthest point"),
        ("shrinking-step.py", "shrinking-steps", "turn 1 is the first to fall short"),
        ("start-and-length.py", "past-the-wall", "runs past the wall"),
        ("strides.py", "off-centre", "beside the middle"),
        ("unordered-pair.py", "forgets-limits", "`across[1]` was 0"),
        ("wrong-axis.py", "wrong-axis", "Line 8 set this limit. It is set from the knight's row"),
    ];
    for (name, cause, words) in bots {
        expect_diagnosis(&judge_file(name, "--json").json(), cause, words);
    }
}

#[test]
fn limits_are_not_confused_with_other_variables_that_follow_the_jumps() {
    let limits = judge_file("diagonal-jumps.py", "--json").json()["limits"].take();
    assert_eq!([&limits["top"], &limits["bottom"]], ["lo[1]", "hi[1]"]);
}

#[test]
fn a_crash_shows_its_traceback_beside_the_earlier_fault() {
    judge_file("hidden-traceback.py", "")
        .expect(1, &["in turn 13, `ys[-1]`", "at line 18: IndexError", "| Traceback"]);
    judge_file("jumps-before-reading.py", "").expect(1, &["only 3 of the 4 lines", "| Traceback"]);
}

#[test]
fn one_number_from_javascript_is_not_put_down_to_java() {
    let judged = judge_file("one-number.js", "");
    judged.expect(1, &["which is one number"]);
    assert!(!judged.output.contains("Java"));
}

#[test]
fn a_jump_on_standard_error_is_not_put_down_to_flushing() {
    let judged = finish(start(
        "judge --level ep1-tower --first-turn-ms 5000 tests/data/bots/faulty/jump-on-stderr.js",
        &[],
    ));
    judged.expect(1, &["wrote \"0 40\" to standard error"]);
    assert!(!judged.output.contains("flush"));
}

#[test]
fn limits_that_swap_roles_are_not_assigned_to_sides() {
    let judged = judge_file("unordered-pair.py", "");
    judged.expect(1, &["(left or right)", "(top or bottom)"]);
}

#[test]
fn a_size_and_a_step_are_not_taken_for_limits() {
    let source = "\
w, h = map(int, input().split())
input()
x, y = map(int, input().split())
old = x
input()
while True:
    old, x, y = x, w - 1 - x, h - 1 - y
    print(x, y)
    input()
    step = x - old
";
    let judged = judge_with_flags("bot.py", source, &format!("{PATIENT} --variant warmer-colder"));
    judged.expect(1, &[]);
    assert!(!judged.output.contains("limits seem to be"), "{}", judged.output);
}
