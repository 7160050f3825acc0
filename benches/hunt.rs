//! Times a hunt on all eight warmer-colder levels: `cargo bench --bench hunt`. It needs g++ and a JDK.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

/// Each source in `benches/bots`, with its flags.
const BOTS: [&[&str]; 2] = [&["mirror.cpp"], &["Player.java", "--sample=100"]];

fn main() {
    println!("| Bot | Games | Time |\n|---|---|---|");
    for bot in BOTS {
        let mut knight = Command::new(env!("CARGO_BIN_EXE_knight"));
        knight.args(["judge", "--hunt", "--json"]).args(bot);
        let began = Instant::now();
        let output = knight.current_dir("benches/bots").output().unwrap();
        let seconds = began.elapsed().as_secs_f64();
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
        let games: u64 = ["won", "lost"].iter().map(|key| report[key].as_u64().unwrap()).sum();
        println!("| {} | {games} | {seconds:.1} s |", bot.join(" "));
    }
}
