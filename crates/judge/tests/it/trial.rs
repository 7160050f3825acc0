//! Judging what a bot writes.

use proptest::prelude::*;

use knight_core::{Level, Outcome, Variant, Window};
use knight_english::{english, paragraph};
use knight_judge::diagnosis::{Bot, Finding, Game};
use knight_judge::protocol::MAX_LINE_BYTES;
use knight_judge::wording::judge::{self, warning};
use knight_judge::{Activity, DebugText, Exit};
use knight_judge::{MAX_DEBUG_BYTES, Mistake, Trial, Verdict};
use knight_oracle::{self as oracle, bomb_of, game_up_to, seeded};

/// 4x8 from 2,3, with the bomb at 3,7 and 40 turns.
fn trial() -> Trial {
    Trial::new(Level::official("ep1-a-lot-of-jumps").unwrap())
}

/// The bot prints one of `outputs` after each hint.
fn judged(outputs: &[&str]) -> Verdict {
    let mut trial = trial();
    for output in outputs {
        trial.next_turn();
        trial.print(output);
    }
    trial.next_turn();
    trial.verdict()
}

fn message(verdict: &Verdict) -> String {
    paragraph(&judge::message(verdict))
}

fn finding(verdict: &Verdict) -> Option<Finding> {
    Some(Bot::of_one_game(Game::of_bot(verdict)).main_diagnosis()?.1.finding)
}

#[test]
fn a_single_space_is_a_jump_with_two_empty_numbers() {
    assert!(message(&judged(&[" \n"])).contains("a single space, so both numbers are empty"));
}

#[test]
fn the_bot_reads_the_opening_lines_and_then_one_hint_a_turn() {
    let mut trial = trial();
    assert_eq!(trial.next_turn().unwrap(), "4 8\n40\n2 3\nDR\n");
    trial.print("3 5\n");
    assert_eq!(trial.next_turn().unwrap(), "D\n");
    trial.print("3 7\n");
    assert_eq!(trial.next_turn(), None);
    assert_eq!(message(&trial.verdict()), "Won in 2 jumps of the 40 allowed.");
}

#[test]
fn space_and_line_ends_make_no_difference_to_a_jump() {
    for line in ["3 7\n", "3 7\r\n", "\u{feff}3 7\n", "3\t7 \n", "+3 07\n"] {
        assert!(judged(&[line]).is_won(), "{line:?}");
    }
}

#[test]
fn each_mistake_is_named_and_its_line_quoted() {
    let cases = [
        ("hint is DR\n", "debug-text", "printed \"hint is DR\", which looks like debug text"),
        ("0 3 0 7\n", "debug-text", "\"0 3 0 7\""),
        ("3 5\nwent down\n", "debug-text", "\"went down\""),
        ("3 5\n\n", "debug-text", "an empty line"),
        ("3.5 5\n", "not-an-integer", "printed \"3.5 5\", where \"3.5\" is not an integer"),
        ("3 5.0\n", "not-an-integer", "\"5.0\" is not"),
        ("NaN undefined\n", "not-an-integer", "\"NaN\" is not"),
        ("(3, 5)\n", "malformed", "printed \"(3, 5)\". A jump is two integers"),
        ("3\n", "malformed", "printed \"3\", which is one number"),
        (" 3 5\n", "malformed", "\" 3 5\", with 2 spaces. CodinGame takes exactly one space"),
        ("3  5\n", "malformed", "exactly one space"),
        ("3 5", "malformed", "\"3 5\" with no line end"),
        (
            "4 -1\n",
            "outside",
            "\"4 -1\", which is outside the building, where x runs from 0 to 3 and y from 0 to 7",
        ),
        ("99999999999999999999 0\n", "outside", "\"99999999999999999999 0\""),
        ("", "no-answer", "read more input before it printed a jump"),
    ];
    for (output, name, words) in cases {
        let verdict = judged(&["3 4\n", output]);
        let said = message(&verdict);
        assert_eq!(<&str>::from(verdict.mistake.unwrap()), name, "{output:?}");
        assert!(said.starts_with("In turn 2 the bot") && said.contains(words), "{said}");
        assert_eq!(verdict.replay.jumps()[0], Window::new(3, 4));
    }
}

