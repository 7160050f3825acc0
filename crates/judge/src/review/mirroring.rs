//! Whether a game's jumps are those of a search by axis that reads warmer and colder in a given way.

use knight_core::game::Replay;
use knight_core::grid::{Hint, Window};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    AsTold,
    WrongSide,
    /// It cuts where the knight landed.
    AtLanding,
}

/// In a range any narrower, a jump fits every reading.
const NARROWEST: i64 = 8;

/// Fewer jumps than this may fit by chance.
const FEWEST_JUMPS: usize = 4;

impl Reading {
    /// The steps whose jump goes neither to the middle of the range that this reading leaves, nor to
    /// the knight's mirror image about it. It is `None` if too few jumps tell.
    pub fn misfits(self, replay: &Replay) -> Option<Vec<usize>> {
        let line = |window: Window, axis: usize| i64::from([window.x, window.y][axis]);
        let walls = [0, 1].map(|axis| line(replay.level().building().last(), axis));
        let mut ranges = walls.map(|wall| (0, wall));
        let (mut told, mut misfits) = (0, Vec::new());
        for step in 1..=replay.jumps().len() {
            let ends =
                |axis| (line(replay.knight_at(step - 1), axis), line(replay.knight_at(step), axis));
            let moved: Vec<_> = (0..2).filter(|axis| ends(*axis).0 != ends(*axis).1).collect();
            let [axis] = moved[..] else { break };
            let (from, to) = ends(axis);
            let (low, high) = ranges[axis];
            if high - low >= NARROWEST && (low, high) != (0, walls[axis]) {
                let image = (low + high - from).clamp(0, walls[axis]);
                told += 1;
                if (to - image).abs() > 2 && (2 * to - low - high).abs() > 3 {
                    misfits.push(step);
                }
            }
            let cut = if self == Self::AtLanding { to } else { (from + to) / 2 };
            let keeps_high =
                |is_warmer: bool| (is_warmer == (to > from)) != (self == Self::WrongSide);
            ranges[axis] = match replay.hints().get(step) {
                Some(Hint::Same) | None => (cut, cut),
                Some(hint) if keeps_high(*hint == Hint::Warmer) => (low.max(cut), high),
                Some(_) => (low, high.min(cut)),
            };
        }
        (told >= FEWEST_JUMPS).then_some(misfits)
    }
}
