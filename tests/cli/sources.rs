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
    finished.expect(2, &["my bot.rs: it does not compile", "error[E0425]", "bot.rs:1:13"]);
    assert_eq!(finished.output, "");
    let finished = judge_source("", "bot.js", "for (;;) {\n  print(1, 2);\n}}");
    finished.expect(2, &["bot.js:3", "SyntaxError"]);
}

#[test]
fn a_missing_compiler_is_named_with_how_to_get_it() {
    let mut knight = command("judge", &[&format!("{BOTS}/languages/halving.go")]);
    finish(knight.env("PATH", BOTS).spawn().unwrap())
        .expect(2, &["a bot in Go needs go", "https://go.dev", "apt install golang-go"]);
}

#[test]
fn a_file_that_is_no_source_gets_an_error() {
    judge_source("", "bot.lua", "").expect(2, &["must end in .c, .cpp", "after --"]);
    finish(start("judge no-such.c", &[])).expect(2, &["no-such.c: cannot read it"]);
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
        ("two-windows.py", "ep1-lesser-jumps", "cycle"),
        ("keeps-its-own-row.py", "ep1-evasive", "off-centre"),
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
