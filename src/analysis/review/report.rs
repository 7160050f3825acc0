//! A review in words.

use super::{Review, TurningPoint, WeakJump, WinStatus};
use crate::game::Outcome;
use crate::grid::{Counted, Grouped, Variant};

/// A few words beside one jump.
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
    pub const fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Doubtful => "doubtful",
            Self::Bad => "bad",
        }
    }

    fn says(self, text: impl Into<String>) -> Remark {
        Remark { tone: self, text: text.into() }
    }
}

impl Review {
    /// What there is to say of the jump that led to `step`.
    pub fn remarks(&self, step: usize) -> Vec<Remark> {
        [self.remark_on_flaw(step), self.remark_on_prospect(step)].into_iter().flatten().collect()
    }

    /// The slip that the verdict is about: the first where that is exact, and otherwise the last.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        if self.standing.floor.is_exact { self.slips().next() } else { self.slips().last() }
    }

    /// What became of the sure win.
    pub fn verdict(&self) -> Remark {
        let prospects = || (0..).map_while(|step| self.prospect(step));
        let first = |wanted| prospects().position(|prospect| prospect == wanted);
        let first_sure = first(WinStatus::Sure);
        let first_out = first(WinStatus::RuledOut);
        if let Some(slip) = self.turning_point() {
            return self.verdict_on(slip, first_out);
        }
        if let Some(step) = (1..=self.replay.jumps().len()).find(|step| self.was_gamble(*step)) {
            return Tone::Doubtful
                .says(format!("Jump {step} left the win to luck, and luck held."));
        }
        let is_won = self.replay.outcome() == Some(Outcome::Won);
        match (first_sure, first_out) {
            (Some(0), _) if is_won => Tone::Good.says("The win was never in doubt."),
            (Some(_), _) if !is_won => Tone::Good.says(match self.replay.outcome() {
                None => "A win can still be guaranteed.",
                Some(_) => "A win could still be guaranteed when the jumps stopped.",
            }),
            (Some(step), _) => Tone::Good.says(format!("The win was sure from jump {step} on.")),
            (None, Some(0)) if is_won => Tone::Doubtful.says("This win took luck."),
            (None, Some(0)) => Tone::Doubtful.says("At no turn could a win be guaranteed."),
            (None, Some(step)) => Tone::Bad.says(format!(
                "No turn is known to have had a sure win. After jump {step} the floor rules one out."
            )),
            (None, None) if self.positions.is_empty() => Tone::Good.says("No hint has come yet."),
            (None, None) => Tone::Doubtful.says("A sure win is neither shown nor ruled out."),
        }
    }

    /// How many jumps had each flaw, unless there is no jump to judge.
    pub fn tally(&self) -> Option<String> {
        let jumps = self.replay.jumps().len();
        let flaws: Vec<_> = (1..=jumps).filter_map(|step| self.flaw(step)).collect();
        let empty = flaws.iter().filter(|flaw| **flaw == WeakJump::TaughtNothing).count() as u64;
        self.jump_into(1)?;
        Some(match (Counted(empty, "jump"), flaws.len() as u64 - empty) {
            (Counted(0, _), 0) => "No jump split badly.".to_owned(),
            (Counted(0, _), uneven) => format!("{} split badly.", Counted(uneven, "jump")),
            (empty, 0) => format!("{empty} taught nothing."),
            (empty, uneven) => format!("{empty} taught nothing, and {uneven} split badly."),
        })
    }

    fn verdict_on(&self, slip: TurningPoint, first_out: Option<usize>) -> Remark {
        let TurningPoint { last_sure, keeping_jump, ruled_out } = slip;
        let next = last_sure + 1;
        let mut text = if ruled_out == Some(next) {
            format!(
                "After jump {next} a win could no longer be guaranteed. A jump to {keeping_jump} would have kept it."
            )
        } else {
            format!(
                "Before jump {next} the best strategy still surely wins, by going to {keeping_jump}. After it, that cannot be shown."
            )
        };
        if let Some(step) = ruled_out.filter(|step| *step > next) {
            text += &format!(" After jump {step} the floor rules a sure win out.");
        }
        if let Some(step) = first_out.filter(|step| (1..last_sure).contains(step)) {
            text += &format!(" Luck had saved it once, after jump {step} ruled it out.");
        }
        let is_sure = |step: &usize| self.prospect(*step) == Some(WinStatus::Sure);
        if let Some(step) = (next..self.positions.len()).find(is_sure) {
            text += &format!(" It was sure again after jump {step}.");
        }
        if ruled_out.is_some() { Tone::Bad.says(text) } else { Tone::Doubtful.says(text) }
    }

    fn remark_on_flaw(&self, step: usize) -> Option<Remark> {
        let text = match (self.flaw(step)?, self.replay.level().variant()) {
            (WeakJump::TaughtNothing, _) => "Taught nothing".to_owned(),
            (WeakJump::SplitBadly { most, all }, Variant::Directional) => {
                format!("Split badly: a side of {} could stay {}", Grouped(all), Grouped(most))
            }
            (WeakJump::SplitBadly { most, all }, Variant::WarmerColder) => {
                format!("Split badly: {}% on one side", (100 * most).div_ceil(all).min(99))
            }
        };
        // Beside a wall, a poor cut can be the price of a good one next.
        let (before, to) = self.jump_into(step)?;
        let excuse = if before.best_jump() == Some(to) { ", but best does so too" } else { "" };
        Some(Tone::Doubtful.says(text + excuse))
    }

    fn remark_on_prospect(&self, step: usize) -> Option<Remark> {
        use WinStatus::{Open, RuledOut, Sure};
        let before = self.positions.get(step.checked_sub(1)?)?;
        let better = before.best_jump()?;
        if self.was_gamble(step) {
            return Some(Tone::Doubtful.says(format!("Left the win to luck: {better} was safe")));
        }
        Some(match (before.prospect(), self.prospect(step)?) {
            (Sure, RuledOut) => Tone::Bad.says(format!("Lost the sure win: {better} keeps it")),
            (Sure, Open) => Tone::Doubtful.says(format!("Put the win in doubt: {better} keeps it")),
            (Open, RuledOut) => Tone::Bad.says("A sure win is now ruled out"),
            (Open | RuledOut, Sure) => Tone::Good.says("A win can now be guaranteed"),
            _ => return None,
        })
    }
}
