//! What the visitor does in play mode and hide mode. Each move rewrites the setup and plays it
//! through again, so a game in progress is no different from its link.

use super::Playback;
use crate::game::{Answer, Part, Referee};
use crate::grid::{Hint, Window};
use crate::strategy::Solver;
use crate::text::{Mode, Setup, narration};

/// What a jump would do, before it is made.
#[derive(Clone, Debug)]
pub struct Preview {
    pub parts: Vec<PreviewPart>,
    pub sentence: String,
}

#[derive(Clone, Copy, Debug)]
pub struct PreviewPart {
    pub hint: Hint,
    pub windows: u64,
    /// Where its label belongs.
    pub centre: Window,
}

impl Playback {
    /// Makes a jump from `step`, in place of any that followed it. At the end of a game that is
    /// over, it does nothing.
    pub fn jump(&mut self, step: usize, to: Window) {
        let mut referee = self.replay.referee_at(step);
        if referee.jump(to).is_ok() {
            self.go_on_from(&referee);
        }
    }

    /// The jump that `best` would make from `step`.
    pub fn suggestion(&self, step: usize) -> Option<Window> {
        let referee = self.replay.referee_at(step);
        Solver::take_over(referee.search().clone()).next_move(referee.hint()?).ok()
    }

    /// Lets `best` play from `step` to the end.
    pub fn finish(&mut self, step: usize) {
        let mut referee = self.replay.referee_at(step);
        Solver::take_over(referee.search().clone()).play_out(&mut referee);
        self.go_on_from(&referee);
    }

    /// Gives the hint that the knight waits for, or explains why it cannot be true.
    pub fn answer(&mut self, answer: Answer) -> Result<(), String> {
        let mut referee = self.replay.referee_at(self.last_step());
        referee.answer(answer).map_err(|error| {
            format!("That cannot be: {error}. If your window is dark, take back an earlier answer.")
        })?;
        self.go_on_from(&referee);
        Ok(())
    }

    /// Takes back the last jump, or in hide mode the last answer.
    pub fn undo(&mut self) {
        let mut setup = self.setup.clone();
        match (setup.mode, &mut setup.jumps) {
            (Mode::Hide, _) => _ = setup.answers.pop(),
            (_, Some(jumps)) => _ = jumps.pop(),
            (_, None) => {}
        }
        *self = Self::new(setup);
    }

    pub fn can_undo(&self) -> bool {
        match self.setup.mode {
            Mode::Watch => false,
            Mode::Play => self.last_step() > 0,
            Mode::Hide => !self.setup.answers.is_empty(),
        }
    }

    /// How a jump from `step` would split the search area. It knows nothing of the bomb.
    pub fn preview(&self, step: usize, to: Window) -> Preview {
        let building = self.setup.level.building();
        if !building.contains(to) {
            let sentence = format!("{to} is outside the building, where {}.", building.ranges());
            return Preview { parts: Vec::new(), sentence };
        }
        let search = self.stage(step).search.jumped(to);
        let parts = search.parts();
        let placed = |&Part { hint, windows }: &Part| {
            Some(PreviewPart { hint, windows, centre: search.after(hint)?.area().centre()? })
        };
        Preview {
            sentence: narration::preview(to, &parts, search.area().contains(to)),
            parts: parts.iter().filter_map(placed).collect(),
        }
    }

    fn go_on_from(&mut self, referee: &Referee) {
        let Setup { jumps, answers, .. } = Setup::recorded(referee.replay());
        *self = Self::new(Setup { jumps, answers, step: None, ..self.setup.clone() });
    }
}
