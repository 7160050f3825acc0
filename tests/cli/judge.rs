//! What `knight judge` reports.

use serde_json::json;

use crate::run::{KNIGHT, finish, judge, start, unread};

/// 4x8 from 2,3, with the bomb at 3,7.
const LEVEL: &str = "--level ep1-a-lot-of-jumps";

/// Reads the opening lines and the first hint.
const OPEN: &str = "read size; read turns; read start; read hint;";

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
        "message": "In turn 2 the bot exited with status 3 before the game was over.",
        "jumps": [{ "x": 3, "y": 4 }], "milliseconds": null, "debug": ["", "heard D"],
        "link": "http://localhost:5173/#v=1&sealed=1&variant=directional&size=4x8&start=2,3&bomb=3,7&turns=40&jumps=3,4&end=1",
    });
    assert_eq!(report, json!({ "won": 0, "lost": 1, "games": [game] }));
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
    timed("", "sleep 600").expect(1, &["In turn 1", "no answer within 1,000 ms", "flush"]);
    timed("--first-turn-ms 20", "sleep 600")
        .expect(1, &["within 20 ms", "includes starting the bot"]);
    timed("--first-turn-ms 60000", "echo 3 4; sleep 600")
        .expect(1, &["In turn 2", "within 150 ms"]);
    judge(LEVEL, &format!("{OPEN} echo 3 4; read hint; sleep 0.3; echo 3 7")).expect(0, &["won"]);
}

#[test]
fn the_hunt_finds_the_7_bombs_that_gangrene_misses() {
    let level = "--level ep2-lesser-jumps";
    let bot = "exec \"$0\" solve --strategy gangrene";
    let finished = judge(&format!("{level} --hunt --json"), bot);
    finished.expect(1, &[]);
    let hunt = &finished.json()["hunts"][0];
    let found = ["bombs", "won", "lost", "sampled", "complete", "excused"].map(|key| &hunt[key]);
    assert_eq!(json!(found), json!([224, 217, 7, false, true, false]));

    let bomb = &hunt["simplest_loss"]["bomb"];
    assert!(hunt["lost_bombs"].as_array().unwrap().contains(bomb));
    judge(&format!("{level} --bomb {},{}", bomb["x"], bomb["y"]), bot)
        .expect(1, &["turns ran out"]);
}

#[test]
fn a_hunt_says_whether_it_sampled_and_whether_the_level_can_always_be_won() {
    let solve = "exec \"$0\" solve";
    judge("--size 900x900 --hunt --sample 9", solve)
        .expect(0, &["9 of 9 bombs (100%)", "a sample"]);
    let tower = judge("--level ep1-tower --hunt", solve);
    tower.expect(1, &["64 of 79 bombs", "every bomb", "not to blame", "#v=1&"]);
}

#[test]
fn bad_usage_has_status_2() {
    finish(start("judge", &[])).expect(2, &["COMMAND"]);
    finish(start("judge -- ./no-such-bot", &[])).expect(2, &["cannot start \"./no-such-bot\""]);
    let cases = [
        ("--variant hot", "--variant: \"hot\" is not a variant"),
        ("--size 5x5 --bomb 9,9", "--bomb: the bomb 9,9 is outside"),
        ("--size 5x5 --bomb unknown", "--bomb: use a window or evasive"),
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
fn a_stuck_bot_is_shown_the_turn_in_which_it_first_repeated_itself() {
    let bot = "n=0; while echo turn $((n += 1)) >&2; sleep 0.2; echo 3 4; do read hint; done";
    judge(&format!("{LEVEL} --turns 4"), &format!("{OPEN} {bot}"))
        .expect(1, &["In turn 2 the bot printed \"3 4\" again", "| turn 2"]);
}
