//! Tracebacks, and what a recorder adds to a turn.

use knight_core::Level;
use knight_judge::{BotEvent, Crash, Mistake, Trial};

const PYTHON: &str = "Traceback (most recent call last):
  File \"/tmp/bot.py\", line 9, in <module>
    main()
  File \"/tmp/bot.py\", line 4, in main
    random.choice([])
  File \"/usr/lib/python3.11/random.py\", line 373, in choice
    raise IndexError('empty')
IndexError: empty
";

const NODE: &str = "/tmp/bot.js:2
null.x;
     ^

TypeError: Cannot read properties of null (reading 'x')
    at Object.<anonymous> (/tmp/bot.js:2:6)
    at Module._compile (node:internal/modules/cjs/loader:1521:14)

Node.js v20.20.2
";

const JAVA: &str = "Exception in thread \"main\" java.util.InputMismatchException
\tat java.base/java.util.Scanner.nextInt(Scanner.java:2212)
\tat Player.main(Player.java:7)
";

fn trial() -> Trial {
    let mut trial = Trial::new(Level::official("ep1-a-lot-of-jumps").unwrap());
    trial.next_turn();
    trial
}

#[test]
fn a_traceback_gives_its_error_and_the_bots_innermost_line() {
    for (report, error, line) in [
        (PYTHON, "IndexError: empty", 4),
        (NODE, "TypeError: Cannot read properties of null (reading 'x')", 2),
        (JAVA, "java.util.InputMismatchException", 7),
    ] {
        let crash = Crash::parse(&format!("left=3\n{report}")).unwrap();
        assert_eq!((&*crash.error, crash.line), (error, Some(line)));
        assert!(!crash.traceback.contains("left=3"));
    }
    assert_eq!(Crash::parse("left=3\n"), None);
}

#[test]
fn a_crash_is_kept_after_another_mistake_has_lost_the_game() {
    let mut trial = trial();
    trial.print("hello\n");
    trial.debug(PYTHON);
    trial.apply(&BotEvent::Exited { status: Some(1) });
    let verdict = trial.verdict();
    assert_eq!(verdict.mistake, Some(Mistake::DebugText("hello".into())));
    assert_eq!(verdict.crash.unwrap().traceback, PYTHON.trim_end());
}

#[test]
fn a_traceback_that_the_bot_survives_is_no_crash() {
    let mut trial = trial();
    trial.debug(PYTHON);
    trial.apply(&BotEvent::Exited { status: Some(0) });
    assert_eq!(trial.verdict().crash, None);
}

#[test]
fn a_stack_overflow_ends_the_game_and_counts_as_a_hang() {
    let mut trial = trial();
    trial.apply(&BotEvent::StackOverflow);
    assert!(trial.has_hung());
    assert_eq!(trial.verdict().mistake, Some(Mistake::StackOverflow));
}

#[test]
fn lines_read_are_unknown_if_the_recorder_never_saw_a_read() {
    let lines_read = |counts: [usize; 2]| {
        let mut trial = trial();
        for (jump, count) in ["3 5\n", "3 7\n"].into_iter().zip(counts) {
            trial.record_values(&[], count);
            trial.print(jump);
            trial.next_turn();
        }
        trial.verdict().turns.iter().map(|turn| turn.lines_read).collect::<Vec<_>>()
    };
    assert_eq!(lines_read([0, 4]), [Some(0), Some(4)]);
    assert_eq!(lines_read([0, 0]), [None, None]);
}
