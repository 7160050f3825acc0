//! `knight judge FILE`: compiling and running a bot by its extension. These fail without
//! rustc, Node, Python and a C compiler. `tests/command/languages.spec.js` has the other languages.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::run::{Finished, PATIENT, command, finish, start};

const BOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/bots");
const LEVEL: &str = "--level ep1-lesser-jumps";

/// Judges a file that is alone in its folder, and checks that nothing is left there or among the
/// temporary files.
fn judge_source(flags: &str, name: &str, source: impl AsRef<[u8]>) -> Finished {
    let own = TempDir::new().unwrap();
    let temporary = TempDir::with_prefix("with space").unwrap();
    fs::write(own.path().join(name), source).unwrap();
    let mut knight = command(&format!("judge {PATIENT} {flags}"), &[name]);
    knight.current_dir(own.path()).env("TMPDIR", temporary.path());
    let finished = finish(knight.spawn().unwrap());
    let files = |folder: &TempDir| fs::read_dir(folder).unwrap().count();
    assert_eq!((files(&own), files(&temporary)), (1, 0), "{finished:#?}");
    finished
}

fn judge_sample(flags: &str, path: &str) -> Finished {
    let path = Path::new(BOTS).join(path);
    judge_source(flags, path.file_name().unwrap().to_str().unwrap(), fs::read(&path).unwrap())
}

#[test]
fn a_compile_error_is_shown_as_the_compiler_gave_it() {
    let finished = judge_source("", "my bot.rs", "fn main() { jump(); }");
    finished.expect(2, &["my bot.rs: The bot does not compile", "error[E0425]", "bot.rs:1:13"]);
    assert_eq!(finished.output, "");
    let finished = judge_source("", "bot.js", "for (;;) {\n  print(1, 2);\n}}");
    finished.expect(2, &["bot.js:3", "SyntaxError"]);
}

#[test]
fn a_missing_compiler_is_named_with_how_to_get_it() {
    let mut knight = command("judge", &[&format!("{BOTS}/languages/halving.go")]);
    finish(knight.env("PATH", BOTS).spawn().unwrap())
        .expect(2, &["A bot in Go needs go", "https://go.dev", "apt install golang-go"]);
}

#[test]
fn a_file_that_is_no_source_gets_an_error() {
    judge_source("", "bot.swift", "").expect(2, &["must end in .c, .cpp", "after --"]);
    finish(start("judge no-such.c", &[])).expect(2, &["no-such.c: Cannot read the file"]);
    judge_source("bot.c --", "true", "").expect(2, &["cannot be used with"]);
}

#[test]
fn nodes_own_readline_does_not_echo_the_hints() {
    let bot = "const readline = require('node:readline');
        const lines = readline.createInterface({ input: process.stdin, output: process.stdout });
        lines.on('line', (line) => line === 'DR' && console.log(38, 38));";
    let finished = judge_source(LEVEL, "bot.js", bot);
    finished.expect(0, &["won"]);
}

#[test]
fn a_lost_game_has_its_cause() {
    let cases = [
        ("two-windows.py", "ep1-lesser-jumps", "ignores-hint"),
        ("keeps-its-own-row.py", "ep1-evasive", "loose-limit"),
        ("clamped-mirror.py", "ep2-so-many-windows", "wall"),
        ("languages/halving.c", "ep2-more-windows", "wrong-variant"),
    ];
    for (file, level, cause) in cases {
        let finished = judge_sample(&format!("--json --level {level}"), file);
        assert_eq!(finished.json()["games"][0]["cause"], cause, "{file}");
    }
}

#[test]
fn a_directional_bot_is_found_to_be_one() {
    let finished = judge_sample("", "languages/halving.c");
    finished.expect(0, &["The bot plays Episode 1", "Won 7 of 7 games."]);
}

#[test]
fn a_bot_that_misreads_single_letters_is_still_found_to_be_directional() {
    let code = "w, h = map(int, input().split()); input(); x, y = map(int, input().split())
a, b, c, d = -1, w, -1, h
while True:
    t = input()
    if t[-1] == 'L': a = x
    if t[-1] == 'R': b = x
    if t[0] == 'D': c = y
    if t[0] == 'U': d = y
    x, y = (a + b) // 2, (c + d) // 2
    print(x, y)";
    assert_eq!(judge_source("--json", "bot.py", code).json()["cause"], "wrong-way");
}

