//! What `knight judge` reports.

use serde_json::json;

use crate::run::{KNIGHT, OPEN, finish, judge, start, unread};

/// 4x8 from 2,3, with the bomb at 3,7.
const LEVEL: &str = "--level ep1-a-lot-of-jumps";

#[test]
fn a_good_bot_passes_every_official_level_of_each_variant() {
    let solve = "exec \"$0\" solve";
    judge("", solve).expect(0, &["ep2-so-many-windows", "8000x8000  won", "Won 8 of 8 games."]);
    judge("--variant directional", solve).expect(0, &["ep1-not-there", "Won 7 of 7 games."]);
}

#[test]
fn a_lost_game_gets_a_link_to_its_replay_in_the_chosen_playground() {
    let bot = format!("{OPEN} echo 3 4; read hint; echo 3 8");
    let finished = judge(&format!("{LEVEL} --playground https://example.org/knight/#old"), &bot);
    finished.expect(1, &["LOST", "\"3 8\", which is outside", "y from 0 to 7", "Won 0 of 1 game."]);

    let link = finished.output.split_whitespace().find(|word| word.starts_with("https:")).unwrap();
    let game = "variant=directional&size=4x8&start=2,3&bomb=3,7&turns=40&jumps=3,4;3,8";
    assert_eq!(link, format!("https://example.org/knight/#v=1&sealed=1&{game}&end=1"));
}

#[test]
fn the_json_of_a_game_keeps_its_keys() {
    let bot = format!("{OPEN} echo 3 4; read hint; echo \"heard $hint\" >&2; exit 3");
    let mut report = judge(&format!("{LEVEL} --json"), &bot).json();
    assert_eq!(report["games"][0]["milliseconds"].take().as_array().unwrap().len(), 2);
    let game = json!({
        "level": "ep1-a-lot-of-jumps", "variant": "directional", "width": 4, "height": 8,
        "start": { "x": 2, "y": 3 }, "turns": 40, "bomb": { "x": 3, "y": 7 },
        "won": false, "outcome": "silent", "mistake": "exited", "excused": false,
        "cause": null, "diagnosis": null, "warnings": [],
        "message": "In turn 2 the bot exited with status 3 before the game was over.",
        "jumps": [{ "x": 3, "y": 4 }], "milliseconds": null, "debug": ["", "heard D"], "values": [{}, {}],
        "link": "http://127.0.0.1:5173/#v=1&sealed=1&variant=directional&size=4x8&start=2,3&bomb=3,7&turns=40&jumps=3,4&end=1",
    });
    assert_eq!(
        report,
        json!({ "won": 0, "lost": 1, "cause": null, "diagnosis": game["message"], "turn": 2, "line": null, "limits": { "left": null, "right": null, "top": null, "bottom": null }, "games": [game] })
    );
}

#[test]
fn mistakes_of_a_process_are_named() {
    let cases = [
        ("printf '3 4\\n3 5\\n'; read hint", "two lines in one turn: \"3 4\" and then \"3 5\""),
        ("printf '3 4'", "\"3 4\" with no line end"),
        ("printf '\\377\\033[2J\\n'", "\"\u{fffd}\u{fffd}[2J\", which looks like debug text"),
        ("printf 'bot.py, line 7\\033[2J' >&2; exit 1", "| bot.py, line 7\u{fffd}[2J"),
        ("(echo ReferenceError; yes '    at frame' | head -n 14) >&2", "| ReferenceError"),
        ("kill -9 $$", "exited on signal 9"),
        ("exec >&-; sleep 600", "closed its output"),
        ("yes | tr -d '\\n'", "a line of more than 4,096 bytes"),
        ("yes >&2", "more than 1,000,000 bytes to standard error"),
    ];
    for (script, words) in cases {
        let finished = judge(LEVEL, &format!("{OPEN} {script}"));
        finished.expect(1, &[words]);
        assert!(finished.output.len() < 4000 && !finished.output.contains('\x1b'));
    }
}

#[test]
fn the_time_limits_are_codingames_unless_they_are_given() {
    let timed = |flags: &str, script: &str| {
        finish(start(&format!("judge {LEVEL} {flags} -- sh -c"), &[&format!("{OPEN} {script}")]))
    };
    timed("", "sleep 600").expect(1, &["In turn 1", "no answer within 1,000 ms"]);
    timed("--first-turn-ms 20", "sleep 600")
        .expect(1, &["within 20 ms", "includes starting the bot"]);
    timed("--first-turn-ms 60000", "echo 3 4; sleep 600")
        .expect(1, &["In turn 2", "within 150 ms"]);
    judge(LEVEL, &format!("{OPEN} echo 3 4; read hint; sleep 0.3; echo 3 7")).expect(0, &["won"]);
}

