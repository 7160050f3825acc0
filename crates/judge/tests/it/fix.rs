//! The fix search, driven by a toy interpreter in place of a real one.

use knight_core::game::{Bomb, Level};
use knight_core::grid::{Variant, Window};
use knight_english::paragraph;
use knight_judge::fix::{Attempt, Clue, FixOutcome, FixReport, Round, Search, Syntax};
use knight_judge::{Trial, Validator, Verdict};

/// The toy language gives only the new limit after each of the hints L, R, U and D.
const CORRECT: &str = "right = x - 1\nleft = x + 1\nbottom = y - 1\ntop = y + 1\n";

/// A sum of `x`, `y` and numbers. Anything else does not compile.
fn evaluate(sum: &str, [x, y]: [i32; 2]) -> Option<i32> {
    let words: Vec<_> = ["+"].into_iter().chain(sum.split_whitespace()).collect();
    let term = |pair: &[&str]| {
        let value = match *pair.get(1)? {
            "x" => x,
            "y" => y,
            number => number.parse().ok()?,
        };
        [("+", value), ("-", -value)].into_iter().find(|(sign, _)| *sign == pair[0]).map(|it| it.1)
    };
    words.chunks(2).map(term).sum()
}

fn play(source: &str, level: Level) -> Option<Verdict> {
    let (start, last) = (level.start(), level.building().last());
    let (mut at, mut limits) = ([start.x, start.y], [last.x, 0, last.y, 0]);
    let mut trial = Trial::new(level);
    while let Some(input) = trial.next_turn() {
        let hint = input.lines().last()?;
        let rules = [('L', "right ="), ('R', "left ="), ('U', "bottom ="), ('D', "top =")];
        for ((letter, target), (limit, line)) in
            rules.iter().zip(limits.iter_mut().zip(source.lines()))
        {
            let value = evaluate(line.strip_prefix(target)?, at)?;
            *limit = if hint.contains(*letter) { value } else { *limit };
        }
        at = [(limits[0] + limits[1]) / 2, (limits[2] + limits[3]) / 2];
        trial.print(&format!("{} {}\n", at[0], at[1]));
    }
    Some(trial.verdict())
}

fn play_attempt(attempt: &mut Attempt) {
    while let Some(level) = attempt.levels_left().first() {
        match play(attempt.source(), *level) {
            Some(verdict) => attempt.record(verdict),
            None => attempt.reject(),
        }
    }
}

fn new_search(source: &str, syntax: Syntax, clue: Clue) -> Search {
    Search::new(source.into(), syntax, Variant::Directional, clue)
}

fn fix_with(
    source: &str,
    mut screen: impl FnMut(&mut Attempt),
    check: fn(&mut Attempt),
) -> FixReport {
    let mut search = new_search(source, Syntax::Python, Clue::default());
    while let Some(mut round) = search.next_round(16) {
        match &mut round {
            Round::Screen(attempts) => attempts.iter_mut().for_each(&mut screen),
            Round::Check(attempt) => check(attempt),
        }
        search.record(round);
    }
    search.report(60)
}

fn fix(source: &str) -> FixReport {
    fix_with(source, play_attempt, play_attempt)
}

