//! A diagnosis in words: what happened, and then the advice that follows from it.

use super::{judge, limits};
use crate::Mistake;
use crate::diagnosis::{
    Axis, CycleKind, Diagnosis, Finding, Game, Habit, Misreading, UNEVEN_SHARE,
};
use knight_core::game::Bomb;
use knight_session::message;
use knight_session::message::Message;
use knight_session::wording::errors::max_coordinates;

pub fn sentences(diagnosis: &Diagnosis, game: &Game) -> Vec<Message> {
    let Diagnosis { ref finding, turn, better } = *diagnosis;
    let mut said = Vec::from_iter(headline(diagnosis, game));
    said.extend(diagnosis.limit().into_iter().flat_map(|limit| limits::facts(limit, game)));
    said.extend(details(diagnosis, game));
    said.extend(better.and_then(|to| match finding {
        Finding::LostGuarantee { .. } => None,
        Finding::Unwinnable { .. } => {
            Some(message!("diagnosis-reachable", turn = turn, window = to))
        }
        _ => Some(message!("diagnosis-better", turn = turn, window = to)),
    }));
    let Some(verdict) = game.verdict else { return said };
    let has_exited = matches!(verdict.mistake, Some(Mistake::Exited(_)));
    match &verdict.crash {
        Some(crash) if *finding != Finding::Mistake => said.push(judge::later_crash(crash)),
        _ if *finding == Finding::Mistake || has_exited => said.extend(judge::message(verdict)),
        _ => {}
    }
    said
}

/// What happened, unless a limit's facts or the verdict's own message say that.
fn headline(&Diagnosis { ref finding, turn, better }: &Diagnosis, game: &Game) -> Option<Message> {
    let level = game.replay.level();
    let jump = game.replay.knight_at(turn);
    let hint = |turn: usize| game.replay.hints().get(turn - 1).map_or("", |hint| hint.name());
    Some(match *finding {
        Finding::Mistake | Finding::Limit(_) => return None,
        Finding::WrongVariant => {
            message!("diagnosis-wrong-variant", variant = level.variant().name())
        }
        Finding::UnreadInput { lines_read } => {
            message!("diagnosis-unread-input", lines = lines_read)
        }
        Finding::ExtraJump => message!("diagnosis-extra-jump", turn = turn),
        Finding::Overwork { coped_with } => {
            let (small, large) = (coped_with.to_string(), level.building().to_string());
            message!("diagnosis-overwork", small = small, large = large)
        }
        Finding::SameJumps { turn, hints: [one, other] } => {
            message!("diagnosis-same-jumps", turn = turn, hint = one.name(), other = other.name())
        }
        Finding::FitsSwapped => message!("diagnosis-fits-swapped", turn = turn, window = jump),
        Finding::Misreads(model, _) => misreading(model, turn, hint(turn)),
        Finding::Polygon { ref name, window } => {
            let (hint, name) = (hint(turn), limits::name(name));
            message!("diagnosis-polygon", turn = turn, hint = hint, name = name, window = window)
        }
        Finding::Settles { window } => {
            message!("diagnosis-settles", window = window, hint = hint(turn), turn = turn)
        }
        Finding::RuledOutJumps { ref turns, ruled_out_in, .. } => {
            message!(
                "diagnosis-ruled-out-jump",
                turn = turn,
                window = jump,
                hint = hint(ruled_out_in),
                earlier = ruled_out_in,
                count = turns.len()
            )
        }
        Finding::ShortSteps { axis, reach, needed } => {
            let axis = <&str>::from(axis);
            message!(
                "diagnosis-short-steps",
                turn = turn,
                axis = axis,
                reach = reach,
                needed = needed
            )
        }
        Finding::StepOutside => message!("diagnosis-step-outside", turn = turn, window = jump),
        Finding::MirrorOutside => message!("diagnosis-mirror-outside", turn = turn, window = jump),
        Finding::NeverMoves(axis) => {
            message!("diagnosis-never-moves", turn = turn, axis = <&str>::from(axis))
        }
        Finding::OffCentre => message!("diagnosis-off-centre", turn = turn, window = jump),
        Finding::Slow { habit, .. } => match habit {
            Habit::SmallSteps(stride) => message!("diagnosis-small-steps", stride = stride),
            Habit::Centre => message!("diagnosis-centre"),
            Habit::Furthest => message!("diagnosis-furthest"),
            Habit::Wall | Habit::TwoJumps | Habit::Unknown => return None,
        },
        Finding::Cycle { windows_left, .. } => {
            message!("diagnosis-cycle", turn = turn, left = windows_left)
        }
        Finding::Outside => {
            let (x, y) = max_coordinates(level.building());
            message!("diagnosis-outside", turn = turn, window = jump, maxX = x, maxY = y)
        }
        Finding::LostGuarantee { windows_left: left, .. } => {
            message!("diagnosis-lost-guarantee", turn = turn, window = better?, left = left)
        }
        Finding::Unwinnable { lower_bound } => {
            message!("diagnosis-unwinnable", jumps = lower_bound, turns = level.turns())
        }
        Finding::Stopped => message!("diagnosis-stopped", turn = turn),
        Finding::Unexplained => message!("diagnosis-unexplained", turn = turn),
        Finding::Unfinished => message!("diagnosis-unfinished", turn = turn),
    })
}

