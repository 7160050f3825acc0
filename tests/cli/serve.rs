//! `knight serve`: its start, and the versions of its bot. `tests/command` has the page's side.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::Duration;

use nix::errno::Errno;
use nix::sys::signal::kill;
use nix::unistd::Pid;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{self, finish};
use crate::server::{Server, command, folder, read_response};

/// Installs a shell script as a program, and returns a `PATH` on which it comes first.
fn install(folder: &TempDir, name: &str, script: &str) -> String {
    let file = folder.path().join(name);
    fs::write(&file, format!("#!/bin/sh\n{script}")).unwrap();
    fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
    format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap())
}

#[test]
fn bad_arguments_are_reported_before_serving() {
    let folder = folder();
    let taken = Server::start(&folder, &[]);
    for (arguments, words) in [
        ("", "does not include the playground"),
        ("--site .", "index.html"),
        ("--site site missing.py", "missing.py: Cannot read the file"),
        ("--site site site/index.html", "must end in"),
        ("--site site bot.py -- sh", "cannot be used with"),
        (&format!("--site site --port {}", taken.port), "--port: Cannot listen"),
    ] {
        let mut command = run::command(&format!("serve --no-open {arguments}"), &[]);
        let finished = finish(command.current_dir(&folder).spawn().unwrap());
        finished.expect(2, &[words]);
        assert_eq!(finished.output, "");
    }
}

#[test]
fn each_save_makes_a_version_and_an_error_keeps_the_last() {
    let folder = folder();
    let file = folder.path().join("bot.py");
    let jump = |x: u32| format!("print({x}, 7)");
    fs::write(&file, "print(").unwrap();
    let server = Server::start(&folder, &["bot.py"]);
    let error =
        |id: &'static str| server.status(|status| status["error"]["args"]["problem"]["id"] == id);
    let jumps_to = |version: u32, x: u32| {
        let (status, events) = read_response(server.play(version));
        let events: Value = serde_json::from_str(&events).unwrap();
        let prints = events[0].as_array().unwrap().iter().filter(|event| event["kind"] == "print");
        let printed: String = prints.map(|event| event["text"].as_str().unwrap()).collect();
        assert_eq!((status, printed), (200, format!("{x} 7\n")));
    };
    let status = error("served-compile-error");
    assert_eq!(status["version"], 0);
    assert!(status["output"].as_str().unwrap().contains("SyntaxError"), "{status}");
    assert_eq!(
        read_response(server.play(0)),
        (409, r#"{"id":"served-not-compiled","args":{}}"#.into())
    );

    fs::write(&file, jump(1)).unwrap();
    server.await_version(1);
    jumps_to(1, 1);
    // A watch on the file itself would follow the first of these renames, and miss the second.
    for version in [2, 3] {
        fs::write(folder.path().join("new"), jump(version)).unwrap();
        fs::rename(folder.path().join("new"), &file).unwrap();
        server.await_version(version);
        jumps_to(version, version);
    }
    assert_eq!(read_response(server.play(2)).0, 409);

    fs::remove_file(&file).unwrap();
    assert_eq!(error("served-unreadable")["version"], 3);
    jumps_to(3, 3);
    fs::write(&file, jump(0)).unwrap();
    assert_eq!(server.status(|status| status["version"] == 4)["error"], Value::Null);
}

#[test]
fn a_save_kills_the_previous_compiler() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    // The source is the script of its own compiler.
    let programs = install(&folder, "ruby", "exec sh bot.rb");
    let endless = format!("echo $$ >{}; exec sleep 600", path("compiler").display());
    fs::write(path("bot.rb"), endless).unwrap();
    let server = Server::spawn(command(&folder, "--no-open", &["bot.rb"]).env("PATH", programs));
    let compiler = || fs::read_to_string(path("compiler")).ok()?.trim().parse().ok();
    run::wait_until(|| compiler().is_some());

    fs::write(path("bot.rb"), "echo 3 7").unwrap();
    assert_eq!(server.status(|_| true)["version"], 1);
    assert_eq!(kill(Pid::from_raw(compiler().unwrap()), None), Err(Errno::ESRCH));
}