/// Every source that is one step away, in the order in which they are tried.
fn candidates(source: &str, syntax: Syntax, clue: Clue) -> Vec<String> {
    let mut search = new_search(source, syntax, clue);
    let Some(Round::Check(mut original)) = search.next_round(1) else { panic!("no first check") };
    let mut silent = Trial::new(original.levels_left()[0]);
    silent.next_turn();
    silent.next_turn();
    original.record(silent.verdict());
    search.record(Round::Check(original));
    match search.next_round(usize::MAX) {
        Some(Round::Screen(attempts)) => attempts.iter().map(|it| it.source().into()).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_most_natural_fix_is_reported_with_its_line_and_its_check() {
    let report = fix(&CORRECT.replace("y - 1", "y - 2"));
    assert_eq!(report.source.as_deref(), Some(CORRECT));
    let [edit] = &report.edits[..] else { panic!("{report:?}") };
    assert_eq!((edit.line, &*edit.before, &*edit.after), (3, "bottom = y - 2", "bottom = y - 1"));
    let summary = paragraph(&report.summary);
    assert!(summary.contains("all 7 visible tests") && summary.contains("790 bombs"), "{summary}");
}

#[test]
fn two_unrelated_slips_are_fixed_together() {
    let source = CORRECT.replace("x + 1", "y + 1").replace("y - 1", "y + 1");
    assert_eq!(fix(&source).source.as_deref(), Some(CORRECT));
}

#[test]
fn two_slips_on_both_axes_are_fixed_together() {
    let source = "right = x + 1\nleft = x - 1\nbottom = y + 1\ntop = y - 1\n";
    assert_eq!(fix(source).source.as_deref(), Some(CORRECT));
}

#[test]
fn a_partial_improvement_is_never_offered() {
    let report = fix(&CORRECT.replace("y - 1", "y - 2").replace("x + 1", "x + 50 + 50 + 50"));
    assert_eq!((report.outcome, report.source, report.edits), (FixOutcome::NotFound, None, vec![]));
}

#[test]
fn only_a_hunt_excuses_a_loss_on_a_level_that_no_bot_always_wins() {
    let mut search = new_search(CORRECT, Syntax::Python, Clue::default());
    let Some(Round::Check(attempt)) = search.next_round(1) else { panic!("no first check") };
    // Each bit of `roundings` says whether one turn rounds up.
    let halve = |level: Level, mut roundings: i32| {
        let mut trial = Trial::new(level);
        let (mut at, mut top, mut bottom) = (level.start().y, 0, level.building().last().y);
        while let Some(input) = trial.next_turn() {
            (top, bottom) = if input.ends_with("U\n") { (top, at - 1) } else { (at + 1, bottom) };
            at = (top + bottom + (roundings & 1)) / 2;
            roundings >>= 1;
            trial.print(&format!("0 {at}\n"));
        }
        trial.verdict()
    };
    let is_excused = |level: Level| {
        let mut verdicts = (0..64).map(|roundings| halve(level, roundings));
        let verdict = verdicts.find(|verdict| verdict.excuse().is_some()).unwrap();
        let mut attempt = attempt.clone();
        attempt.record(verdict);
        !attempt.levels_left().is_empty()
    };
    let tower = Validator::all(Variant::Directional).find(|it| it.slug == "ep1-tower").unwrap();
    assert!(!is_excused(tower.games()[0]));
    assert!(is_excused(tower.games()[0].with_bomb(Bomb::At(Window::new(0, 7))).unwrap()));
}

#[test]
fn a_correct_bot_needs_no_fix() {
    assert_eq!(fix(CORRECT).outcome, FixOutcome::NotNeeded);
}

#[test]
fn an_edit_that_passes_screening_but_not_the_check_is_not_offered() {
    let check = |attempt: &mut Attempt| match attempt.source() == CORRECT.replace("y - 1", "y - 2")
    {
        true => play_attempt(attempt),
        false => attempt.reject(),
    };
    assert_eq!(fix_with(&CORRECT.replace("y - 1", "y - 2"), play_attempt, check).source, None);
}

#[test]
fn a_fix_that_a_short_timeout_stopped_is_tried_again() {
    let screen = |attempt: &mut Attempt| match attempt.is_retry() {
        true => play_attempt(attempt),
        false => attempt.time_out(),
    };
    let report = fix_with(&CORRECT.replace("y - 1", "y - 2"), screen, play_attempt);
    assert_eq!(report.source.as_deref(), Some(CORRECT));
}

#[test]
fn an_unfinished_search_is_out_of_time() {
    let report = new_search(CORRECT, Syntax::Python, Clue::default()).report(5);
    assert_eq!((report.outcome, report.source), (FixOutcome::OutOfTime, None));
}

#[test]
fn each_kind_of_slip_has_its_edit() {
    use Syntax::{C, JavaScript, Python};
    for (syntax, source, edited) in [
        (Python, "lo = x", "lo = x + 1"),
        (Python, "lo=x", "lo=x+1"),
        (Python, "hi = w - 1", "hi = w"),
        (Python, "x = (a + b) / 2", "x = (a + b) // 2"),
        (Python, "x = round(m)", "x = int(m)"),
        (Python, "x = a + b // 2", "x = (a + b) // 2"),
        (Python, "if a: f()\nif b: g()", "if a: f()\nelif b: g()"),
        (Python, "if 'U' in d: f()", "if 'D' in d: f()"),
        (Python, "print(f\"{y} {x}\")", "print(f\"{x} {y}\")"),
        (Python, "x0 = x\ny0 = y", "x0 = x + 1\ny0 = y + 1"),
        (Python, "lo[0] = p[0]\nlo[1] = p[1]", "lo[0] = p[0] + 1\nlo[1] = p[1] + 1"),
        (Python, "a, b = f()\nb.go()", "a, b = f()\na.go()"),
        (JavaScript, "x = (a + b) / 2;", "x = Math.floor((a + b) / 2);"),
        (JavaScript, "x = Math.ceil(m);", "x = Math.floor(m);"),
        (JavaScript, "if (d = 'U') f();", "if (d == 'U') f();"),
        (JavaScript, "log(`${x} ${x}`); y = 0", "log(`${x} ${y}`); y = 0"),
        (C, "x = a - b.c(1) + d;", "x = a - (b.c(1) + d);"),
        (C, "if (a < b) f(); else if (c) g();", "if (a <= b) f(); else if (c) g();"),
        (C, "if (a) f(); else if (c) g();", "if (a) f(); if (c) g();"),
        (C, "int r = w, b = w; h++;", "int r = w, b = h; h++;"),
    ] {
        assert!(candidates(source, syntax, Clue::default()).contains(&edited.into()), "{edited}");
    }
}

#[test]
fn comments_strings_and_debug_lines_are_left_alone() {
    let python = "# a + 1\n\"\"\"b\n+ 2\"\"\"\nprint(c + 3, file=sys.stderr)";
    let cpp = "#define A 1\n/* b + 2 */ // c + 3\ncerr << d + 4;";
    for (source, syntax) in [(python, Syntax::Python), (cpp, Syntax::C)] {
        assert_eq!(candidates(source, syntax, Clue::default()), Vec::<String>::new());
    }
}

#[test]
fn the_blamed_line_is_edited_first_whatever_the_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let source = CORRECT.replace('\n', line_end);
        let first = &candidates(&source, Syntax::Python, Clue { line: Some(4), variable: None })[0];
        assert_eq!(*first, source.replace("top = y + 1", "top = y - 1"));
    }
}

proptest::proptest! {
    #[test]
    fn any_text_gives_edits_that_keep_its_lines(
        source in r#"(if|else|f|x|y|é|1|2\.0|\$\{|[-+*/<=!(){}\[\].,;:"'`\\# \n]){0,30}"#,
    ) {
        for syntax in [Syntax::Python, Syntax::JavaScript, Syntax::C] {
            for edited in candidates(&source, syntax, Clue::default()) {
                assert_eq!(edited.matches('\n').count(), source.matches('\n').count());
            }
        }
    }
}
