//! Correct bots in several styles, with one line changed at random, so that the faulty line is known.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::claims;
use super::run::{finished, visible_tests};
use knight_core::{Level, Variant};
use knight_judge::{BotEvent, Run, Trial, Variable};

/// Each line is `GUARD: TARGET = SOURCE OFFSET`, and runs at the start or when its guard holds.
struct Style {
    variant: Variant,
    lines: &'static [&'static str],
    /// The jump is the floor of `(low + high + bias) / 2`, or the mirror image about that.
    bias: i32,
}

#[rustfmt::skip]
const STYLES: &[Style] = &[
    Style { variant: Variant::Directional, bias: 0, lines: &[
        "start: x1 = zero 0", "start: x2 = w -1", "start: y1 = zero 0", "start: y2 = h -1",
        "R: x1 = x 1", "L: x2 = x -1", "D: y1 = y 1", "U: y2 = y -1",
    ] },
    // The upper limits are exclusive.
    Style { variant: Variant::Directional, bias: -1, lines: &[
        "start: x1 = zero 0", "start: x2 = w 0", "start: y1 = zero 0", "start: y2 = h 0",
        "R: x1 = x 1", "L: x2 = x 0", "D: y1 = y 1", "U: y2 = y 0",
    ] },
    // All four are exclusive, and it rounds up.
    Style { variant: Variant::Directional, bias: 1, lines: &[
        "start: x1 = zero -1", "start: x2 = w 0", "start: y1 = zero -1", "start: y2 = h 0",
        "R: x1 = x 0", "L: x2 = x 0", "D: y1 = y 0", "U: y2 = y 0",
    ] },
    // A letter is the side of the cut that the hint keeps, and `above` and `below` round the cut.
    Style { variant: Variant::WarmerColder, bias: 0, lines: &[
        "start: x1 = zero 0", "start: x2 = w -1", "start: y1 = zero 0", "start: y2 = h -1",
        "R: x1 = below 1", "L: x2 = above -1", "D: y1 = below 1", "U: y2 = above -1",
    ] },
];

#[derive(Clone, Debug)]
struct Line {
    guard: &'static str,
    target: &'static str,
    source: &'static str,
    offset: i32,
}

fn parse(line: &'static str) -> Line {
    let [guard, target, _, source, offset] = line.split(' ').collect::<Vec<_>>()[..] else {
        panic!()
    };
    Line { guard: guard.trim_end_matches(':'), target, source, offset: offset.parse().unwrap() }
}

fn mutate(line: &mut Line, rng: &mut Rng) {
    let confusions = [
        ("x", "y"),
        ("y", "x"),
        ("w", "h"),
        ("h", "w"),
        ("below", "landing"),
        ("above", "landing"),
    ];
    match confusions.iter().find(|(source, _)| *source == line.source) {
        Some((_, other)) if rng.u8(0..3) == 0 => line.source = other,
        _ => line.offset += [-2, -1, 1, 2][rng.usize(0..4)],
    }
}

