//! A review in words.

use crate::review::{Conclusion, Review, StatusChange, TurningPoint, WeakJump};
use knight_core::format::{Counted, Grouped};

/// A few words on a game or one of its jumps, and whether they are praise or blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Doubtful,
    Bad,
}

impl Tone {
    fn says(self, text: impl Into<String>) -> Remark {
        Remark { tone: self, text: text.into() }
    }
}

use Tone::{Bad, Doubtful, Good};

/// Replaces a diagnosis that would blame the level, where a person gave the hints.
pub const UNCHECKED_ANSWERS: &str = "The knight had only your answers to go by, and one wrong \
    answer is enough to mislead the search. To check them, name your window after the last jump.";

/// What became of the sure win.
pub fn conclusion(review: &Review) -> Remark {
    match review.conclusion() {
        Conclusion::Turned { at, ruled_out_before, sure_again } => {
            let mut text = turning_point(at);
            if let Some(step) = ruled_out_before {
                text += &format!(" Luck had saved it once, after jump {step} ruled it out.");
            }
            if let Some(step) = sure_again {
                text += &format!(" It was sure again after jump {step}.");
            }
            if at.ruled_out.is_some() { Bad.says(text) } else { Doubtful.says(text) }
        }
        Conclusion::Gambled(step) => {
            Doubtful.says(format!("Jump {step} left the win to luck, and luck held."))
        }
        Conclusion::SureFrom(0) => Good.says("The win was never in doubt."),
        Conclusion::SureFrom(step) => Good.says(format!("The win was sure from jump {step} on.")),
        Conclusion::StillSure { is_over: false } => Good.says("A win can still be guaranteed."),
        Conclusion::StillSure { is_over: true } => {
            Good.says("A win could still be guaranteed when the jumps stopped.")
        }
        Conclusion::NeverSure { is_won: true } => Doubtful.says("This win took luck."),
        Conclusion::NeverSure { is_won: false } => {
            Doubtful.says("At no turn could a win be guaranteed.")
        }
        Conclusion::RuledOutFrom(step) => Bad.says(format!(
            "No turn is known to have had a sure win. After jump {step} the floor rules one out."
        )),
        Conclusion::Unknown => Doubtful.says("A sure win is neither shown nor ruled out."),
        Conclusion::NoHint => Good.says("No hint has come yet."),
    }
}

/// How many jumps were weak in each way, unless there is no jump to judge.
pub fn tally(review: &Review) -> Option<String> {
    let weak = review.weak_jumps()?;
    let useless = weak.iter().filter(|jump| **jump == WeakJump::TaughtNothing).count() as u64;
    Some(match (Counted(useless, "jump"), weak.len() as u64 - useless) {
        (Counted(0, _), 0) => "No jump split badly.".to_owned(),
        (Counted(0, _), uneven) => format!("{} split badly.", Counted(uneven, "jump")),
        (useless, 0) => format!("{useless} taught nothing."),
        (useless, uneven) => format!("{useless} taught nothing, and {uneven} split badly."),
    })
}

/// What there is to say of the jump that led to `step`.
pub fn remarks(review: &Review, step: usize) -> Vec<Remark> {
    let weak = review.weak_jump(step).map(|jump| weak_jump(jump, review.is_jump_of_best(step)));
    weak.into_iter().chain(review.status_change(step).map(status_change)).collect()
}

fn turning_point(TurningPoint { last_sure, keeping_jump, ruled_out }: TurningPoint) -> String {
    let next = last_sure + 1;
    if ruled_out == Some(next) {
        return format!(
            "After jump {next} a win could no longer be guaranteed. A jump to {keeping_jump} \
             would have kept it."
        );
    }
    let doubt = format!(
        "Before jump {next} the best strategy still surely wins, by going to {keeping_jump}. \
         After it, that cannot be shown."
    );
    match ruled_out {
        Some(step) => format!("{doubt} After jump {step} the floor rules a sure win out."),
        None => doubt,
    }
}

fn weak_jump(jump: WeakJump, is_jump_of_best: bool) -> Remark {
    let text = match jump {
        WeakJump::TaughtNothing => "Taught nothing".to_owned(),
        WeakJump::KeptSide { most, all } => {
            format!("Split badly: a side of {} could stay {}", Grouped(all), Grouped(most))
        }
        WeakJump::KeptWindows { most, all } => {
            format!("Split badly: {}% on one side", (100 * most).div_ceil(all).min(99))
        }
    };
    Doubtful.says(text + if is_jump_of_best { ", but best does so too" } else { "" })
}

fn status_change(change: StatusChange) -> Remark {
    match change {
        StatusChange::Gambled(better) => {
            Doubtful.says(format!("Left the win to luck: {better} was safe"))
        }
        StatusChange::Lost(better) => Bad.says(format!("Lost the sure win: {better} keeps it")),
        StatusChange::PutInDoubt(better) => {
            Doubtful.says(format!("Put the win in doubt: {better} keeps it"))
        }
        StatusChange::RuledOut => Bad.says("A sure win is now ruled out"),
        StatusChange::BecameSure => Good.says("A win can now be guaranteed"),
    }
}