#[test]
fn bad_usage_has_status_2() {
    finish(start("judge", &[])).expect(2, &["COMMAND"]);
    finish(start("judge -- ./no-such-bot", &[])).expect(2, &["Cannot start “./no-such-bot”"]);
    let cases = [
        ("--variant hot", "--variant: “hot” is not a variant"),
        ("--size 5x5 --bomb 9,9", "--bomb: The bomb 9,9 is outside"),
        ("--size 5x5 --bomb unknown", "--bomb: Use a window such as 17,29, or evasive"),
        ("--turns 5", "--size or --level"),
        ("--size 5x5 --hunt --sample 0", "from 1 to"),
    ];
    for (arguments, words) in cases {
        judge(arguments, "true").expect(2, &[words]);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly_and_hides_no_loss() {
    for flags in ["", "--json", "--hunt --sample 2"] {
        let arguments = format!("judge {LEVEL} {flags} --turn-ms 60,000 --first-turn-ms 60,000 --");
        for (bot, status) in [(&[KNIGHT, "solve"][..], 0), (&["true"], 1)] {
            let finished = unread(&arguments, bot);
            assert_eq!((finished.status, &*finished.errors), (Some(status), ""), "{flags}");
        }
    }
}

#[test]
fn a_loss_leads_with_its_cause_and_shows_the_debug_text_of_that_jump() {
    let bot = "n=0; while echo turn $((n += 1)) >&2; echo 3 4; do read hint; done";
    for page in ["knight", "knight/", "knight/index.html?from=a/b#old"] {
        let flags = format!("{LEVEL} --playground https://example.org/{page}");
        judge(&flags, &format!("{OPEN} {bot}")).expect(
            1,
            &[
                "\nThe bot makes the same jumps whatever the hints",
                "write all four to standard error",
                "https://example.org/knight/tutorial.html#limits\n",
                "the bot printed \"3 4\" again",
                "standard error in turn 1:\n  | turn 1\n",
            ],
        );
    }
}

#[test]
fn a_bot_for_either_episode_needs_no_flag() {
    let solve = |strategy| format!("exec \"$0\" solve --strategy {strategy}");
    judge("", &solve("bisect")).expect(0, &["plays Episode 1", "Won 7 of 7"]);
    judge("--size 9x9", &solve("bisect")).expect(0, &["plays Episode 1", "\ndirectional "]);
    judge("--size 9x9", &solve("polygon")).expect(0, &["plays Episode 2", "\nwarmer-colder "]);
    judge("--size 9x9", "true").expect(1, &["not clear which episode", "\nwarmer-colder "]);
}

#[test]
fn a_bot_that_crashes_on_the_other_episodes_hints_is_told_so() {
    for (level, strategy) in [("ep2-tower", "bisect"), ("ep1-tower", "polygon")] {
        let bot = format!("exec \"$0\" solve --strategy {strategy}");
        let game = &judge(&format!("--level {level} --json"), &bot).json()["games"][0];
        assert_eq!([&game["mistake"], &game["cause"]], ["exited", "wrong-variant"]);
    }
}

#[test]
fn extra_lines_and_tabs_win_with_warnings() {
    let bot = format!("{OPEN} printf '3\\t4\\n3 7\\n'; read hint");
    judge(LEVEL, &bot).expect(0, &["2 of 40", "an extra line", "a tab between"]);
}

#[test]
fn a_trace_has_each_turn_with_its_debug_text() {
    let bot = format!("{OPEN} echo one >&2; echo 3 4; read hint; echo two >&2; echo 3 7");
    let output = judge(&format!("{LEVEL} --trace"), &bot).output;
    let rows = output.lines().skip_while(|line| !line.contains("windows left")).skip(1).take(4);
    let untimed = |row: &str| row.split_whitespace().take(6).collect::<Vec<_>>().join(" ");
    let expected = ["1 DR 3..3 4..7 4 3,4", "| one", "2 D 3..3 5..7 3 3,7", "| two"];
    assert_eq!(rows.map(untimed).collect::<Vec<_>>(), expected);
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_bot_writes_after_its_jump_stays_with_that_turn() {
    let dawdle = "n=0; while [ $((n += 1)) -lt 2000 ]; do :; done";
    let bot = format!(
        "{OPEN} for y in 4 5 6 7; do printf a$y >&2; echo 3 $y; {dawdle}; printf z$y >&2; read hint; done"
    );
    let report = judge(&format!("{LEVEL} --json"), &bot).json();
    assert_eq!(report["games"][0]["debug"], json!(["a4z4", "a5z5", "a6z6", "a7z7"]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_timeout_tells_a_busy_bot_from_one_that_waits() {
    let cases = [
        ("while :; do :; done", "It was still busy", false),
        ("read more", "It was waiting for input", true),
        ("exec sleep 600", "it was asleep", false),
    ];
    for (script, words, advises_a_flush) in cases {
        let bot = format!("{OPEN} [ \"$size\" = '4 8' ] || exit; echo 3 4; read hint; {script}");
        let flags = format!("judge {LEVEL} --first-turn-ms 60000 --turn-ms 700 -- sh -c");
        let finished = finish(start(&flags, &[&bot]));
        finished.expect(1, &["In turn 2", words]);
        assert_eq!(finished.output.contains("flush"), advises_a_flush);
    }
}

#[test]
fn a_repeated_error_is_printed_once_and_each_link_comes_with_its_command() {
    let finished =
        judge("--variant directional", &format!("{OPEN} echo 'NameError: oops' >&2; exit 1"));
    finished.expect(
        1,
        &["The error in ep1-a-lot-of-jumps also ended ep1-less-jumps, ", "knight serve"],
    );
    assert_eq!(finished.output.matches("NameError").count(), 1);
}

#[test]
fn submit_gives_a_chance_and_a_row_for_each_validator() {
    let finished = judge("--submit --json --variant directional", "exec \"$0\" solve");
    let report = finished.json();
    assert_eq!((finished.status, &report["chance"]), (Some(0), &json!(1.0)));
    let tower = json!({ "level": "ep1-tower", "sampled": false, "won": 1, "lost": 0, "turns_to_spare": 2, "simplest_loss": null });
    assert_eq!(report["validators"][3], tower);
    judge("--submit --level ep1-tower", "true").expect(2, &["cannot be used with"]);
}
