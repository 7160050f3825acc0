//! What a log says of its game, not yet checked against the rules.

use std::collections::BTreeMap;

use super::line::Line;
use super::{Ending, LineError, LogError, Meaning};
use knight_core::game::{Answer, Level};
use knight_core::grid::{Variant, Window};
use knight_session::text::ParamErrorKind;

/// A parsed value and its source line.
pub type WithLine<'a, T> = (T, &'a Line<'a>);

#[derive(Debug, Default)]
pub struct ParsedLog<'a> {
    /// The width and the height.
    pub size: Option<WithLine<'a, Window>>,
    pub turns: Option<WithLine<'a, u32>>,
    pub start: Option<WithLine<'a, Window>>,
    /// Whether the start is known only from a move, so that the game may have begun before it.
    pub is_tail: bool,
    pub jumps: Vec<WithLine<'a, Window>>,
    /// By step, so the first is the opening hint.
    pub answers: BTreeMap<usize, WithLine<'a, Answer>>,
    pub verdict: Option<WithLine<'a, &'a Ending>>,
}

impl<'a> ParsedLog<'a> {
    pub fn variant(&self) -> Option<Variant> {
        self.answers.values().find_map(|(answer, _)| match answer {
            Answer::Hint(hint) => Some(hint.variant()),
            Answer::Found => None,
        })
    }

    /// The bomb's window, if the log says that it was found.
    pub fn found(&self) -> Option<WithLine<'a, Window>> {
        let (answer, _) = self.answers.get(&self.jumps.len())?;
        self.jumps.last().copied().filter(|_| *answer == Answer::Found)
    }

    /// Where the knight is after `step` jumps.
    pub fn knight_at(&self, step: usize) -> Option<Window> {
        self.jumps[..step].last().or(self.start.as_ref()).map(|(window, _)| *window)
    }

    pub fn place(&mut self, window: Window, line: &'a Line) -> Result<(), LogError> {
        match self.knight_at(self.jumps.len()) {
            Some(knight) if knight != window => {
                return Err(line.error(LineError::Elsewhere(knight)));
            }
            Some(_) => {}
            None => self.start = Some((window, line)),
        }
        Ok(())
    }

    pub fn jump(&mut self, to: Window, line: &'a Line) -> Result<(), LogError> {
        if self.jumps.len() == Level::MAX_TURNS as usize {
            return Err(line.error(LineError::Level(ParamErrorKind::TooManyJumps)));
        }
        self.jumps.push((to, line));
        Ok(())
    }

    pub fn record_answer(&mut self, answer: Answer, line: &'a Line) -> Result<(), LogError> {
        let (recorded, first) = *self.answers.entry(self.jumps.len()).or_insert((answer, line));
        if recorded == answer { Ok(()) } else { Err(line.error(LineError::TwoHints(first.number))) }
    }

    /// Each thing that was read, with the line that says it.
    pub fn meanings(&self) -> impl Iterator<Item = WithLine<'a, Meaning>> {
        let opening = [
            self.size.map(|(size, line)| (Meaning::Size { width: size.x, height: size.y }, line)),
            self.turns.map(|(turns, line)| (Meaning::Turns(turns), line)),
            self.start.map(|(start, line)| (Meaning::Start(start), line)),
        ];
        let jumps = (1..)
            .zip(&self.jumps)
            .map(|(number, &(to, line))| (Meaning::Jump { number, to }, line));
        let answers = self.answers.values().map(|&(answer, line)| (Meaning::Answer(answer), line));
        let failure = self.verdict.filter(|(ending, _)| **ending != Ending::Won);
        let failure = failure.map(|(ending, line)| (Meaning::Ending(ending.clone()), line));
        opening.into_iter().flatten().chain(jumps).chain(answers).chain(failure)
    }
}
