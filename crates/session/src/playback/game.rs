use super::{Mode, Score, Setup};
use knight_core::game::{HintError, Idea, Outcome, Referee, Replay, Search};
use knight_core::grid::Window;
use knight_core::strategy::{Belief, Solver, Strategy, play};

/// A setup that has been played, with the search state at each step.
///
/// Step `n` is the game after `n` jumps and the hint that follows the last of them.
#[derive(Clone, Debug)]
pub struct Game {
    /// Holds only the jumps and answers that the referee accepted.
    pub(super) setup: Setup,
    pub(super) replay: Replay,
    steps: Vec<Step>,
    error: Option<MoveError>,
}

/// Why some moves of a setup cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// `number` counts from 1.
    ImpossibleHint { number: usize, error: HintError },
    /// The hints or the game ended after `made` of `all` the jumps.
    UnusedJumps { made: usize, all: usize, is_game_over: bool },
}

/// One step of a game.
#[derive(Clone, Debug)]
pub struct Step {
    /// After a jump outside, the knight is still on his previous window.
    pub search: Search,
    /// The strategy's internal state for the next jump.
    pub belief: Belief,
}

impl Game {
    pub fn new(mut setup: Setup) -> Self {
        let mut referee = Referee::new(setup.level);
        let mut source = JumpSource::new(&setup);
        let mut answers = setup.answers.iter();
        let mut steps = Vec::new();
        let mut error = None;
        loop {
            if referee.awaits_answer()
                && let Some(answer) = answers.next()
                && let Err(cause) = referee.answer(*answer)
            {
                let number = setup.answers.len() - answers.len();
                error = Some(MoveError::ImpossibleHint { number, error: cause });
            }
            let jump = source.next(&mut referee);
            steps.push(Step { search: referee.search().clone(), belief: source.belief });
            if jump.is_none_or(|to| referee.jump(to).is_err()) {
                break;
            }
        }

        let replay = referee.replay().clone();
        let unused = source.recorded.len();
        if unused > 0 && error.is_none() && setup.mode != Mode::Hide {
            let made = replay.jumps().len();
            let is_game_over = !referee.awaits_answer();
            error = Some(MoveError::UnusedJumps { made, all: made + unused, is_game_over });
        }
        let Setup { jumps, answers, .. } = Setup::recorded(&replay);
        setup.answers = answers;
        match setup.mode {
            Mode::Watch if setup.jumps.is_none() => _ = setup.strategy.get_or_insert_default(),
            Mode::Watch => setup.jumps = jumps,
            Mode::Play | Mode::Hide => setup.jumps = jumps.filter(|jumps| !jumps.is_empty()),
        }
        setup.from_shared_link &= setup.jumps.is_some();
        Self { setup, replay, steps, error }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Why some of the setup's moves were left out.
    pub fn error(&self) -> Option<&MoveError> {
        self.error.as_ref()
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The default step to open on. Play and hide modes resume at the end, and so does an exercise
    /// whose recording is unfinished.
    pub fn opening_step(&self, is_exercise: bool) -> usize {
        let lacks_a_jump = self.setup.jumps.is_some() && self.replay.outcome().is_none();
        let is_at_end = self.setup.mode != Mode::Watch || (is_exercise && lacks_a_jump);
        if is_at_end { self.last_step() } else { 0 }
    }

    /// Clamps `step` to the last step.
    pub fn step(&self, step: usize) -> &Step {
        &self.steps[step.min(self.last_step())]
    }

    /// The bomb's window, or `None` if the bomb is unknown or still hidden from the visitor.
    pub fn visible_bomb(&self) -> Option<Window> {
        self.replay.bomb().filter(|_| !self.is_bomb_hidden())
    }

    /// How many windows are left at `step`.
    pub fn windows_left(&self, step: usize) -> u64 {
        self.step(step).search.area().windows()
    }

    /// The score of the visitor's own game, once it is won.
    pub fn score(&self) -> Option<Score> {
        let is_won = self.setup.mode == Mode::Play && self.replay.outcome() == Some(Outcome::Won);
        is_won.then_some(Score { jumps: self.last_step() as u32, is_helped: self.setup.is_helped })
    }

    /// The jumps that `best` takes to find the same bomb, or `None` if `best` runs out of turns.
    pub fn par(&self) -> Option<u32> {
        let best = play(self.setup.level, Strategy::Best).ok()?;
        (best.outcome() == Some(Outcome::Won)).then_some(best.jumps().len() as u32)
    }

    /// The ladder level that this game wins, and the number of jumps. A win counts only if the
    /// visitor made every jump without help.
    pub fn ladder_win(&self) -> Option<(Idea, u32)> {
        let score =
            self.score().filter(|score| !score.is_helped && !self.setup.from_shared_link)?;
        Some((Idea::of(self.setup.level)?, score.jumps))
    }

    pub(super) fn is_bomb_hidden(&self) -> bool {
        self.setup.mode == Mode::Play && self.replay.outcome().is_none()
    }
}

/// Supplies the jumps: from the recording first, and then possibly from the strategy.
///
/// A strategy that is named with a recording runs in parallel for as long as the two agree, so that
/// its belief can be shown.
struct JumpSource<'a> {
    recorded: std::slice::Iter<'a, Window>,
    solver: Option<Solver>,
    strategy_continues: bool,
    belief: Belief,
}

impl<'a> JumpSource<'a> {
    fn new(setup: &'a Setup) -> Self {
        let (strategy, strategy_continues) = match (setup.mode, &setup.jumps) {
            (Mode::Play, _) => (None, false),
            (Mode::Watch, Some(_)) => (setup.strategy, false),
            _ => (Some(setup.strategy.unwrap_or_default()), true),
        };
        Self {
            recorded: setup.jumps.as_deref().unwrap_or_default().iter(),
            solver: strategy.and_then(|strategy| Solver::for_level(setup.level, strategy).ok()),
            strategy_continues,
            belief: Belief::default(),
        }
    }

    fn next(&mut self, referee: &mut Referee) -> Option<Window> {
        self.belief = Belief::default();
        let hint = referee.hint()?;
        let recorded = self.recorded.next().copied();
        if self.strategy_continues && recorded.is_none() && self.solver.is_none() {
            self.solver = Some(Solver::take_over(referee.search().clone()));
        }
        let own = self.solver.as_mut().and_then(|solver| solver.next_move(hint).ok());
        if recorded.is_some() && recorded != own {
            self.solver = None;
        }
        self.belief = self.solver.as_ref().map(Solver::belief).unwrap_or_default();
        if recorded.is_some() || !self.strategy_continues {
            return recorded;
        }
        if own.is_none() {
            referee.forfeit();
        }
        own
    }
}
