//! A review in words.

use serde::Serialize;

use crate::review::{Conclusion, Review, StatusChange, TurningPoint, WeakJump};
use knight_session::message;
use knight_session::message::Message;

/// A few words on a game or one of its jumps, and whether they are praise or blame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    pub tone: Tone,
    pub text: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Doubtful,
    Bad,
}

impl Tone {
    fn says(self, text: Message) -> Remark {
        Remark { tone: self, text: vec![text] }
    }
}

use Tone::{Bad, Doubtful, Good};

/// What became of the guaranteed win.
pub fn conclusion(review: &Review) -> Remark {
    match review.conclusion() {
        Conclusion::Turned { at, ruled_out_before, guaranteed_again } => {
            let mut text = turning_point(at);
            text.extend(ruled_out_before.map(|step| message!("review-saved-before", step = step)));
            text.extend(
                guaranteed_again.map(|step| message!("review-guaranteed-again", step = step)),
            );
            Remark { tone: if at.ruled_out.is_some() { Bad } else { Doubtful }, text }
        }
        Conclusion::Gambled(step) => Doubtful.says(message!("review-gambled", step = step)),
        Conclusion::GuaranteedFrom(step) => {
            Good.says(message!("review-guaranteed-from", step = step))
        }
        Conclusion::StillGuaranteed { is_over } => {
            Good.says(message!("review-still-guaranteed", isOver = is_over))
        }
        Conclusion::NeverGuaranteed { is_won } => {
            Doubtful.says(message!("review-never-guaranteed", isWon = is_won))
        }
        Conclusion::RuledOutFrom(step) => Bad.says(message!("review-ruled-out-from", step = step)),
        Conclusion::Unknown => Doubtful.says(message!("review-unknown")),
        Conclusion::NoHint => Good.says(message!("review-no-hint")),
    }
}

/// How many jumps were weak in each way, unless there is no jump to judge.
pub fn tally(review: &Review) -> Option<Message> {
    let weak = review.weak_jumps()?;
    let useless = weak.iter().filter(|jump| **jump == WeakJump::TaughtNothing).count();
    Some(match (useless, weak.len() - useless) {
        (0, 0) => message!("review-tally-none"),
        (0, uneven) => message!("review-tally-uneven", jumps = uneven),
        (useless, 0) => message!("review-tally-useless", jumps = useless),
        (useless, uneven) => message!("review-tally-both", jumps = useless, uneven = uneven),
    })
}

/// What there is to say of the jump that led to `step`.
pub fn remarks(review: &Review, step: usize) -> Vec<Remark> {
    let weak = review.weak_jump(step).map(|jump| weak_jump(jump, review.matches_best(step)));
    weak.into_iter().chain(review.status_change(step).map(status_change)).collect()
}

fn turning_point(
    TurningPoint { last_guaranteed, keeping_jump, ruled_out }: TurningPoint,
) -> Vec<Message> {
    let step = last_guaranteed + 1;
    if ruled_out == Some(step) {
        return vec![message!("review-lost", step = step, window = keeping_jump)];
    }
    let doubt = message!("review-in-doubt", step = step, window = keeping_jump);
    [doubt]
        .into_iter()
        .chain(ruled_out.map(|step| message!("review-ruled-out", step = step)))
        .collect()
}

fn weak_jump(jump: WeakJump, matches_best: bool) -> Remark {
    let mut remark = Doubtful.says(match jump {
        WeakJump::TaughtNothing => message!("remark-useless"),
        WeakJump::KeptSide { kept, all } => message!("remark-uneven-side", all = all, kept = kept),
        WeakJump::KeptWindows { kept, all } => {
            message!("remark-uneven", percent = (100 * kept).div_ceil(all).min(99))
        }
    });
    remark.text.extend(matches_best.then(|| message!("remark-best-too")));
    remark
}

fn status_change(change: StatusChange) -> Remark {
    match change {
        StatusChange::Gambled(better) => Doubtful.says(message!("remark-gambled", window = better)),
        StatusChange::Lost(better) => Bad.says(message!("remark-lost", window = better)),
        StatusChange::PutInDoubt(better) => {
            Doubtful.says(message!("remark-in-doubt", window = better))
        }
        StatusChange::RuledOut => Bad.says(message!("remark-ruled-out")),
        StatusChange::BecameGuaranteed => Good.says(message!("remark-guaranteed")),
    }
}