/// Further evidence, and advice that the headline does not give.
fn details(&Diagnosis { ref finding, turn, .. }: &Diagnosis, game: &Game) -> Vec<Message> {
    let variant = game.replay.level().variant().name();
    vec![match *finding {
        Finding::Limit(ref limit) => limits::advice(limit, game),
        Finding::RuledOutJumps { is_against_hint: true, .. } => {
            message!("diagnosis-against-hint", hint = game.turns[turn - 1].hint.name())
        }
        Finding::RuledOutJumps { .. } | Finding::ShortSteps { .. } | Finding::StepOutside => {
            message!("diagnosis-keep-limits")
        }
        Finding::Slow { habit, ref turns, useless } => {
            let (count, percent) = (turns.len(), (100.0 * UNEVEN_SHARE).round());
            let uneven = message!(
                "diagnosis-uneven",
                turn = turn,
                count = count,
                percent = percent,
                useless = useless,
                variant = variant
            );
            let advice = match habit {
                Habit::Wall => message!("diagnosis-wall"),
                Habit::TwoJumps => message!("diagnosis-two-jumps"),
                _ => message!("diagnosis-halve", variant = variant),
            };
            return vec![uneven, advice];
        }
        Finding::Cycle { kind: CycleKind::Same, .. } => message!("diagnosis-cycle-same"),
        Finding::Cycle { windows_left: 1, .. } => message!("diagnosis-cycle-one-left"),
        Finding::Cycle { kind: CycleKind::AtCentre, .. } => message!("diagnosis-cycle-centre"),
        Finding::Cycle { .. } => message!("diagnosis-cycle-other", variant = variant),
        Finding::LostGuarantee { ref wasted, .. } => match (wasted.first(), wasted.len()) {
            (None, _) => return Vec::new(),
            (Some(&turn), count) if game.is_directional() => {
                message!("diagnosis-wasted-ruled-out", turn = turn, count = count)
            }
            (Some(&turn), count) => {
                message!("diagnosis-wasted-useless", turn = turn, count = count)
            }
        },
        _ => return Vec::new(),
    }]
}

/// A loss to the evasive bomb is no trick of ours: a fixed bomb beats the same jumps.
pub fn evasive_note(diagnosis: &Diagnosis, game: &Game) -> Option<Message> {
    let is_relevant =
        game.replay.level().bomb() == Bomb::Evasive && diagnosis.finding.is_about_search();
    let window = game.last_search().filter(|_| is_relevant)?.area().iter().next()?;
    Some(message!("diagnosis-evasive", window = window))
}

fn misreading(model: Misreading, turn: usize, hint: &str) -> Message {
    let axis = |axis: Option<Axis>| axis.map_or("both", <&str>::from);
    match model {
        Misreading::Reversed(only) => {
            message!("diagnosis-reversed", turn = turn, axis = axis(only))
        }
        Misreading::PrintsRowFirst => message!("diagnosis-row-first", turn = turn),
        Misreading::ReadsHeightFirst => message!("diagnosis-height-first"),
        Misreading::OneLetter(only) => {
            message!("diagnosis-one-letter", turn = turn, hint = hint, axis = axis(Some(only)))
        }
        Misreading::StalePosition => message!("diagnosis-stale-position", turn = turn),
        Misreading::NoMemory => message!("diagnosis-no-memory", turn = turn),
        Misreading::WrongSide => message!("diagnosis-wrong-side", turn = turn),
        Misreading::CutsAtLanding => message!("diagnosis-at-landing", turn = turn),
        Misreading::BothAxes => message!("diagnosis-both-axes", turn = turn),
    }
}
