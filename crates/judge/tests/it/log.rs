//! Reading pasted logs.

use proptest::prelude::*;

use knight_core::grid::trim;
use knight_core::{Bomb, Hint, Level, Outcome, Referee, Replay, Window};
use knight_english::english;
use knight_judge::log::{LogError, LogLine, LogReading, MAX_LOG_BYTES, Meaning, read_log};
use knight_judge::protocol::opening_lines;
use knight_oracle::{game_up_to, seeded};
use knight_session::playback::Setup;
use knight_session::text::{Param, Params};
use knight_session::wording::errors::ToMessage;

const CONSOLE: &str = include_str!("../data/logs/console.txt");
const TRANSCRIPT: &str = include_str!("../data/logs/transcript.txt");
const JUMPS: &str = include_str!("../data/logs/jumps.txt");

pub fn read(text: &str, given: &[(Param, &str)]) -> LogReading {
    let mut params = Params::default();
    for (param, text) in given {
        params.set(*param, Some((*text).into()));
    }
    read_log(text, &params)
}

/// The game's jumps and hints as a link spells them, and how it ended.
pub fn game(text: &str, given: &[(Param, &str)]) -> (String, Option<Outcome>) {
    let replay = read(text, given).game.unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    (Setup::recorded(&replay).params().get(Param::Jumps).unwrap().into(), replay.outcome())
}

pub fn error(text: &str, given: &[(Param, &str)]) -> String {
    english(&read(text, given).game.unwrap_err().to_message())
}

fn fits(text: &str) -> Vec<&'static str> {
    read(text, &[]).fits.iter().map(|official| official.slug).collect()
}

pub fn won(jumps: &str) -> (String, Option<Outcome>) {
    (jumps.into(), Some(Outcome::Won))
}

pub fn meaning(line: &LogLine) -> Option<String> {
    let said: Vec<_> = line.meanings.iter().map(|meaning| english(&meaning.to_message())).collect();
    (!said.is_empty()).then(|| said.join(", "))
}

#[test]
fn the_console_lacks_the_size_and_fits_the_official_level_with_its_start() {
    let reading = read(CONSOLE, &[]);
    assert_eq!(reading.game, Err(LogError::Lacks(vec![Param::Size])));
    assert_eq!(reading.open, [Param::Size, Param::Turns, Param::Bomb]);
    assert_eq!(fits(CONSOLE), ["ep1-a-lot-of-jumps"]);
    assert_eq!(game(CONSOLE, &[(Param::Level, "ep1-a-lot-of-jumps")]), won("3,4;3,6;3,7"));
    assert_eq!(game(CONSOLE, &[(Param::Size, "4 × 8")]), won("3,4;3,6;3,7"));
}

#[test]
fn a_move_is_read_even_when_no_heading_ends_the_debug_output_before_it() {
    let log = CONSOLE
        .replace("Game information:\nBatman moved", "Standard Error Stream:\n0 7\nBatman moved");
    assert_eq!(game(&log, &[(Param::Size, "4x8")]), won("3,4;3,6;3,7"));
}

#[test]
fn a_last_jump_with_a_fraction_is_named_and_the_game_before_it_is_kept() {
    let log = "4 8\n40\n2 3\nDR\n0.5 0.5\n3 5\nD\n3 6.5";
    let lines = read(log, &[]).lines;
    assert_eq!(meaning(&lines[4]), None);
    assert_eq!(meaning(&lines[7]).as_deref(), Some("no jump, as \"6.5\" is not an integer"));
    assert_eq!(game(log, &[]), ("3,5".into(), None));
}

#[test]
fn each_line_that_was_used_is_listed_with_its_meaning() {
    let reading = read(CONSOLE, &[]);
    let describe = |line: &LogLine| {
        Some(format!(
            "{} {}",
            line.number,
            meaning(line).filter(|said| !said.contains("console") && said != "debug text")?
        ))
    };
    let lines: Vec<_> = reading.lines.iter().filter_map(describe).collect();
    let expected = "2 start 2,3|3 DR|10 the bot's output|12 jump 1 to 3,4|13 D|17 the bot's output|19 jump 2 to 3,6|20 D|24 jump 3 to 3,7";
    assert_eq!((lines.join("|").as_str(), reading.skipped), (expected, 0));
    assert_eq!(
        (&*reading.lines[6].text, meaning(&reading.lines[6])),
        ("3 3", Some("debug text".into()))
    );
}

