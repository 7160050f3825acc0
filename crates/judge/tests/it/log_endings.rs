//! How a pasted log ends, and what stands round its jumps.

use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::log::meaning;
use super::log::{HINT_SENTENCES, error, game, played, read, won};
use knight_core::{Bomb, Hint, Outcome, Replay, Window};
use knight_english::{english, paragraph};
use knight_judge::log::LogReading;
use knight_judge::log::{Ending, read_log};
use knight_judge::wording;
use knight_oracle::{bomb_of, game_up_to, seeded};
use knight_session::playback::Setup;
use knight_session::text::Param;

const WIN: &str = include_str!("../data/logs/win.txt");
const INVALID_INPUT: &str = include_str!("../data/logs/invalid-input.txt");
const TIMEOUT: &str = include_str!("../data/logs/timeout.txt");
const TAIL: &str = include_str!("../data/logs/tail.txt");
const NUMBERED: &str = include_str!("../data/logs/numbered.txt");

const SIZE: &[(Param, &str)] = &[(Param::Size, "4x8")];

fn ending(reading: &LogReading) -> Option<String> {
    Some(paragraph(&wording::log::ending(reading))).filter(|said| !said.is_empty())
}

fn debug(reading: &LogReading) -> Vec<String> {
    reading.debug.iter().map(|text| wording::judge::printable_lines(text)).collect()
}

#[test]
fn a_hint_after_a_win_means_nothing() {
    assert_eq!(game(WIN, SIZE), won("3,7"));
    assert_eq!(game(&format!("{WIN}The bombs are located above Batman"), SIZE), won("3,7"));
}

#[test]
fn invalid_output_is_quoted_and_the_debug_line_stands_beside_its_jump() {
    let curled = INVALID_INPUT.replace(" '", " ‘").replace('\'', "’");
    for log in [INVALID_INPUT, &curled] {
        let reading = read(log, SIZE);
        assert_eq!(game(log, SIZE), ("3,4".into(), Some(Outcome::Silent)));
        assert_eq!(debug(&reading), ["", "rows 4 to 7"]);
        assert!(ending(&reading).unwrap().contains("in turn 2 the bot printed \"False\"."));
    }
}

#[test]
fn a_timeout_is_explained_even_in_the_first_turn() {
    assert_eq!(game(TIMEOUT, SIZE), ("3,4".into(), Some(Outcome::Silent)));
    assert!(ending(&read(TIMEOUT, SIZE)).unwrap().starts_with("Lost on time: in turn 2"));

    let opening: Vec<_> = TIMEOUT.lines().take(3).collect();
    let log = format!("{}\nTimeout: your program did not provide an input", opening.join("\n"));
    assert!(ending(&read(&log, SIZE)).unwrap().starts_with("Lost on time: in turn 1"));
}

#[test]
fn the_last_lines_of_a_log_are_enough_and_the_hint_that_they_lack_is_owned_up_to() {
    let reading = read(TAIL, &[(Param::Size, "100x100")]);
    assert!(meaning(&reading.lines[0]).unwrap().contains("U assumed"));
    assert!(reading.fits.iter().any(|official| official.slug == "ep1-evasive"));
    let replay = reading.game.unwrap();
    let mut left: Vec<_> = replay.referee_at(2).search_area().iter().collect();
    left.sort();
    assert_eq!((replay.level().start(), replay.jumps().len()), (Window::new(0, 6), 2));
    assert_eq!(left, [Window::new(0, 1), Window::new(0, 2)]);
}

fn frame(from: i32, to: i32, way: &str) -> String {
    format!("He moved from window (7,{from}) to window (7,{to})\nThe bombs are located {way} him\n")
}

#[test]
fn the_last_frames_keep_their_own_numbers_and_claim_no_turns() {
    let head = "Game information:\n";
    let late = "Failure: you are too late.\n";
    let log =
        format!("{head}{}19\n20\n{head}{late}{}20\n20", frame(4, 6, "above"), frame(6, 4, "below"));
    let said = ending(&read(&log, &[])).unwrap();
    assert!(said.contains("turns 19 to 20 of 20. The knight bounces over row 5"), "{said}");

    let reading = read(&format!("{late}{}", frame(4, 6, "above")), &[(Param::Size, "9x9")]);
    assert!(ending(&reading).unwrap().contains("went over row 5"));
    assert_eq!(reading.game.unwrap().level().turns(), knight_core::Level::DEFAULT_TURNS);
}

#[test]
fn a_jump_outside_and_a_verdict_alone_are_explained() {
    let moved = "He moved from window (2,3) to window (3,5)\nThe bombs are located below him\n";
    let log = format!(
        "Game information:\n{moved}Game information:\nFailure: invalid input. Expected '0 <= x < 4'\n{moved}"
    );
    assert_eq!(game(&log, SIZE).0, "3,5");
    assert!(ending(&read(&log, &[])).unwrap().contains("left a building 4 wide"));

    let alone = read("Failure: invalid input. Expected 'Integer' but found '7.5'", &[]);
    assert!(ending(&alone).unwrap().contains("printed \"7.5\", which is not an integer"));
    assert!(english(&wording::log::error(&alone).unwrap()).starts_with("For a replay"));
}