#[test]
fn a_game_waits_for_the_compiler() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    let programs = install(&folder, "ruby", "exec sh bot.rb $1");
    let slow = format!("while [ $1 = -c -a -e {} ]; do sleep 0.02; done", path("busy").display());
    fs::write(path("busy"), "").unwrap();
    fs::write(path("bot.rb"), slow + "; echo 3 7").unwrap();
    let server = Server::spawn(command(&folder, "--no-open", &["bot.rb"]).env("PATH", programs));
    let game = server.play(1);
    game.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    assert!(game.peek(&mut [0]).is_err(), "the server responded before the bot had compiled");
    game.set_read_timeout(None).unwrap();
    fs::remove_file(path("busy")).unwrap();
    assert_eq!(read_response(game).0, 200);
}

#[test]
fn a_long_error_is_truncated() {
    let folder = folder();
    let programs = install(&folder, "ruby", "yes é | head -n 100000; exit 1");
    fs::write(folder.path().join("bot.rb"), "").unwrap();
    let server = Server::spawn(command(&folder, "--no-open", &["bot.rb"]).env("PATH", programs));
    let status = server.status(|_| true);
    assert_eq!(status["error"]["args"]["file"], "bot.rb");
    let kept = status["output"].as_str().unwrap().len() as u64;
    assert!((19_999..=20_000).contains(&kept));
    assert_eq!(kept + status["omittedBytes"].as_u64().unwrap(), 299_999);
}

#[test]
fn a_path_and_debug_text_may_be_in_any_script() {
    let folder = folder();
    let name = "мой бот/騎士 1.py";
    let file = folder.path().join(name);
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, "").unwrap();
    let server = Server::start(&folder, &[name]);
    assert_eq!(server.status(|status| status["version"] == 1)["name"], name);
    fs::write(&file, r"import os; os.write(2, b'\xff' + 'ё'.encode()); print(3, 7)").unwrap();
    server.await_version(2);
    let games: Value = serde_json::from_str(&read_response(server.play(2)).1).unwrap();
    assert_eq!(games[0][1], json!({ "kind": "debug", "text": "\u{fffd}ё" }));
}

#[test]
fn a_command_is_reloaded_when_its_first_file_changes_behind_a_symlink() {
    let folder = folder();
    let script = folder.path().join("site/real.sh");
    fs::write(&script, "echo 3 7").unwrap();
    symlink(&script, folder.path().join("bot.sh")).unwrap();
    let server = Server::start(&folder, &["--", "/bin/sh", "bot.sh", "site/index.html"]);
    assert_eq!(server.status(|status| status["version"] == 1)["watched"], "bot.sh");
    fs::write(&script, "echo 2 7").unwrap();
    server.await_version(2);
}

#[test]
fn games_come_back_in_the_order_of_their_levels() {
    let folder = folder();
    let server = Server::start(&folder, &["--", "sh", "-c", "read size; echo $size"]);
    server.await_version(1);
    let levels: Vec<_> = (2..40).map(|width| format!("size={width}x1")).collect();
    let (_, games) = read_response(
        server.post_as_page("/bot/games", &json!({ "version": 1, "levels": levels })),
    );
    let games: Vec<Value> = serde_json::from_str(&games).unwrap();
    assert!(!games.is_empty());
    for (width, events) in (2..).zip(games) {
        assert_eq!(events[1], json!({ "kind": "print", "text": format!("{width} 1\n") }));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_opened_browser_outlives_the_server() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    // The fake browser creates `alive` once `asked` exists, unless it was killed first.
    let browser = "printf %s \"$1\" >opened
                   while [ -e opened -a ! -e asked ]; do sleep 0.05; done; touch alive";
    let programs = install(&folder, "xdg-open", browser);
    let server = Server::spawn(command(&folder, "", &["--", "echo", "3 7"]).env("PATH", programs));

    let address = format!("http://127.0.0.1:{}/?token={}#view=bot", server.port, server.token);
    run::wait_until(|| fs::read_to_string(path("opened")).is_ok_and(|it| it == address));
    server.await_version(1);
    assert_eq!(read_response(server.play(1)).0, 200);
    drop(server);
    fs::write(path("asked"), "").unwrap();
    run::wait_until(|| path("alive").exists());
}