/// The interpreter's state: each variable's value, and the line that last changed it.
struct Machine(BTreeMap<&'static str, (i32, Option<u32>)>);

impl Machine {
    fn get(&self, name: &str) -> i32 {
        self.0[name].0
    }

    fn set(&mut self, name: &'static str, value: i32) {
        self.0.insert(name, (value, None));
    }

    fn run(&mut self, lines: &[Line], applies: impl Fn(&Self, &Line, i32) -> bool) {
        for (number, line) in (1..).zip(lines) {
            let Some((source, _)) = self.0.get(line.source) else { continue };
            let value = source + line.offset;
            if applies(self, line, value)
                && self.0.get(line.target).is_none_or(|(old, _)| *old != value)
            {
                self.0.insert(line.target, (value, Some(number)));
            }
        }
    }

    fn halve(&mut self, lines: &[Line], hint: &str, bias: i32) {
        self.run(lines, |_, line, _| hint.contains(line.guard));
        for [at, low, high] in [["x", "x1", "x2"], ["y", "y1", "y2"]] {
            self.set(at, (self.get(low) + self.get(high) + bias).div_euclid(2));
        }
    }

    fn mirror(&mut self, lines: &[Line], hint: &str) {
        const AXES: [[&str; 7]; 2] =
            [["x", "x1", "x2", "px", "w", "L", "R"], ["y", "y1", "y2", "py", "h", "U", "D"]];
        let moved: Vec<_> =
            AXES.iter().filter(|axis| self.get(axis[0]) != self.get(axis[3])).collect();
        if let [&[at, low, high, previous, _, back, forth]] = moved[..] {
            let (from, to) = (self.get(previous), self.get(at));
            self.set("below", (from + to) / 2);
            self.set("above", (from + to + 1) / 2);
            self.set("landing", to);
            let kept = if (hint == "WARMER") == (to > from) { forth } else { back };
            self.run(lines, |machine, line, value| {
                let narrows = if kept == forth {
                    value > machine.get(low)
                } else {
                    value < machine.get(high)
                };
                hint != "SAME" && line.guard == kept && narrows
            });
            for limit in [low, high].into_iter().filter(|_| hint == "SAME") {
                self.set(limit, (from + to) / 2);
            }
        }
        self.set("px", self.get("x"));
        self.set("py", self.get("y"));
        let Some(&[at, low, high, _, size, ..]) =
            AXES.iter().find(|axis| self.get(axis[1]) < self.get(axis[2]))
        else {
            self.set("x", self.get("x1"));
            return self.set("y", self.get("y1"));
        };
        let (from, wall) = (self.get(at), self.get(size) - 1);
        let image = self.get(low) + self.get(high) - from;
        let to = if from == 0 || from == wall { (image + from) / 2 } else { image }.clamp(0, wall);
        self.set(
            at,
            if to != from {
                to
            } else if from < wall {
                from + 1
            } else {
                from - 1
            },
        );
    }
}

fn play(style: &Style, lines: &[Line]) -> Run {
    finished(visible_tests(style.variant), |level: Level| {
        let (size, start) = (level.building(), level.start());
        let (w, h) = (size.width() as i32, size.height() as i32);
        let inputs = [
            ("zero", 0),
            ("w", w),
            ("h", h),
            ("x", start.x),
            ("y", start.y),
            ("px", start.x),
            ("py", start.y),
        ];
        let mut machine =
            Machine(inputs.into_iter().map(|(name, value)| (name, (value, None))).collect());
        machine.run(lines, |_, line, _| line.guard == "start");
        let mut turn = 0;
        move |hint: &str, trial: &mut Trial| {
            turn += 1;
            match level.variant() {
                variant if variant != style.variant => return trial.print("?\n"),
                Variant::Directional => machine.halve(lines, hint, style.bias),
                Variant::WarmerColder => machine.mirror(lines, hint),
            }
            let variable = |(name, &(value, line)): (&&str, &(i32, _))| Variable {
                name: (*name).into(),
                value: value.into(),
                line,
            };
            trial.apply(&BotEvent::Values {
                values: machine.0.iter().map(variable).collect(),
                lines_read: 3 + turn,
            });
            trial.print(&format!("{} {}\n", machine.get("x"), machine.get("y")));
        }
    })
}

#[test]
fn every_style_wins_before_it_is_mutated() {
    for style in STYLES {
        let run = play(style, &style.lines.iter().copied().map(parse).collect::<Vec<_>>());
        assert_eq!(run.progress()[1], 0, "{:?}", run.bot().main_diagnosis());
    }
}

#[test]
fn a_losing_mutant_mostly_gets_its_faulty_line_and_never_another() {
    let mut rng = Rng::with_seed(7);
    let (mut losers, mut named, mut wrong) = (0, 0, Vec::new());
    for style in STYLES.iter().cycle().take(160) {
        let mut lines: Vec<_> = style.lines.iter().copied().map(parse).collect();
        let index = rng.usize(0..lines.len());
        mutate(&mut lines[index], &mut rng);
        let run = play(style, &lines);
        let bot = run.bot();
        let Some((shown, diagnosis)) = bot.main_diagnosis() else { continue };
        claims::check(&diagnosis, &bot.games[shown]);
        losers += 1;
        match diagnosis.limit().and_then(|limit| limit.source_line()) {
            Some(line) if line as usize == index + 1 => named += 1,
            Some(_) => {
                wrong.push(format!("{} as {:?}: {diagnosis:?}", style.lines[index], lines[index]))
            }
            None => {
                println!("No line for {} as {:?}: {diagnosis:?}", style.lines[index], lines[index])
            }
        }
    }
    println!("The faulty line is named for {named} of {losers} losing mutants.");
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(losers >= 60 && 10 * named >= 8 * losers, "{named} of {losers}");
}