#[test]
fn a_level_fits_only_with_the_side_and_the_turns_that_the_log_names() {
    let fits = |log: &str| read(log, &[]).fits.iter().map(|fit| fit.slug).collect::<Vec<_>>();
    let moved = frame(4, 6, "above");
    let outside = format!("{moved}Failure: invalid input. Expected '0 <= y < 60'\n{moved}");
    assert_eq!(fits(&outside), ["ep1-lesser-jumps"]);
    let late = format!("Game information:\nFailure: you are too late.\n{moved}32\n32");
    assert_eq!(fits(&late), ["ep1-lesser-jumps"]);
    assert_eq!(fits(&format!("Game information:\n{moved}33\n40")), ["ep1-less-jumps"]);
}

#[test]
fn bare_warmer_colder_jumps_on_an_official_level_ask_for_their_bomb() {
    let level = (Param::Level, "ep2-lesser-jumps");
    let reading = read("11 6\n5 6\n5 9", &[level]);
    assert_eq!(
        (reading.game, reading.possible_win),
        (Err(knight_judge::log::LogError::Lacks(vec![Param::Bomb])), Some(Window::new(5, 9)))
    );
    assert_eq!(game("11 6\n5 6\n5 9", &[level, (Param::Bomb, "5,9")]), won("11,6;5,6;5,9"));
}

#[test]
fn a_list_may_be_numbered_in_many_ways() {
    let level = [(Param::Level, "ep1-a-lot-of-jumps")];
    let lists = [
        NUMBERED,
        "My jumps\n1) 3,5\n2) 3,6\n3) 3,7",
        "Turn 1: (3, 5)\nTurn 2: (3, 6)\nTurn 3: (3, 7)",
        "#0 3 5\n#1 3 6\n#2 3 7",
        "turn\tx\ty\n1\t3\t5\n2\t3\t6\n3\t3\t7",
        "- 3 5\n- 3 6\n- 3 7",
        "4 8\n40\n2 3\n1. DR 3 5\n2. D 3 6\n3. D 3 7",
        "1. 4 8\n2. 40\n3. 2 3\n4. DR\n5. 3 5\n6. D\n7. 3 6\n8. D\n9. 3 7",
        "turn 1: 0 7\n3 5\nturn 2: 6 7\n3 6\nturn 3: 7 7\n3 7",
    ];
    for list in lists {
        assert_eq!(game(list, &level), won("3,5;3,6;3,7"), "{list:?}");
    }
    assert_eq!(game("3 5\n3 6\n0 7 7", &level).0, "3,5;3,6");
}

#[test]
fn input_that_the_bot_echoed_gives_the_level_and_the_hints() {
    let echo = "Standard Error Stream:\n";
    let output = "Standard Output Stream:\n";
    let unknown = "Game information:\nLe chevalier saute.\n";
    let moved = "Game information:\nHe moved from window (2,3) to window (3,6)\n";
    let logs = [
        format!("{echo}4 8\n40\n2 3\nDR\n3 6\nD\n3 7"),
        format!("{echo}4 8\n40\n2 3\nDR\n3 6\n{echo}D\n3 7"),
        format!("{echo}4 8\n40\n2 3\nDR\n{output}3 6\n{echo}D\n7 7\n{output}3 7"),
        format!("{echo}4 8\n40\n2 3\nDR\n{output}3 6\n{unknown}{echo}D\n{output}3 7\n{unknown}"),
        format!("{echo}4 8\n40\n2 3\nDR\n{output}3 6\n{moved}{echo}D\n{output}3 7"),
    ];
    for log in logs {
        assert_eq!(game(&log, &[]), won("3,6;3,7"), "{log}");
    }
}

#[test]
fn a_transcript_that_used_all_its_turns_is_lost_unless_its_reader_knows_better() {
    let log = "4 8\n2\n2 3\nDR\nrows 4 to 7\n3 4\nD\n3 6";
    let reading = read(log, &[]);
    assert_eq!(game(log, &[]), ("3,4;3,6".into(), Some(Outcome::OutOfTurns)));
    assert!(ending(&reading).unwrap().starts_with("Lost: the log uses every turn"));
    assert_eq!(debug(&reading), ["", "rows 4 to 7", ""]);
    assert_eq!(reading.possible_win, Some(Window::new(3, 6)));
    assert_eq!(game(log, &[(Param::Bomb, "3,6")]), won("3,4;3,6"));
}

