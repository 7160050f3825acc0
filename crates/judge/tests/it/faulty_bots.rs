//! Families of bots, each with one known fault, written as players write them: on bare numbers and
//! the letters of a hint.

use fastrand::Rng;

use knight_core::Variant::{Directional, WarmerColder};
use knight_core::{Level, Referee, Replay, Solver, Strategy, Variant, Window};
use knight_judge::diagnosis::Cause::{self, *};

/// Takes a hint's word, and gives the column and the row.
pub type Bot = Box<dyn FnMut(&str) -> [i32; 2]>;

pub struct Family {
    pub name: &'static str,
    pub variant: Variant,
    /// There is none for bots with no fault, or with none that has a name.
    pub cause: Option<Cause>,
    pub make: fn(Level, &mut Rng) -> Bot,
}

#[rustfmt::skip]
pub const FAMILIES: &[Family] = &[
    family("keeps its own row", Directional, Some(OffCentre), |level, rng| halver(level, Halver { past: [0, 0], round: rng.i32(0..2), ..SOUND })),
    family("keeps one limit", Directional, Some(OffCentre), |level, rng| halver(level, Halver { past: [[0, 1], [1, 0]][rng.usize(0..2)], round: rng.i32(0..2), ..SOUND })),
    family("upside down", Directional, Some(WrongWay), |level, _| halver(level, Halver { letters: ["LR", "DU"], ..SOUND })),
    family("row first", Directional, Some(SwappedAxes), |level, _| row_first(halver(level, SOUND))),
    family("one axis", Directional, Some(OneAxis), |level, _| halver(level, Halver { is_one_axis: true, ..SOUND })),
    family("walks", Directional, Some(SmallSteps), |level, rng| walker(level, rng.i32(1..=10))),
    family("quarters", Directional, Some(UnevenCuts), |level, rng| halver(level, Halver { parts: rng.i32(3..=4), ..SOUND })),
    family("goes round", Directional, Some(Cycle), goes_round),
    family("forgets its place", Directional, Some(StalePosition), |level, _| halver(level, Halver { forgets_its_place: true, ..SOUND })),
    family("jumps anywhere", Directional, None, jumps_anywhere),
    family("episode 1", WarmerColder, Some(WrongVariant), |level, rng| halver(level, Halver { past: [rng.i32(0..2); 2], round: rng.i32(0..2), ..SOUND })),
    family("clamped mirror", WarmerColder, Some(Wall), |level, _| mirror(level, true)),
    family("mirror", WarmerColder, Some(Wall), |level, _| built_in(level, Strategy::Mirror)),
    family("bare mirror", WarmerColder, Some(MirrorOutside), |level, _| mirror(level, false)),
    family("centroid", WarmerColder, Some(UnevenCuts), |level, _| built_in(level, Strategy::Centroid)),
    family("feels its way", WarmerColder, Some(SmallSteps), |level, rng| feels_its_way(level, rng.i32(1..=3))),
    family("goes round", WarmerColder, Some(Cycle), goes_round),
    family("jumps anywhere", WarmerColder, None, jumps_anywhere),
];

const fn family(
    name: &'static str,
    variant: Variant,
    cause: Option<Cause>,
    make: fn(Level, &mut Rng) -> Bot,
) -> Family {
    Family { name, variant, cause, make }
}

pub fn play(level: Level, mut bot: Bot) -> Replay {
    let mut referee = Referee::new(level);
    while let Some(hint) = referee.hint() {
        let [x, y] = bot(hint.name());
        referee.jump(Window::new(x, y)).unwrap();
    }
    referee.replay().clone()
}

