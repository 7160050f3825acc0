//! `knight solve`.

use std::io::Write;

use crate::run::{finish, start, with_input};

const BISECT: &str = "solve --strategy bisect";

#[test]
fn it_answers_each_hint_and_ends_with_its_input() {
    let finished = with_input(BISECT, "4 8\n40\n2 3\nDR\nD\nD\n");
    assert_eq!((finished.status, &*finished.output), (Some(0), "3 5\n3 6\n3 7\n"));
}

#[test]
fn messy_input_gives_the_same_jumps() {
    let messy = "\u{feff}4 × 8\r\n\r\n 40\t\r\n(2, 3)\r\ndr\r\n\r\n D \r\nd";
    for input in [messy, "4 8\r40\r2 3\rDR\rD\rD\r"] {
        assert_eq!(with_input(BISECT, input).output, "3 5\n3 6\n3 7\n");
    }
}

#[test]
fn bad_input_is_named_by_its_line() {
    let cases: [(&[u8], &str); 10] = [
        (b"", "The input ends before the building's size"),
        (b"4 8\n40\n", "The input ends before the start"),
        (b"4 8\nmany\n", "line 2: Expected the number of turns"),
        (b"4 8\n0\n", "line 2: A level allows from 1 to 1,000 turns"),
        (b"4 8\n1001\n", "line 2: A level allows from 1 to 1,000 turns"),
        (b"4 8\n40\n9 9\n", "line 3: The start 9,9 is outside"),
        (b"4 8\n40\n2 3\nSOUTH\x1b[2J\n", "line 4: “SOUTH\u{fffd}[2J” is not a hint"),
        (b"4 8\n40\n2 3\nDR\nL\n", "line 5: L contradicts the earlier hints"),
        (b"\xff\xfe4\x00", "line 1: The input is not UTF-8"),
        (b"4 8\n40\n2\xa03\n", "line 3: The input is not UTF-8"),
    ];
    for (input, words) in cases {
        with_input(BISECT, input).expect(2, &[words]);
    }
    with_input("solve --strategy luck", "").expect(2, &["\"luck\" is not a strategy"]);
    with_input(BISECT, "4 8\n40\n2 3\nUNKNOWN\n").expect(2, &["line 4", "bisect"]);
}

#[test]
fn an_endless_line_is_refused_before_it_ends() {
    let mut knight = start("solve", &[]);
    let mut input = knight.stdin.take().unwrap();
    while input.write_all(&[b'7'; 4096]).is_ok() {}
    finish(knight).expect(2, &["line 1: The line is longer than 4,096 bytes"]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut knight = start("solve", &[]);
    drop(knight.stdout.take());
    knight.stdin.take().unwrap().write_all(b"4 8\n40\n2 3\nDR\n").unwrap();
    let finished = finish(knight);
    assert_eq!((finished.status, &*finished.errors), (Some(0), ""));
}
