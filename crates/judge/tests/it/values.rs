//! A bot's values: reading them, finding its limits, and what is said of those.

use super::run::{finished, report, visible_tests};
use knight_core::{Level, Variant};
use knight_judge::diagnosis::Side;
use knight_judge::{Hunt, Run, Trial, parse_variables};

fn read_values(text: &str) -> Vec<(String, f64)> {
    parse_variables(text).into_iter().map(|variable| (variable.name, variable.value)).collect()
}

#[test]
fn debug_text_is_read_as_people_write_it() {
    let expected = [("lo".to_owned(), 3.0), ("p.x".to_owned(), -1.5)];
    for text in [
        "lo=3 p.x=-1.5",
        "lo: 3, p.x: -1.5.",
        "At 12:30, lo = 3;\tp.x=-1.5 hint=UR",
        "{\"lo\": 3, 'p.x': -1.5}",
        "lo=9\r\nlo=3\r\np.x=-1.5",
    ] {
        assert_eq!(read_values(text), expected, "{text}");
    }
    assert_eq!(read_values("hi=[4, 7]"), [("hi[0]".to_owned(), 4.0), ("hi[1]".to_owned(), 7.0)]);
}

/// A directional bot whose names mislead. Its limits step `past` the knight, and its upper ones are
/// `outside` lines beyond the last that is possible.
fn halving(hunts: Vec<Hunt>, past: i32, outside: i32) -> Run {
    finished(hunts, |level: Level| {
        let last = level.building().last();
        let (mut low, mut high) = ([0, 0], [last.x + outside, last.y + outside]);
        let mut at = [level.start().x, level.start().y];
        let mut turn = 0;
        move |hint: &str, trial: &mut Trial| {
            for (axis, [before, after]) in [['L', 'R'], ['U', 'D']].into_iter().enumerate() {
                if hint.contains(before) {
                    high[axis] = at[axis] - past + outside;
                }
                if hint.contains(after) {
                    low[axis] = at[axis] + 1;
                }
                at[axis] = (low[axis] + high[axis] - outside) / 2;
            }
            turn += 1;
            let [x, y] = at;
            trial.debug(&format!(
                "left={turn} top={x} w={} max={} q={} min={} right={}\n",
                last.x, low[0], high[0], low[1], high[1]
            ));
            trial.print(&if hint.len() > 2 { "?\n".into() } else { format!("{x} {y}\n") });
        }
    })
}

#[test]
fn limits_are_found_whatever_they_are_called_and_loose_ones_that_cost_nothing_are_not_blamed() {
    for (past, outside) in [(1, 0), (1, 1), (0, 0)] {
        let run = halving(
            vec![Hunt::of_one_game(Level::official("ep1-lesser-jumps").unwrap())],
            past,
            outside,
        );
        let bot = run.bot();
        assert_eq!(
            Side::ALL.map(|side| bot.limits.name(side)),
            ["max", "q", "min", "right"].map(Some)
        );
        assert_eq!(bot.main_diagnosis(), None);
    }
}

#[test]
fn the_area_of_a_sound_bot_is_the_true_one() {
    for outside in [0, 1] {
        let run = halving(visible_tests(Variant::Directional), 1, outside);
        let bot = run.bot();
        for turn in &bot.games[2].turns[..3] {
            let corners = bot.limits.area(&bot.games[2], turn);
            let (first, last) = (turn.bounds.first, turn.bounds.last);
            assert_eq!(
                [corners[0], corners[2]],
                [
                    (f64::from(first.x) - 0.5, f64::from(first.y) - 0.5),
                    (f64::from(last.x) + 0.5, f64::from(last.y) + 0.5)
                ]
            );
        }
    }
}

#[test]
fn what_is_said_of_a_wrong_limit_agrees_with_checking_every_window() {
    for slug in ["ep1-less-jumps", "ep1-lesser-jumps", "ep1-correct-cutting"] {
        let run = halving(vec![Hunt::of_at_most(Level::official(slug).unwrap(), 60)], 2, 0);
        let found = report(&run).diagnosed.unwrap().diagnosis;
        assert_eq!(found.cause, Some("drops-windows"));
        assert!(matches!(found.variable.as_deref(), Some("q" | "right")));
    }
}