#[test]
fn a_last_jump_is_not_called_a_win_unless_it_must_be_one() {
    let reading = read(CONSOLE, &[(Param::Size, "4x9")]);
    assert_eq!(reading.possible_win, Some(Window::new(3, 7)));
    assert_eq!(reading.game.unwrap().outcome(), None);
    let size = [(Param::Size, "4x9")];
    assert_eq!(
        game(&format!("{CONSOLE}Game information:\nHe has not found the bombs."), &size).1,
        None
    );
    assert_eq!(
        game(&format!("{CONSOLE}Game information:\nHe found the bombs!"), &size),
        won("3,4;3,6;3,7")
    );
}

#[test]
fn a_transcript_needs_nothing_more() {
    assert_eq!(game(TRANSCRIPT, &[]), won("3,5;4,5;4,15;4,10"));
    assert_eq!(fits(TRANSCRIPT), ["ep2-a-lot-of-jumps"]);
}

#[test]
fn a_list_of_jumps_needs_the_whole_level_and_the_one_that_it_wins_is_offered_first() {
    assert_eq!(error(JUMPS, &[]), "The log does not give the kind of hint, size, start or bomb.");
    assert_eq!(fits(JUMPS)[0], "ep2-a-lot-of-jumps");
    assert!(!fits(JUMPS).contains(&"ep1-tower"));
}

#[test]
fn jumps_may_be_written_in_many_ways() {
    let lists = [
        "3,5\n4,5\n4,15\n4,10",
        "x;y\r3;5\r4;5\r4;15\r4;10",
        "\"3\",\"5\"\n\"4\",\"5\"\n\"4\",\"15\"\n\"4\",\"10\"",
        "[(3, 5), (4, 5), (4, 15), (4, 10)]",
        "3,5;4,5;4,15;4,10",
        "（３，５）\n4 5\n4 15\n4 10",
        "3 5 4 5 4 15 4 10",
        "3,5 4,5 4,15\n4,10",
        "3 5 WARMER\n4 5 warmer\n4 15 SAME\n4 10",
        "UNKNOWN 3 5\nWARMER 4 5\nWARMER 4 15\nSAME 4 10",
        "> 1 5\n> UNKNOWN\n< 3 5\n> WARMER\n< 4 5\n> WARMER\n< 4 15\n> SAME\n< 4 10",
        "5x16\n80\n(1, 5)\n3 5\n4 5\n4 15\n4 10",
        "0 4 0 15\n3 5\n3 4 0 15\n4 5\n7\n4 15\nat 4 15\n4 10",
    ];
    for list in lists {
        let given = [(Param::Level, "ep2-a-lot-of-jumps")];
        assert_eq!(game(list, &given), won("3,5;4,5;4,15;4,10"), "{list:?}");
    }
}

#[test]
fn thousands_may_be_apart_where_that_has_one_reading() {
    let replay = read("8,000 8,000\n1,000\n3200 2100\nUNKNOWN\n1,200", &[]).game.unwrap();
    assert_eq!(replay.level().building().to_string(), "8000x8000");
    assert_eq!((replay.level().turns(), replay.jumps()), (1000, &[Window::new(1, 200)][..]));
}

#[test]
fn an_official_warmer_colder_level_does_not_impose_its_bomb() {
    let log = "1 5\nUNKNOWN\n0 5\nWARMER\n0 0\nWARMER";
    assert_eq!(fits(log), ["ep2-a-lot-of-jumps"]);
    let replay = read(log, &[(Param::Level, "ep2-a-lot-of-jumps")]).game.unwrap();
    assert_eq!((replay.level().bomb(), replay.level().turns()), (Bomb::Unknown, 80));
}