#[test]
fn text_with_no_line_end_runs_into_the_next_jump() {
    let said = message(&judged(&["3 5\nwent down", "3 7\n"]));
    assert!(said.contains("\"went down3 7\", which looks like debug text"), "{said}");
}

#[test]
fn extra_lines_are_played_in_later_turns_with_a_warning() {
    let verdict = judged(&["3 4\n", "3 5\n3 6\n", "3 7\n"]);
    assert_eq!((verdict.is_won(), verdict.replay.jumps().len()), (true, 4));
    assert_eq!(verdict.mistake, None);
    let [extra] = &verdict.warnings[..] else { panic!("{verdict:?}") };
    assert!(
        english(&warning(extra))
            .starts_with("In turn 2 the bot printed an extra line: \"3 6\" after")
    );
}

#[test]
fn extra_lines_are_the_mistake_of_a_game_that_is_then_lost() {
    let said = message(&judged(&["3 4\n", "3 5\n3 6\n", "9 9\n"]));
    assert!(said.starts_with("In turn 2 the bot printed two lines in one turn: \"3 5\" and then"));
    let garbled = judged(&["3 4\n3 5\n", "oops\n"]);
    assert_eq!(garbled.mistake, Some(Mistake::DebugText("oops".into())));
}

#[test]
fn queued_lines_count_even_if_the_bot_never_reads_again() {
    let mut exits = trial();
    exits.next_turn();
    exits.print("3 4\n3 7\n");
    exits.stop(Mistake::Exited(Exit::Status(1)));
    assert!(exits.verdict().is_won());

    let mut floods = trial();
    floods.next_turn();
    floods.print(&"0 0\n".repeat(40));
    assert_eq!(floods.verdict().replay.outcome(), Some(Outcome::OutOfTurns));
}

#[test]
fn a_tab_between_the_numbers_gets_a_warning() {
    for (line, warnings) in [("3\t7\n", 1), ("3 7 \r\n", 0)] {
        let verdict = judged(&[line]);
        assert_eq!((verdict.is_won(), verdict.warnings.len()), (true, warnings), "{line:?}");
    }
}

#[test]
fn a_bot_that_never_moves_on_is_told_so() {
    let verdict = judged(&[&["3 5\n"][..], &["3 6\n"; 39]].concat());
    assert_eq!(verdict.replay.outcome(), Some(Outcome::OutOfTurns));
    let said = message(&verdict);
    assert!(said.starts_with("In turn 3 the bot printed \"3 6\" again"), "{said}");
    assert!(said.contains("39 times in a row, with only 3,7 left."));
    assert!(message(&judged(&["3 4\n"; 40])).contains("40 times in a row."));
}

#[test]
fn a_bot_for_the_other_episode_has_that_cause_however_it_loses() {
    let of_episode_2 = |verdict| Verdict { bot_variant: Some(Variant::WarmerColder), ..verdict };
    for outputs in [&["3 4\n"; 40][..], &["9 9\n"], &[""]] {
        let verdict = of_episode_2(judged(outputs));
        assert_eq!(finding(&verdict), Some(Finding::WrongVariant));
    }
    assert_eq!(finding(&of_episode_2(judged(&["3 7\n"]))), None);
}

#[test]
fn a_bot_that_hangs_after_a_jump_fails_the_next_turn_even_if_it_never_reads_the_hint() {
    let mut trial = trial();
    trial.next_turn();
    trial.print("3 4\n");
    trial.stop(Mistake::Late(150, Activity::Busy));
    let said = message(&trial.verdict());
    assert!(said.starts_with("In turn 2 the bot gave no answer") && !said.contains("flush"));
}

