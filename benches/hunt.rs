//! Times a hunt on all eight warmer-colder levels, as a ratio to the time of release 1.0:
//! `cargo bench --bench hunt`. With `-- N`, each hunt has at most N bombs, and with `-- Java` or
//! `-- C++` only that bot plays.
//!
//! It builds the release from the repository's history, and needs git, tar, g++ and a JDK.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

const RELEASE: &str = "dc87f56";
const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// The name, the source, and the commands that compile and run it for the release.
const BOTS: [[&str; 4]; 2] = [
    ["C++", "mirror.cpp", "g++ -std=gnu++20 -O0 -o mirror mirror.cpp", "./mirror"],
    ["Java", "Player.java", "javac Player.java", "java -cp . Player"],
];

fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hunt");
    fs::create_dir_all(&folder).unwrap();
    let release = build_release(&folder);
    let sample = env::args().find(|argument| argument.parse::<u32>().is_ok());
    let sample = sample.map_or(String::new(), |bombs| format!("--sample {bombs}"));

    println!("| Bot | Games | Release 1.0 | Now | Ratio |\n|---|---|---|---|---|");
    let named = BOTS.into_iter().find(|[name, ..]| env::args().any(|argument| argument == *name));
    for [name, source, compile, start] in named.map_or(BOTS.to_vec(), |bot| vec![bot]) {
        fs::copy(Path::new(REPOSITORY).join("benches/bots").join(source), folder.join(source))
            .unwrap();
        run(&folder, compile);
        // Only the present command's time includes compiling, and finding the variant.
        let (before, games_before) = hunt(&release, &folder, &format!("{sample} -- {start}"));
        let (now, games) =
            hunt(env!("CARGO_BIN_EXE_knight").as_ref(), &folder, &format!("{sample} {source}"));
        assert_eq!(games, games_before, "a hunt ended early: is the machine busy?");
        println!("| {name} | {games} | {before:.1} s | {now:.1} s | {:.2} |", now / before);
    }
}

fn build_release(folder: &Path) -> PathBuf {
    let knight = folder.join("target/release/knight");
    if !knight.exists() {
        let mut archive = Command::new("git");
        archive.args(["-C", REPOSITORY, "archive", RELEASE, "--output"]);
        assert!(archive.arg(folder.join("release.tar")).status().unwrap().success());
        run(folder, "tar -xf release.tar");
        run(folder, "cargo build --quiet --release --bin knight --target-dir target");
    }
    knight
}

fn run(folder: &Path, line: &str) {
    let words: Vec<_> = line.split(' ').collect();
    let status = Command::new(words[0]).args(&words[1..]).current_dir(folder).status();
    assert!(status.is_ok_and(|status| status.success()), "{line} failed");
}

/// The seconds that it took, and how many games were played.
fn hunt(knight: &Path, folder: &Path, arguments: &str) -> (f64, u64) {
    let mut command = Command::new(knight);
    command.args(["judge", "--hunt", "--json"]).args(arguments.split_whitespace());
    let began = Instant::now();
    let output = command.current_dir(folder).output().unwrap();
    let seconds = began.elapsed().as_secs_f64();
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    (seconds, ["won", "lost"].iter().map(|key| report[key].as_u64().unwrap()).sum())
}
