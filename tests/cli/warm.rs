//! A hunt in a warm interpreter gives the verdicts of real processes. These need Python, Node and
//! a JDK.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{PATIENT, command, finish};

/// Three bombs. Each bot below walks down the tower, and so wins unless it misbehaves.
const HUNT: &str = "--json --variant directional --size 1x4 --start 0,0 --hunt";

const PYTHON: &str = "input(); input(); input()
for y in range(1, 9):
    input()
    STEP
    print(0, y)";

const JAVASCRIPT: &str = "readline(); readline(); readline();
for (let y = 1; ; y++) { readline(); STEP; console.log(0, y); }";

const JAVA: &str = "class Player { static int games;
  public static void main(String[] args) throws Exception {
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (int i = 0; i < 5; i++) in.next();
    for (int y = 1; ; y++) { in.next(); STEP; System.out.println(0 + \" \" + y); } } }";

fn hunt(folder: &Path, flags: &str, bot: &[&str]) -> Value {
    let mut knight = command(&format!("judge {HUNT} {flags}"), bot);
    let report = finish(knight.current_dir(folder).spawn().unwrap()).json();
    let hunt = &report["hunts"][0];
    let loss = &hunt["simplest_loss"];
    json!([hunt["won"], hunt["lost_bombs"], hunt["histogram"], loss["mistake"], loss["jumps"]])
}

/// A bot that is given as a command always gets real processes.
#[track_caller]
fn assert_same_verdicts(file: &str, source: &str, flags: &str, won: u32) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), source).unwrap();
    let interpreter = if file.ends_with(".py") { "python3" } else { "node" };
    let warm = hunt(folder.path(), flags, &[file]);
    assert_eq!(warm, hunt(folder.path(), flags, &["--", interpreter, file]), "{source}");
    assert_eq!(warm[0], won, "{source}");
}

fn python(step: &str, won: u32) {
    assert_same_verdicts("bot.py", &PYTHON.replace("STEP", step), PATIENT, won);
}

fn javascript(step: &str, won: u32) {
    assert_same_verdicts("bot.js", &JAVASCRIPT.replace("STEP", step), PATIENT, won);
}

#[test]
fn global_state_does_not_reach_the_next_game() {
    python("import math; assert y > 1 or not hasattr(math, 'seen'); math.seen = 1", 3);
    javascript("if (y === 1 && (Math.seen || globalThis.seen)) y = 9; Math.seen = seen = 1", 3);
}

#[test]
fn a_bot_that_exits_loses_the_same_games() {
    python("if y == 3: exit(4)", 2);
    python("if y == 2: __import__('os')._exit(0)", 1);
    javascript("if (y === 3) process.exit(4)", 2);
}

#[test]
fn a_bot_that_crashes_loses_the_same_games() {
    python("1 // (3 - y)", 2);
    javascript("if (y === 3) null.x", 2);
}

#[test]
fn a_bot_that_hangs_loses_the_same_games() {
    let flags = "--first-turn-ms 60000 --turn-ms 500";
    assert_same_verdicts("bot.py", &PYTHON.replace("STEP", "while y == 3: pass"), flags, 2);
    assert_same_verdicts("bot.js", &JAVASCRIPT.replace("STEP", "while (y === 3);"), flags, 2);
}

#[test]
fn a_bot_that_reads_all_its_input_at_once_loses_the_same_games() {
    let flags = "--first-turn-ms 300";
    assert_same_verdicts("bot.py", "import sys\nsys.stdin.read()\nprint(0, 1)", flags, 0);
    assert_same_verdicts("bot.js", "require('fs').readFileSync(0); print(0, 1)", flags, 0);
}

#[test]
fn a_bot_that_uses_descriptors_modules_or_threads_still_wins() {
    let lines = format!("input = open(0).readline\n{}", PYTHON.replace("STEP", ""));
    assert_same_verdicts("bot.py", &lines, PATIENT, 3);
    let body = PYTHON.replace("STEP", "").replace('\n', "\n    ");
    let thread = format!(
        "import threading, time\ndef main():\n    time.sleep(0.05)\n    {body}\nthreading.Thread(target=main).start()"
    );
    assert_same_verdicts("bot.py", &thread, PATIENT, 3);
    javascript("try { require('assert')(y) } catch { y = 9 }", 3);
    javascript("Buffer.alloc(1)", 3);
}

#[test]
fn output_that_bypasses_the_host_still_loses() {
    python("if y == 3: __import__('os').write(1, b'debug\\n')", 2);
}

#[test]
fn a_hunt_shares_its_interpreters() {
    // A host's own file is the program, and so a real process would lose.
    let folder = TempDir::new().unwrap();
    let step = "assert 'host' in __import__('sys').orig_argv[1]";
    fs::write(folder.path().join("bot.py"), PYTHON.replace("STEP", step)).unwrap();
    assert_eq!(hunt(folder.path(), PATIENT, &["bot.py"])[0], 3);
}

#[test]
fn a_loss_that_a_real_process_does_not_repeat_is_not_reported() {
    python("assert 'host' not in __import__('sys').orig_argv[1]", 3);
}

#[test]
fn java_gets_fresh_statics_and_may_exit() {
    let folder = TempDir::new().unwrap();
    let step = "if (y == 1 && games++ > 0) y = 99; if (y == 16) System.exit(4)";
    fs::write(folder.path().join("Player.java"), JAVA.replace("STEP", step)).unwrap();
    // A smaller hunt would not be worth compiling the host for.
    let flags = "judge --json --variant directional --size 1x17 --start 0,0 --turns 20 --hunt";
    let mut knight = command(&format!("{flags} {PATIENT}"), &["Player.java"]);
    let report = finish(knight.current_dir(&folder).spawn().unwrap()).json();
    let hunt = &report["hunts"][0];
    assert_eq!((&hunt["won"], &hunt["simplest_loss"]["mistake"]), (&json!(15), &json!("exited")));
}