#[test]
fn on_an_evasive_level_the_logs_own_hints_and_ending_count() {
    let opening = "He is on window (5,98)\nThe bombs are located above and to the left\n\
                   He moved from window (5,98) to window (2,50)\n";
    for given in [
        &[(Param::Level, "ep1-evasive")][..],
        &[(Param::Size, "100x100"), (Param::Bomb, "evasive")],
    ] {
        let replay = read(&format!("{opening}The bombs are located below"), given).game.unwrap();
        assert_eq!(replay.hints(), [Hint::UpLeft, Hint::Down]);
        assert_eq!(game(&format!("{opening}Success: you defused the bombs"), given), won("2,50"));
    }
    let too_late =
        WIN.replace("Success: you defused the bombs in time", "Failure: you are too late");
    let message = error(&too_late, &[(Param::Size, "4x8"), (Param::Bomb, "3,7")]);
    assert!(message.starts_with("Line 7") && message.ends_with("the bomb was found."), "{message}");
}

/// The console's frames, each a list of lines. A `failure` takes a last frame of its own.
fn frames(replay: &Replay, failure: Option<&str>, is_verdict_first: bool) -> Vec<Vec<String>> {
    let last = replay.jumps().len();
    let verdict = match replay.outcome() {
        Some(Outcome::Won) => Some("Success: you defused the bombs in time."),
        Some(_) => Some("Failure: you are too late."),
        None => failure,
    };
    let final_frame = last + usize::from(replay.outcome().is_none());
    let frame = |number: usize| {
        let step = number.min(last);
        let knight = replay.knight_at(step);
        let mut lines = Vec::new();
        if number > 0 {
            lines.extend(["Standard Error Stream:".into(), format!("  thinking {number}")]);
        }
        if (1..=last).contains(&number) {
            lines.extend(["Standard Output Stream:".into(), format!("{} {}", knight.x, knight.y)]);
        }
        lines.push("Game information:".into());
        let verdict = verdict.filter(|_| number == final_frame).map(String::from);
        lines.extend(verdict.clone().filter(|_| is_verdict_first));
        lines.push(match step {
            0 => format!("Robin is on window ({knight})"),
            _ => format!(
                "Robin moved from window ({}) to window ({knight})",
                replay.knight_at(step - 1)
            ),
        });
        let hint = HINT_SENTENCES.iter().find(|(hint, _)| Some(hint) == replay.hints().get(step));
        lines.extend(hint.map(|(_, sentence)| sentence.to_string()));
        lines.extend(verdict.filter(|_| !is_verdict_first));
        lines
    };
    (0..=final_frame).map(frame).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_console_replays_as_played_however_it_ends_and_wherever_the_paste_begins(
        (level, mut jumps) in game_up_to(6, 6),
        has_turns_left in any::<bool>(),
        is_timeout in any::<bool>(),
        is_verdict_first in any::<bool>(),
        skipped in 1..6_usize,
    ) {
        // A stuck bot makes the same move twice, just as a failed turn repeats it.
        jumps.extend([jumps[jumps.len() - 1]; 2].into_iter().take(skipped % 3));
        let level = level.with_turns(jumps.len() as u32 + u32::from(has_turns_left)).unwrap();
        let replay = played(level, &jumps);
        let (failure, failed) = match is_timeout {
            true => ("Timeout: your program did not provide an input in due time.", Ending::Timeout),
            false => ("Failure: invalid input. Expected 'x y' but found '1 2 3'", Ending::Invalid("1 2 3".into())),
        };
        let frames = frames(&replay, Some(failure), is_verdict_first);
        let mut given = Setup::new(level).params();
        for param in [Param::Start, Param::Turns, Param::Bomb] {
            given.set(param, None);
        }
        let (said, outcome) = match replay.outcome() {
            Some(Outcome::Won) => (Ending::Won, Outcome::Won),
            Some(outcome) => (Ending::TooLate, outcome),
            None => (failed, Outcome::Silent),
        };

        let lines = frames.concat();
        let whole = read_log(&lines.join("\n"), &given);
        let notes: Vec<_> = (1..frames.len()).map(|number| format!("  thinking {number}")).collect();
        prop_assert_eq!(&debug(&whole)[1..], notes);
        let is_from_the_game = |line: &&String| ["Robin", "The", "Success", "Failure", "Timeout"].iter().any(|word| line.starts_with(word));
        let bare: Vec<_> = lines.iter().filter(is_from_the_game).cloned().collect();
        for reading in [whole, read_log(&bare.join("\n"), &given)] {
            let game = reading.game.unwrap();
            prop_assert_eq!((game.jumps(), game.hints()), (replay.jumps(), replay.hints()));
            prop_assert_eq!((game.outcome(), reading.ending), (Some(outcome), Some(said.clone())));
        }

        let first = skipped.min(replay.jumps().len());
        let tail = read_log(&frames[first..].concat().join("\n"), &given).game.unwrap();
        // It does not tell how many turns there were, so its replay only stops.
        let outcome = if outcome == Outcome::OutOfTurns { Outcome::Silent } else { outcome };
        prop_assert_eq!((tail.jumps(), tail.outcome()), (&replay.jumps()[first - 1..], Some(outcome)));
        prop_assert_eq!(&tail.hints()[1..], &replay.hints()[first..]);
        prop_assert!([Bomb::Unknown, Bomb::At(bomb_of(level))].contains(&tail.level().bomb()));
    }
}