#[test]
fn nothing_after_the_winning_jump_counts() {
    let mut trial = trial();
    trial.next_turn();
    trial.print("3 7\nhooray\n");
    trial.stop(Mistake::Exited(Exit::Unknown));
    assert!(trial.verdict().is_won());
    assert_eq!(trial.verdict().mistake, None);
}

#[test]
fn a_line_may_reach_the_limit_but_not_pass_it() {
    let padded = |length: usize| format!("{:<1$}\n", "3 7", length - 1);
    assert!(judged(&[&padded(MAX_LINE_BYTES)]).is_won());
    let said = message(&judged(&[&padded(MAX_LINE_BYTES + 1)]));
    assert!(said.contains("a line of more than 4,096 bytes"), "{said}");
}

#[test]
fn debug_output_stays_with_its_turn_and_keeps_both_its_ends() {
    let mut trial = trial();
    trial.next_turn();
    trial.debug("one\r\ntwo\n");
    trial.print("3 4\n");
    trial.next_turn();
    trial.debug(&format!("first\n{}\nlast\n", "é".repeat(50_000)));
    let turns = trial.verdict().turns;
    assert_eq!(turns[0].debug.to_string(), "one\ntwo");
    let long = turns[1].debug.to_string();
    assert!(long.starts_with("first\n") && long.ends_with("\nlast") && long.contains("\n…\n"));
    assert!(long.len() < DebugText::MAX_KEPT_BYTES + 100);

    assert!(!trial.is_over());
    trial.debug(&"x".repeat(MAX_DEBUG_BYTES));
    assert_eq!(trial.verdict().mistake, Some(Mistake::TooMuchDebug));
}

#[test]
fn the_first_turn_has_more_time_than_the_others() {
    let mut trial = trial();
    for (jump, milliseconds) in [("3 4\n", 900.0), ("3 5\n", 150.0), ("3 6\n", 151.0)] {
        trial.next_turn();
        trial.clock(milliseconds);
        trial.print(jump);
    }
    let verdict = trial.verdict();
    let slow: Vec<_> = verdict.turns.iter().map(|turn| turn.is_slow()).collect();
    assert_eq!(slow, [false, false, true]);
    assert_eq!(verdict.slowest_turn().unwrap().milliseconds, 151.0);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn output_gives_the_same_game_however_it_is_cut((level, jumps) in game_up_to(30, 12), piece in 1..6_usize) {
        let mut trial = Trial::new(level);
        let mut knight = level.start();
        let mut made = Vec::new();
        trial.next_turn();
        for to in jumps {
            for part in format!("{} {}\r\n", to.x, to.y).as_bytes().chunks(piece) {
                trial.print(str::from_utf8(part).unwrap());
            }
            made.push(to);
            let hint = oracle::hint(level.variant(), knight, to, bomb_of(level));
            prop_assert_eq!(trial.next_turn(), hint.map(|hint| format!("{hint}\n")));
            if hint.is_none() {
                break;
            }
            knight = to;
        }
        prop_assert_eq!(trial.verdict().replay.jumps().to_vec(), made);
    }

    #[test]
    fn nothing_that_a_bot_writes_can_steer_a_terminal(text in "(\\PC|[\\x00-\\x1f\u{9b}\u{202e}]){0,80}") {
        let mut printer = trial();
        let mut thrower = trial();
        printer.next_turn();
        printer.debug(&text);
        printer.print(&text);
        printer.next_turn();
        thrower.stop(Mistake::Threw(text, None));
        let printed = printer.verdict();
        let thrown = thrower.verdict();
        let shown = [message(&printed), printed.turns[0].debug.to_string().replace('\n', ""), message(&thrown)];
        let steers = |c: char| c.is_control() || c == '\u{202e}';
        prop_assert!(!shown.concat().contains(steers));
    }
}
