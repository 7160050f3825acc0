//! Checks what a diagnosis claims against the oracle, window by window.

use std::collections::BTreeSet;

use knight_core::{Outcome, Replay, Variant, Window};
use knight_judge::diagnosis::{
    Axis, Diagnosis, FaultyLimit, Finding, Game, Habit, LimitError, UNEVEN_SHARE,
};
use knight_judge::report::DiagnosisReport;
use knight_oracle::{hint, windows_left};

/// The oracle visits every window, so larger buildings take too long.
const MAX_WINDOWS: u64 = 10_000;

/// The windows that are possible once the hint of `turn` is known.
fn possible(replay: &Replay, turn: usize) -> BTreeSet<Window> {
    windows_left(replay, turn).filter(|window| *window != replay.level().start()).collect()
}

fn range(windows: &BTreeSet<Window>, axis: Axis) -> [f64; 2] {
    let lines = || windows.iter().map(|window| axis.of(*window));
    [lines().fold(f64::MAX, f64::min), lines().fold(f64::MIN, f64::max)]
}

/// What a jump should halve.
fn size(windows: &BTreeSet<Window>, variant: Variant) -> f64 {
    let side =
        |axis| range(windows, axis).into_iter().reduce(|low, high| high - low + 1.0).unwrap();
    match variant {
        Variant::Directional if !windows.is_empty() => side(Axis::X).max(side(Axis::Y)),
        _ => windows.len() as f64,
    }
}

fn is_uneven(replay: &Replay, turn: usize) -> bool {
    let (variant, all) = (replay.level().variant(), possible(replay, turn));
    let [from, to] = [turn - 1, turn].map(|step| replay.knight_at(step));
    knight_core::Hint::ALL.iter().any(|given| {
        let part = all.iter().filter(|bomb| hint(variant, from, to, **bomb) == Some(*given));
        size(&part.copied().collect(), variant) / size(&all, variant) > UNEVEN_SHARE
    })
}

fn learned_nothing(replay: &Replay, turn: usize) -> bool {
    possible(replay, turn) == possible(replay, turn + 1)
}

fn is_first_to_rule_out(replay: &Replay, turn: usize, window: Window) -> bool {
    !possible(replay, turn).contains(&window)
        && windows_left(replay, turn - 1).any(|left| left == window)
}

/// Panics unless every claim is true of the game, and can be put into words.
pub fn check(diagnosis: &Diagnosis, game: &Game) {
    knight_english::paragraph(&DiagnosisReport::new(diagnosis, game).text);
    let (replay, turn) = (game.replay, diagnosis.turn);
    let building = replay.level().building();
    let (jump, jumps) = (replay.knight_at(turn), replay.jumps().len());
    assert_ne!(replay.outcome(), Some(Outcome::Won));
    assert!(
        diagnosis.better.is_none_or(|to| building.contains(to) && to != jump),
        "{diagnosis:?} {replay:?}"
    );
    if building.windows() > MAX_WINDOWS {
        return;
    }
    let left = || possible(replay, turn);
    let is_ruled_out = |turn: usize| !possible(replay, turn).contains(&replay.knight_at(turn));
    let is_true = match &diagnosis.finding {
        Finding::Limit(limit) | Finding::Misreads(_, Some(limit)) => {
            limit.turn == turn && is_true_of(limit, game)
        }
        Finding::Polygon { window, .. } => left().contains(window),
        Finding::Settles { window } => {
            replay.jumps().iter().rev().take(2).any(|to| to == window)
                && is_first_to_rule_out(replay, turn, *window)
        }
        Finding::RuledOutJumps { turns, ruled_out_in, .. } => {
            let inside = (turn..=jumps).filter(|turn| building.contains(replay.knight_at(*turn)));
            inside.filter(|turn| is_ruled_out(*turn)).eq(turns.iter().copied())
                && is_first_to_rule_out(replay, *ruled_out_in, jump)
        }
        Finding::ShortSteps { axis, reach, needed } => {
            let step = |turn| {
                (axis.of(replay.knight_at(turn + 1)) - axis.of(replay.knight_at(turn))).abs()
            };
            (turn..jumps).map(step).sum::<f64>() == f64::from(*reach)
                && reach < needed
                && range(&left(), *axis)
                    .iter()
                    .any(|end| (end - axis.of(jump)).abs() == f64::from(*needed))
        }
        Finding::Outside | Finding::StepOutside | Finding::MirrorOutside | Finding::FitsSwapped => {
            !building.contains(jump)
        }
        Finding::OffCentre => {
            let needed =
                |turn| (size(&possible(replay, turn), Variant::Directional) as u32).ilog2();
            let is_off = |axis: &Axis| {
                (range(&left(), *axis).iter().sum::<f64>() - 2.0 * axis.of(jump)).abs() > 1.0
            };
            Axis::ALL.iter().any(is_off) && needed(turn + 1) == needed(turn)
        }
        Finding::Slow { habit, turns, useless } => {
            let has_habit = |turn: usize| match habit {
                Habit::TwoJumps => !is_uneven(replay, turn + 1),
                Habit::Wall => Axis::ALL.iter().any(|axis| {
                    let image = range(&possible(replay, turn), *axis).iter().sum::<f64>()
                        - axis.of(replay.knight_at(turn - 1));
                    let stop = image.clamp(0.0, axis.of(building.last()));
                    stop != image && stop == axis.of(replay.knight_at(turn))
                }),
                _ => true,
            };
            turns[0] == turn
                && turns.iter().all(|turn| is_uneven(replay, *turn) && has_habit(*turn))
                && turns.iter().filter(|turn| learned_nothing(replay, **turn)).count() == *useless
        }
        Finding::Cycle { windows_left, .. } => {
            left().len() as u64 == *windows_left && left() == possible(replay, replay.hints().len())
        }
        Finding::NeverMoves(axis) => {
            replay.jumps().iter().all(|to| axis.of(*to) == axis.of(replay.level().start()))
        }
        Finding::LostGuarantee { windows_left, wasted } => {
            let is_wasted = |turn: &usize| match replay.level().variant() {
                Variant::Directional => is_ruled_out(*turn),
                Variant::WarmerColder => learned_nothing(replay, *turn),
            };
            left().len() as u64 == *windows_left
                && (1..=jumps).filter(is_wasted).eq(wasted.iter().copied())
        }
        Finding::Unwinnable { lower_bound } => *lower_bound > replay.level().turns(),
        // These make no claim about the windows. The tests of each bot's cause cover them.
        Finding::WrongVariant
        | Finding::Mistake
        | Finding::UnreadInput { .. }
        | Finding::ExtraJump
        | Finding::Overwork { .. }
        | Finding::SameJumps { .. }
        | Finding::Misreads(_, None)
        | Finding::Unexplained
        | Finding::Stopped
        | Finding::Unfinished => true,
    };
    assert!(is_true, "{diagnosis:?} is false of {replay:?}");
}

fn is_true_of(limit: &FaultyLimit, game: &Game) -> bool {
    let truth = range(&possible(game.replay, limit.turn), limit.side.axis())[limit.side.end()];
    let is_loose = matches!(
        limit.kind,
        LimitError::Reset
            | LimitError::PastWall
            | LimitError::IgnoredSame
            | LimitError::NotMoved
            | LimitError::Loose
    );
    let is_either = matches!(limit.kind, LimitError::OtherDimension | LimitError::OtherCoordinate);
    game.turns[limit.turn - 1].variable(&limit.variable.name) == Some(&limit.variable)
        && limit.truth == truth
        && limit.line != truth
        && (is_either || limit.drops_windows() != is_loose)
}