/// A binary search on both axes, and the ways in which it can be wrong.
#[derive(Clone, Copy)]
pub struct Halver {
    /// How far the low and the high limit step past the line that was tried.
    pub past: [i32; 2],
    /// 1 rounds up.
    pub round: i32,
    /// It goes one part in so many from the low limit.
    pub parts: i32,
    pub letters: [&'static str; 2],
    pub is_one_axis: bool,
    pub forgets_its_place: bool,
}

pub const SOUND: Halver = Halver {
    past: [1, 1],
    round: 0,
    parts: 2,
    letters: ["LR", "UD"],
    is_one_axis: false,
    forgets_its_place: false,
};

pub fn halver(level: Level, how: Halver) -> Bot {
    let mut at = start(level);
    let mut low = [0, 0];
    let mut high = last(level);
    Box::new(move |hint| {
        let mut to = at;
        for axis in [0, 1] {
            let is_before = hint.contains(&how.letters[axis][..1]);
            let is_after = hint.contains(&how.letters[axis][1..]);
            if is_before {
                high[axis] = at[axis] - how.past[1];
            }
            if is_after {
                low[axis] = at[axis] + how.past[0];
            }
            if (is_before || is_after) && !(how.is_one_axis && to != at) {
                to[axis] = low[axis] + (high[axis] - low[axis] + how.round).div_euclid(how.parts);
            }
        }
        if !how.forgets_its_place {
            at = to;
        }
        to
    })
}

/// Mirrors the knight about the middle of the columns left, and then of the rows.
pub fn mirror(level: Level, is_clamped: bool) -> Bot {
    let mut at = start(level);
    let mut was = at;
    let mut left = last(level).map(|last| Vec::from_iter(0..=last));
    Box::new(move |hint| {
        if let [axis] =
            [0, 1].into_iter().filter(|axis| was[*axis] != at[*axis]).collect::<Vec<_>>()[..]
        {
            let sign = i32::from(hint == "WARMER") - i32::from(hint == "COLDER");
            left[axis].retain(|line| {
                ((line - was[axis]).abs() - (line - at[axis]).abs()).signum() == sign
            });
        }
        was = at;
        let axis = usize::from(left[0].len() == 1);
        if let [first, .., end] = left[axis][..] {
            let image = first + end - at[axis];
            let image = image + i32::from(image == at[axis]);
            at[axis] = if is_clamped { image.clamp(0, last(level)[axis]) } else { image };
        } else {
            at = [left[0][0], left[1][0]];
        }
        at
    })
}

fn row_first(mut bot: Bot) -> Bot {
    Box::new(move |hint| {
        let [x, y] = bot(hint);
        [y, x]
    })
}

/// Steps the way of the hint, with shorter steps once it has overshot.
fn walker(level: Level, stride: i32) -> Bot {
    let mut at = start(level);
    let mut steps = [0, 0];
    Box::new(move |hint| {
        for (axis, [before, after]) in [['L', 'R'], ['U', 'D']].into_iter().enumerate() {
            let sign = i32::from(hint.contains(after)) - i32::from(hint.contains(before));
            steps[axis] = match steps[axis] * sign {
                ..0 => sign,
                0 => sign * stride,
                1.. => steps[axis],
            };
            at[axis] = (at[axis] + steps[axis]).clamp(0, last(level)[axis]);
        }
        at
    })
}

/// Steps on while it gets warmer, and otherwise turns right.
fn feels_its_way(level: Level, stride: i32) -> Bot {
    let mut at = start(level);
    let mut step = [stride, 0];
    Box::new(move |hint| {
        if hint != "WARMER" {
            step = [-step[1], step[0]];
        }
        at = [0, 1].map(|axis| (at[axis] + step[axis]).clamp(0, last(level)[axis]));
        at
    })
}

fn goes_round(level: Level, rng: &mut Rng) -> Bot {
    let mut anywhere = jumps_anywhere(level, rng);
    let round: Vec<_> = (0..rng.usize(1..=4)).map(|_| anywhere("")).collect();
    let mut round = round.into_iter().cycle();
    Box::new(move |_| round.next().unwrap())
}

fn jumps_anywhere(level: Level, rng: &mut Rng) -> Bot {
    let mut rng = rng.fork();
    Box::new(move |_| last(level).map(|last| rng.i32(0..=last)))
}

pub fn built_in(level: Level, strategy: Strategy) -> Bot {
    let mut solver = Solver::for_level(level, strategy).unwrap();
    Box::new(move |hint| {
        let to = solver.next_move(hint.parse().unwrap()).unwrap();
        [to.x, to.y]
    })
}

fn start(level: Level) -> [i32; 2] {
    [level.start().x, level.start().y]
}

fn last(level: Level) -> [i32; 2] {
    [level.building().width(), level.building().height()].map(|side| side as i32 - 1)
}
