//! The visitor's moves in play mode and hide mode. Each move returns the resulting setup.

use super::{Game, Mode, Setup};
use knight_core::game::{Answer, Bomb, HintError, Level, LevelError, Part, Referee};
use knight_core::grid::{Hint, Variant, Window};
use knight_core::strategy::Solver;

/// What a jump would do, before it is made.
#[derive(Clone, Debug)]
pub struct Preview {
    pub parts: Vec<PreviewPart>,
    pub to: Window,
    /// Whether the jump could win. An evasive bomb is caught only on the last window.
    pub may_win: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct PreviewPart {
    pub hint: Hint,
    pub windows: u64,
    /// The position of the part's label.
    pub centre: Window,
}

impl Game {
    /// Whether the visitor can jump, or answer in hide mode, while `step` is displayed.
    pub fn takes_move(&self, step: usize) -> bool {
        let is_over = step >= self.last_step() && self.replay.outcome().is_some();
        match self.setup.mode {
            Mode::Watch => false,
            Mode::Play => !is_over,
            Mode::Hide => !is_over && self.replay.hints().get(step) != Some(&Hint::Unknown),
        }
    }

    /// Jumps from `step`, replacing any later jumps. Replacing jumps counts as help.
    pub fn after_jump(&self, step: usize, to: Window) -> Setup {
        let mut referee = self.replay.referee_at(step);
        if self.replay.jumps().get(step) == Some(&to) || referee.jump(to).is_err() {
            return self.setup.clone();
        }
        self.continued(&referee, step < self.last_step())
    }

    /// The jump that `best` would make from `step`.
    pub fn suggestion(&self, step: usize) -> Option<Window> {
        let referee = self.replay.referee_at(step);
        Solver::take_over(referee.search().clone()).next_move(referee.hint()?).ok()
    }

    /// `best` plays from `step` to the end.
    pub fn after_finish(&self, step: usize) -> Setup {
        let mut referee = self.replay.referee_at(step);
        Solver::take_over(referee.search().clone()).play_out(&mut referee);
        self.continued(&referee, true)
    }

    /// Answers for the knight's window at `step`, replacing that step's answer and all later ones.
    pub fn after_answer(&self, step: usize, answer: Answer) -> Result<Setup, HintError> {
        let hints = self.replay.hints();
        if hints.get(step).copied().map(Answer::Hint) == Some(answer) {
            return Ok(self.setup.clone());
        }
        let mut referee = Referee::new(self.setup.level);
        for (hint, to) in hints.iter().zip(self.replay.jumps()).take(step) {
            // These moves were accepted before. Only the opening `UNKNOWN` fails, because the
            // referee supplies that hint itself.
            let _ = referee.tell(*hint);
            let _ = referee.jump(*to);
        }
        referee.answer(answer)?;
        Ok(self.continued(&referee, false))
    }

    /// Removes the last jump, or in hide mode the last answer.
    pub fn after_undo(&self) -> Setup {
        let is_helped = self.setup.mode == Mode::Play;
        let mut setup = Setup { is_helped, from_shared_link: false, ..self.setup.clone() };
        match (setup.mode, &mut setup.jumps) {
            (Mode::Hide, _) => _ = setup.answers.pop(),
            (_, Some(jumps)) => _ = jumps.pop(),
            (_, None) => {}
        }
        setup
    }

    /// Restarts the game. A second try at a fixed or seeded bomb counts as help. Other help
    /// persists in a challenge that has an id, but is cleared on a ladder level.
    pub fn after_restart(&self) -> Setup {
        let Setup { level, challenge, is_helped, .. } = &self.setup;
        let is_same_bomb = matches!(level.bomb(), Bomb::At(_)) || level.seed().is_some();
        let is_helped = match is_same_bomb {
            true => *is_helped || self.last_step() > 0,
            false => *is_helped && challenge.id.is_some(),
        };
        Setup {
            jumps: None,
            answers: Vec::new(),
            is_helped,
            from_shared_link: false,
            ..self.setup.clone()
        }
    }

    /// Moves the start if `is_start`, and otherwise the bomb.
    pub fn after_drag(&self, is_start: bool, to: Window) -> Result<Setup, LevelError> {
        let old = self.setup.level;
        let (start, bomb) = if is_start { (to, old.bomb()) } else { (old.start(), Bomb::At(to)) };
        let level = Level::new(old.variant(), old.building(), start)?.with_turns(old.turns())?;
        Ok(Setup { level: level.with_bomb(bomb)?, ..self.setup.clone() })
    }

    /// Marks the game as helped. Has no effect unless the visitor is still playing.
    pub fn after_help(&self) -> Setup {
        if !self.is_bomb_hidden() {
            return self.setup.clone();
        }
        Setup { is_helped: true, from_shared_link: false, ..self.setup.clone() }
    }

    /// The answers that the visitor can choose from in hide mode, from left to right.
    pub fn answers_offered(&self) -> Vec<Answer> {
        use Hint::*;
        let level = self.setup.level;
        let hints: &[Hint] = match (level.variant(), level.building().last()) {
            (Variant::WarmerColder, _) => &[Warmer, Same, Colder],
            (_, Window { y: 0, .. }) => &[Left, Right],
            (_, Window { x: 0, .. }) => &[Up, Down],
            _ => &[Left, UpLeft, Up, UpRight, Right, DownRight, Down, DownLeft],
        };
        hints.iter().copied().map(Answer::Hint).chain([Answer::Found]).collect()
    }

    pub fn can_undo(&self) -> bool {
        match self.setup.mode {
            Mode::Watch => false,
            Mode::Play => self.last_step() > 0,
            Mode::Hide => !self.setup.answers.is_empty(),
        }
    }

    /// How a jump from `step` would split the search area. The result does not depend on the bomb's
    /// position. A jump outside the building has no parts.
    pub fn preview(&self, step: usize, to: Window) -> Preview {
        let building = self.setup.level.building();
        if !building.contains(to) {
            return Preview { parts: Vec::new(), to, may_win: false };
        }
        let search = self.step(step).search.jumped(to);
        let parts = search.parts();
        let placed = |&Part { hint, windows }: &Part| {
            Some(PreviewPart { hint, windows, centre: search.after(hint)?.area().centre()? })
        };
        let can_dodge = self.setup.level.bomb() == Bomb::Evasive && !parts.is_empty();
        Preview {
            to,
            may_win: search.area().contains(to) && !can_dodge,
            parts: parts.iter().filter_map(placed).collect(),
        }
    }

    /// Continuing from the jumps of a shared link also counts as help.
    fn continued(&self, referee: &Referee, is_help: bool) -> Setup {
        let Setup { jumps, answers, .. } = Setup::recorded(referee.replay());
        let is_helped = self.setup.is_helped || self.setup.from_shared_link || is_help;
        Setup { jumps, answers, is_helped, from_shared_link: false, ..self.setup.clone() }
    }
}
