use crate::game::{Referee, Replay, Search};
use crate::grid::Window;
use crate::strategy::{Belief, Solver, play};
use crate::text::{Mode, Setup, Word, WordError, Words, narration};

/// A setup played through, with what the knight knew at each step.
///
/// Step `n` is the game after `n` jumps and the hint that follows the last of them.
#[derive(Clone, Debug)]
pub struct Playback {
    /// Its jumps and answers are those that the referee took.
    pub(super) setup: Setup,
    pub(super) replay: Replay,
    stages: Vec<Step>,
    problems: Vec<WordError>,
}

/// One step of a game.
#[derive(Clone, Debug)]
pub struct Step {
    /// After a jump outside, its knight is still on the window that he left.
    pub search: Search,
    /// What the strategy had in mind for the jump that comes next.
    pub belief: Belief,
}

impl Playback {
    pub fn from_words(words: &Words) -> Self {
        let (setup, mut problems) = Setup::read(words);
        let mut playback = Self::new(setup);
        problems.append(&mut playback.problems);
        Self { problems, ..playback }
    }

    pub fn new(mut setup: Setup) -> Self {
        let mut referee = Referee::new(setup.level);
        let mut jumper = JumpSource::new(&setup);
        let mut answers = setup.answers.iter();
        let mut stages = Vec::new();
        let mut problems = Vec::new();
        loop {
            if referee.awaits_answer()
                && let Some(answer) = answers.next()
                && let Err(error) = referee.answer(*answer)
            {
                let number = setup.answers.len() - answers.len();
                let message = format!("at hint {number}, {error}");
                problems.push(WordError { word: Word::Hints, message });
            }
            let jump = jumper.next(&mut referee);
            stages.push(Step { search: referee.search().clone(), belief: jumper.belief });
            if jump.is_none_or(|to| referee.jump(to).is_err()) {
                break;
            }
        }

        let replay = referee.replay().clone();
        let unused = jumper.recorded.len();
        if unused > 0 && problems.is_empty() && setup.mode != Mode::Hide {
            let cause = if referee.awaits_answer() { "the hints end" } else { "the game is over" };
            let made = replay.jumps().len();
            let given = replay.jumps().len() + unused;
            let message = format!("{cause} after {made} of the {given} jumps");
            problems.push(WordError { word: Word::Jumps, message });
        }
        let Setup { jumps, answers, .. } = Setup::recorded(&replay);
        setup.answers = answers;
        match setup.mode {
            Mode::Watch if setup.jumps.is_none() => _ = setup.strategy.get_or_insert_default(),
            Mode::Watch => setup.jumps = jumps,
            Mode::Play | Mode::Hide => setup.jumps = jumps.filter(|jumps| !jumps.is_empty()),
        }
        Self { setup, replay, stages, problems }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// What was wrong with the words. The game is what could be kept.
    pub fn problems(&self) -> &[WordError] {
        &self.problems
    }

    pub fn last_step(&self) -> usize {
        self.stages.len() - 1
    }

    /// The step to open on. Someone who takes part goes on from where they were.
    pub fn first_step_shown(&self) -> usize {
        let usual = if self.setup.mode == Mode::Watch { 0 } else { usize::MAX };
        self.setup.step.map_or(usual, |step| step as usize).min(self.last_step())
    }

    /// A step past the end is the last.
    pub fn stage(&self, step: usize) -> &Step {
        &self.stages[step.min(self.last_step())]
    }

    /// The bomb's window, unless it is unknown or the visitor is still looking for it.
    pub fn visible_bomb(&self) -> Option<Window> {
        self.replay.bomb().filter(|_| !self.is_keeping_secret())
    }

    /// One sentence on what happened at `step`.
    pub fn sentence(&self, step: usize) -> String {
        let windows = |step| self.stage(step).search.area().windows();
        let before = step.checked_sub(1).map_or(self.setup.level.building().windows() - 1, windows);
        narration::turn(&self.replay, step, before, windows(step))
    }

    /// Why the game was won or lost, and for the visitor's own game how `best` compares.
    pub fn ending(&self) -> Option<String> {
        let left = self.stage(self.last_step()).search.area().windows();
        let Some(ending) = narration::ending(&self.replay, left) else {
            let is_recording = self.setup.mode == Mode::Watch && self.last_step() > 0;
            return is_recording
                .then(|| "The recording stops here, before the game is over.".into());
        };
        if self.setup.mode != Mode::Play {
            return Some(ending);
        }
        if self.setup.is_helped {
            return Some(format!("{ending} This game had help."));
        }
        let best = play(self.setup.level, Default::default()).ok()?;
        Some(format!("{ending} {}", narration::comparison(&self.replay, &best)))
    }

    /// The game as it stands, with `step` on show: what the address bar holds.
    pub fn setup_at(&self, step: usize) -> Setup {
        Setup { step: Some(step.min(self.last_step()) as u32), ..self.setup.clone() }
    }

    pub(super) fn is_keeping_secret(&self) -> bool {
        self.setup.mode == Mode::Play && self.replay.outcome().is_none()
    }
}

/// Whoever chooses the jumps: the recording first, and then perhaps the strategy.
///
/// A strategy that is named beside a recording runs along with it, so that its belief can be shown,
/// for as long as the two agree.
struct JumpSource<'a> {
    recorded: std::slice::Iter<'a, Window>,
    solver: Option<Solver>,
    strategy_goes_on: bool,
    belief: Belief,
}

impl<'a> JumpSource<'a> {
    fn new(setup: &'a Setup) -> Self {
        let (strategy, strategy_goes_on) = match (setup.mode, &setup.jumps) {
            (Mode::Play, _) => (None, false),
            (Mode::Watch, Some(_)) => (setup.strategy, false),
            _ => (Some(setup.strategy.unwrap_or_default()), true),
        };
        Self {
            recorded: setup.jumps.as_deref().unwrap_or_default().iter(),
            solver: strategy.and_then(|strategy| Solver::for_level(setup.level, strategy).ok()),
            strategy_goes_on,
            belief: Belief::default(),
        }
    }

    fn next(&mut self, referee: &mut Referee) -> Option<Window> {
        self.belief = Belief::default();
        let hint = referee.hint()?;
        let recorded = self.recorded.next().copied();
        if self.strategy_goes_on && recorded.is_none() && self.solver.is_none() {
            self.solver = Some(Solver::take_over(referee.search().clone()));
        }
        let own = self.solver.as_mut().and_then(|solver| solver.next_move(hint).ok());
        if recorded.is_some() && recorded != own {
            self.solver = None;
        }
        self.belief = self.solver.as_ref().map(Solver::belief).unwrap_or_default();
        if recorded.is_some() || !self.strategy_goes_on {
            return recorded;
        }
        if own.is_none() {
            referee.forfeit();
        }
        own
    }
}