#[test]
fn what_is_ambiguous_or_in_conflict_is_named_by_its_line() {
    let opening = "5 16\n80\n1 5\nUNKNOWN\n";
    let cases = [
        ("3 5\n0 4\nWARMER", "Line 6, \"0 4\": This line and line 5 could each be the jump"),
        ("3 5\nWARMER\n\nCOLDER", "Line 8, \"COLDER\": This line and line 6 give different hints"),
        ("3 5\nWARMER\n1 5\nWARMER", "Line 8, \"WARMER\": WARMER contradicts the earlier hints"),
        ("3 5\nDR", "Line 6, \"DR\": DR is not a hint of a warmer-colder game"),
        ("9 9\nCOLDER", "Line 6, \"COLDER\": This hint follows a jump outside a 5x16 building"),
    ];
    for (rest, start) in cases {
        let message = error(&format!("{opening}{rest}"), &[]);
        assert!(message.starts_with(start), "{message}");
    }
    let gap = CONSOLE.replace("(3,4) to window (3,6)", "(3,5) to window (3,6)");
    assert!(error(&gap, &[]).contains("Line 19, \"Batman moved from window (3,5)"));
    assert!(error("1 1\n(2,2) (3,3)\n4 4", &[]).starts_with("Line 2"));
    assert!(
        error(TRANSCRIPT, &[(Param::Bomb, "0,0")])
            .ends_with("A bomb at 0,0 would answer COLDER here.")
    );
    assert!(error(CONSOLE, &[(Param::Size, "2x2")]).starts_with("Line 2"));
    assert!(error(CONSOLE, &[(Param::Size, "big")]).contains("“big”"));
    assert!(error(JUMPS, &[(Param::Level, "ep1-tower")]).ends_with("had left the building."));
}

#[test]
fn a_log_past_a_limit_is_refused() {
    assert_eq!(read(&"x".repeat(MAX_LOG_BYTES), &[]).game, Err(LogError::NoJumps));
    assert_eq!(read(&"x".repeat(MAX_LOG_BYTES + 1), &[]).game, Err(LogError::TooLong));
    let level = [
        (Param::Variant, "directional"),
        (Param::Size, "9x9"),
        (Param::Start, "0,0"),
        (Param::Bomb, "5,5"),
    ];
    assert_eq!(game(&"1 1\n".repeat(1000), &level).1, Some(Outcome::OutOfTurns));
    assert_eq!(
        error(&"1 1\n".repeat(1001), &level),
        "Line 1001, \"1 1\": A game has at most 1,000 jumps."
    );
}

pub fn played(level: Level, jumps: &[Window]) -> Replay {
    let mut referee = Referee::new(level);
    let _ = jumps.iter().try_for_each(|to| referee.jump(*to));
    referee.replay().clone()
}

fn as_transcript(replay: &Replay) -> Vec<String> {
    let mut lines = opening_lines(replay.level()).to_vec();
    for (step, hint) in replay.hints().iter().enumerate() {
        lines.push(hint.to_string());
        lines.extend(replay.jumps().get(step).map(|to| format!("{} {}", to.x, to.y)));
    }
    lines
}

/// A console as CodinGame lays it out, a frame at a time. The bot's debug output imitates a jump, a
/// place and a hint, and each frame ends with its number.
fn as_console(replay: &Replay) -> Vec<String> {
    let mut lines = Vec::new();
    for frame in 0..=replay.jumps().len() {
        let knight = replay.knight_at(frame);
        let event = match frame.checked_sub(1).map(|before| replay.knight_at(before)) {
            None => format!("Robin is on window ({knight})"),
            Some(from) => {
                let debug = ["7 7", "Robin is on window (7,7)", "closer to the bombs"];
                lines.push("Standard Error Stream:".to_owned());
                lines.extend(debug.map(String::from));
                lines.push("Standard Output Stream:".to_owned());
                lines.push(format!("{} {}", knight.x, knight.y));
                format!("Robin moved from window ({from}) to window ({knight})")
            }
        };
        lines.extend(["Game information:".to_owned(), event]);
        let hint = replay.hints().get(frame);
        let sentence = HINT_SENTENCES.iter().find(|(meant, _)| Some(meant) == hint);
        lines.extend(sentence.map(|(_, sentence)| sentence.to_string()));
        lines.extend([frame, replay.jumps().len()].map(|count| format!("{count:02}")));
    }
    lines
}

/// The directional ones have the shape of those in `console.txt`. The others are second-hand.
pub const HINT_SENTENCES: [(Hint, &str); 11] = [
    (Hint::Up, "The bombs are located above Robin"),
    (Hint::UpRight, "The bombs are located above and to the right of Robin"),
    (Hint::Right, "The bombs are located to the right of Robin"),
    (Hint::DownRight, "The bombs are located below and to the right of Robin"),
    (Hint::Down, "The bombs are located below Robin"),
    (Hint::DownLeft, "The bombs are located below and to the left of Robin"),
    (Hint::Left, "The bombs are located to the left of Robin"),
    (Hint::UpLeft, "The bombs are located above and to the left of Robin"),
    (Hint::Warmer, "Robin is now closer to the bombs."),
    (Hint::Colder, "Robin is now further away from the bombs."),
    (Hint::Same, "Robin is at the same distance as before."),
];

