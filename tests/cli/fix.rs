//! `knight fix`, and the same search under `knight serve`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{self, Finished, PATIENT, finish, wait_until};
use crate::server::{Server, folder, read_response};

const CORRECT: &str = include_str!("../../benches/fix-bots/tuned/edges.js");

fn slipped() -> String {
    CORRECT.replace("Y - 1", "Y - 2")
}

fn fix(folder: &TempDir, arguments: &str) -> Finished {
    let mut command = run::command(&format!("fix {PATIENT} {arguments}"), &[]);
    finish(command.current_dir(folder).spawn().unwrap())
}

fn folder_with(name: &str, bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = folder();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

#[test]
fn a_fix_is_printed_as_a_diff_and_the_file_is_left_alone() {
    let folder = folder_with("bot.js", slipped());
    let diff = "@@ -13 +13 @@\n-  if (dir.includes(\"U\")) bottom = Y - 2;\n+  if (dir.includes(\"U\")) bottom = Y - 1;\n";
    let finished = fix(&folder, "--budget 600 bot.js");
    finished.expect(0, &[diff, "wins all 7 visible tests", "--write"]);
    assert!(finished.errors.contains("Episode 1 bot, for at most 600 s"), "{finished:?}");
    assert_eq!(fs::read_to_string(folder.path().join("bot.js")).unwrap(), slipped());
}

#[test]
fn write_keeps_the_encoding_the_link_and_the_permissions() {
    let text = |source: &str| format!("// é\n{source}").replace('\n', "\r\n");
    let encode = |source: &str| -> Vec<u8> {
        format!("\u{feff}{}", text(source)).encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let folder = folder_with("real.js", encode(&slipped()));
    let real = folder.path().join("real.js");
    fs::set_permissions(&real, PermissionsExt::from_mode(0o750)).unwrap();
    symlink(&real, folder.path().join("bot.js")).unwrap();
    let report = fix(&folder, "--budget 600 --write --json bot.js").json();
    assert_eq!((&report["source"], &report["written"]), (&json!(text(CORRECT)), &json!(true)));
    let line = |number| format!("  if (dir.includes(\"U\")) bottom = Y - {number};");
    assert_eq!(report["edits"], json!([{ "line": 14, "before": line(2), "after": line(1) }]));
    assert_eq!(fs::read(&real).unwrap(), encode(CORRECT));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn a_cpp_bot_is_fixed_although_some_edits_do_not_compile() {
    let correct = include_str!("../../benches/fix-bots/tuned/corners.cpp");
    let folder = folder_with("bot.cpp", correct.replace("y2 = h", "y2 = w"));
    assert_eq!(fix(&folder, "--budget 600 --json bot.cpp").json()["source"], correct);
}

#[test]
fn a_bot_that_no_edit_saves_is_sent_to_the_diagnosis() {
    let folder = folder_with("bot.py", "print(0, 0)");
    let words = ["No small edit is enough", "knight judge bot.py"];
    fix(&folder, "--budget 600 --variant directional --write bot.py").expect(1, &words);
    let report = fix(&folder, "--budget 600 --variant directional --json bot.py").json();
    assert_eq!((&report["edits"], &report["source"]), (&json!([]), &Value::Null));
}

#[test]
fn bad_arguments_are_reported() {
    let folder = folder_with("bot.py", "print(");
    for (arguments, words) in [
        ("bot.py", "SyntaxError"),
        ("missing.py", "missing.py: Cannot read the file"),
        ("--budget 0 bot.py", "whole number"),
        ("--variant hot bot.py", "--variant"),
        ("-- sh", "source file"),
    ] {
        fix(&folder, arguments).expect(2, &[words]);
    }
}

#[test]
fn ctrl_c_ends_the_search_and_leaves_no_files() {
    let (folder, temporary) =
        (folder_with("bot.py", "while True: pass"), tempfile::tempdir().unwrap());
    let mut command = run::command(&format!("fix {PATIENT} --variant directional bot.py"), &[]);
    let mut knight = command.current_dir(&folder).env("TMPDIR", temporary.path()).spawn().unwrap();
    let mut errors = BufReader::new(knight.stderr.take().unwrap()).lines();
    assert!(errors.any(|line| line.unwrap().contains("Looking for a fix")));
    run::signal(&knight, Signal::SIGINT);
    finish(knight).expect(130, &[]);
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

fn ask(server: &Server, body: Value) -> (u16, Value) {
    let (status, text) = read_response(server.post_as_page("/bot/fix", &body));
    (status, serde_json::from_str(&text).unwrap_or(text.into()))
}

fn start_request() -> Value {
    json!({ "action": "start", "version": 1, "variant": "directional", "clue": {} })
}

#[test]
fn the_server_applies_and_undoes_its_fix_but_never_over_a_newer_save() {
    let folder = folder_with("bot.js", slipped());
    let file = folder.path().join("bot.js");
    let server = Server::start(&folder, &["bot.js"]);
    server.await_version(1);
    let id = ask(&server, start_request()).1["id"].clone();
    let act = |action| ask(&server, json!({ "action": action, "id": id })).1;
    wait_until(|| !act("poll")["report"].is_null());
    let assert_act = |action, has_changed: bool, text: &str| {
        assert_eq!(act(action)["hasFileChanged"], has_changed);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    };
    assert_act("apply", false, CORRECT);
    assert_act("undo", false, &slipped());
    fs::write(&file, "// newer").unwrap();
    assert_act("apply", true, "// newer");
    assert_act("undo", true, "// newer");
}

#[test]
fn the_server_takes_no_source_and_needs_the_token() {
    let folder = folder_with("bot.js", slipped());
    let server = Server::start(&folder, &["bot.js"]);
    let mut with_source = start_request();
    with_source["source"] = CORRECT.into();
    assert_eq!(ask(&server, with_source).0, 400);
    assert_eq!(ask(&server, json!({ "action": "apply", "id": 0 })).0, 400);
    assert_eq!(ask(&server, json!({ "action": "apply", "id": 7 })).0, 409);
    assert_eq!(read_response(server.post("/bot/fix", &[&server.host()], &start_request())).0, 403);
}