/// It keeps the wrong side of each cut. Its limits are fields of an object, in a function.
const PYTHON: &str = "class A: pass
def f():
    a = A()
    last = int(input().split()[1]) - 1
    a.p, a.q = 0, last
    input()
    column, new = map(int, input().split())
    old = new
    while True:
        hint = input()
        if hint != 'UNKNOWN' and (hint == 'WARMER') == (new < old): a.p = max(a.p, (new + old) // 2 + 1)
        elif hint != 'UNKNOWN': a.q = min(a.q, (new + old - 1) // 2)
        old, new = new, min(max(a.p + a.q - new, 0), last)
        print(column, new)
f()";

#[test]
fn the_values_of_python_and_javascript_are_recorded_with_no_change_to_the_code() {
    let report = judge_source(
        "--json --variant warmer-colder --size 1x21 --start 0,2 --bomb 0,17 --turns 9",
        "bot.py",
        PYTHON,
    )
    .json();
    assert_eq!(report["games"][0]["values"][1]["a.q"], 9);
    assert_eq!(report["cause"], "misreads-hint");
    assert!(
        report["diagnosis"]
            .as_str()
            .unwrap()
            .contains("After WARMER in turn 2, `a.q` was 9. That gives up row 20")
    );

    let report = judge_sample(&format!("--json {LEVEL}"), "languages/halving.js").json();
    assert!(
        report["limits"].as_object().unwrap().values().all(|name| name.is_string()),
        "{report}"
    );
    assert_eq!((&report["cause"], &report["won"]), (&serde_json::Value::Null, &1.into()));
}

#[test]
fn source_is_read_however_it_was_saved_and_within_a_limit() {
    let code = "# caf\u{e9}\nprint(38, 38)\n";
    let utf_16: Vec<u8> =
        format!("\u{feff}{code}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin_1: Vec<u8> = code.chars().map(|c| c as u8).collect();
    for bytes in [utf_16, latin_1, format!("\u{feff}{code}").into()] {
        judge_source(LEVEL, "bot.py", bytes).expect(0, &["won"]);
    }
    judge_source(LEVEL, "bot.py", "#".repeat(500_001)).expect(2, &["over 500,000 bytes"]);
}

#[test]
fn python_2_and_a_missing_crate_are_named() {
    for code in ["x = raw_input()\nprint x", "import sys\nx = raw_input()\nprint(x)"] {
        judge_source(LEVEL, "bot.py", code).expect(2, &["looks like Python 2"]);
    }
    judge_source(LEVEL, "bot.rs", "use rand::Rng; fn main() {}")
        .expect(2, &["seems to use a crate"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_bot_that_eats_memory_is_stopped_and_told_so() {
    let code = "if input() == '40 60':\n    import time\n    hoard = b'x' * 800_000_000\n    time.sleep(60)";
    judge_source(LEVEL, "bot.py", code).expect(1, &["more than the 768 MB of memory"]);
}

/// The first is like the stub of the Windows Store, and the second like a version manager's shim.
#[test]
fn python_is_asked_where_it_really_is() {
    use std::os::unix::fs::PermissionsExt;
    let folder = TempDir::new().unwrap();
    let real = std::process::Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output()
        .unwrap()
        .stdout;
    let shim = format!("echo >> calls; exec {} \"$@\"", String::from_utf8(real).unwrap().trim());
    for (name, script) in [("python3", "exit 9"), ("python", &shim)] {
        fs::write(folder.path().join(name), format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut knight =
        command(&format!("judge {PATIENT} {LEVEL}"), &[&format!("{BOTS}/languages/halving.py")]);
    finish(knight.env("PATH", folder.path()).current_dir(folder.path()).spawn().unwrap())
        .expect(0, &["won"]);
    assert_eq!(fs::read_to_string(folder.path().join("calls")).unwrap(), "\n");
}

/// Judges a Python bot with only these interpreters on the PATH. Each claims a version, and is in
/// a folder with an accent.
fn judge_with_pythons(pythons: &[(&str, &str)]) -> Finished {
    use std::os::unix::fs::PermissionsExt;
    let folder = TempDir::with_prefix("caf\u{e9}").unwrap();
    for (name, version) in pythons {
        // Like Python on Windows, it prints its path in UTF-8 only if asked to.
        let script = format!(
            "#!/bin/sh
             case $1 in
               -c) echo {version}; [ $PYTHONIOENCODING = utf-8 ] && echo \"$0\";;
               bot.py) echo 38 38;;
             esac"
        );
        fs::write(folder.path().join(name), script).unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut knight =
        command(&format!("judge {PATIENT} {LEVEL}"), &[&format!("{BOTS}/languages/halving.py")]);
    finish(knight.env("PATH", folder.path()).spawn().unwrap())
}

#[test]
fn codingames_version_of_python_is_preferred() {
    let finished = judge_with_pythons(&[("python3", "3.14"), ("python3.11", "3.11")]);
    assert_eq!((finished.status, &*finished.errors), (Some(0), ""));
}

#[test]
fn another_version_of_python_is_named() {
    let finished = judge_with_pythons(&[("python3", "3.14")]);
    finished.expect(0, &["won"]);
    assert!(finished.errors.contains("runs on Python 3.14"), "{finished:#?}");
}