#[test]
fn each_sentence_of_the_console_is_read_as_its_own_hint() {
    for (hint, sentence) in HINT_SENTENCES {
        let log = format!("Robin moved from window (0,4) to window (4,4)\n{sentence}");
        assert_eq!(meaning(&read(&log, &[]).lines[1]).as_deref(), Some(hint.name()), "{sentence}");
    }
}

/// What editors, chat programs and the bot's debug output do to a log.
#[derive(Debug)]
struct Mess {
    mark: &'static str,
    line_end: &'static str,
    space: &'static str,
    is_lower_case: bool,
    /// Each follows a line in turn.
    extra_lines: Vec<&'static str>,
}

fn mess() -> impl Strategy<Value = Mess> {
    let any_of = |choices: &'static [&'static str]| prop::sample::select(choices);
    let extra =
        any_of(&["", " \t", "x=3 y=4", "range 0 49", "0 49 0 49", "3.5 7", "hint: WARMER", "<b>"]);
    let marks = any_of(&["", "\u{feff}"]);
    let ends = any_of(&["\n", "\r\n", "\r", " \n\n"]);
    let spaces = any_of(&[" ", "\t", "  ", ", ", "\u{a0}"]);
    (marks, ends, spaces, any::<bool>(), prop::collection::vec(extra, 0..4)).prop_map(
        |(mark, line_end, space, is_lower_case, extra_lines)| Mess {
            mark,
            line_end,
            space,
            is_lower_case,
            extra_lines,
        },
    )
}

impl Mess {
    fn of(&self, lines: &[String]) -> String {
        let mut extra_lines = self.extra_lines.iter().cycle();
        let mut text = self.mark.to_owned();
        for line in lines {
            text += &(line.replace(' ', self.space) + self.line_end);
            text.extend(extra_lines.next().map(|extra| format!("{extra}{}", self.line_end)));
        }
        if self.is_lower_case { text.to_lowercase() } else { text }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_messy_transcript_or_console_gives_back_its_game((level, jumps) in game_up_to(2000, 12), mess in mess()) {
        let replay = played(level, &jumps);
        let all = Setup::new(level).params();
        let mut size = Params::default();
        for param in [Param::Variant, Param::Size] {
            size.set(param, all.get(param).map(Into::into));
        }
        for (lines, given) in [(as_transcript(&replay), Params::default()), (as_console(&replay), size)] {
            let text = mess.of(&lines);
            prop_assert_eq!(read_log(&text, &all).game, Ok(replay.clone()), "{}", text);
            // A console that holds no hint at all needs the bomb.
            if replay.hints() != [Hint::Unknown] {
                let blind = read_log(&text, &given).game.unwrap();
                prop_assert_eq!((blind.jumps(), blind.hints()), (replay.jumps(), replay.hints()));
            }
        }
    }

    #[test]
    fn a_messy_list_of_jumps_gives_back_its_game((level, jumps) in game_up_to(2000, 12), mess in mess()) {
        let replay = played(level, &jumps);
        let lines: Vec<_> = replay.jumps().iter().map(|to| format!("[{} {}]", to.x, to.y)).collect();
        prop_assert_eq!(read_log(&mess.of(&lines), &Setup::new(level).params()).game, Ok(replay));
    }

    #[test]
    fn scrambled_lines_give_a_game_or_name_a_line_that_exists(
        lines in prop::collection::vec(prop_oneof![
            4 => prop::sample::select(CONSOLE.lines().chain(TRANSCRIPT.lines()).collect::<Vec<_>>()).prop_map(String::from),
            1 => "-?[0-9]{1,11}[ ,x]-?[0-9]{1,11}|found|\\PC{0,9}",
        ], 0..14),
    ) {
        let reading = read(&lines.join("\n"), &[(Param::Size, "5x16")]);
        let listed_jumps = reading.lines.iter().flat_map(|line| &line.meanings).filter_map(|meaning| {
            if let Meaning::Jump { to, .. } = meaning { Some(*to) } else { None }
        });
        match &reading.game {
            Ok(replay) => prop_assert_eq!(replay.jumps(), listed_jumps.collect::<Vec<_>>()),
            Err(LogError::Line { number, text, .. }) => prop_assert_eq!(trim(&lines[number - 1]), text),
            Err(LogError::NoJumps) => prop_assert_eq!(listed_jumps.count(), 0),
            Err(error) => prop_assert!(matches!(error, LogError::Lacks(_)), "{:?}", error),
        }
    }
}
