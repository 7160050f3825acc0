use std::collections::VecDeque;

use super::mistake::parse_jump;
use super::{
    Crash, DebugText, Exit, MAX_NAME_LENGTH, MAX_VARIABLES, Mistake, Turn, UnwinnableLevel,
    Variable, Verdict, Warning,
};
use crate::protocol::{MAX_LINE_BYTES, opening_lines};
use knight_core::game::{Bomb, Level, LevelError, Outcome, Referee};
use knight_core::grid::{Window, trim};

/// The limit on what a bot may write to standard error in one turn.
pub const MAX_DEBUG_BYTES: usize = 1_000_000;

/// The level as a bot can play it. An unknown bomb becomes evasive, since nobody else gives hints.
pub fn playable(level: Level) -> Result<Level, LevelError> {
    level.with_bomb(if level.bomb() == Bomb::Unknown { Bomb::Evasive } else { level.bomb() })
}

/// One game of a bot. A trial reads no clock: the runner reports each event and its timing.
#[derive(Clone, Debug)]
pub struct Trial {
    referee: Referee,
    /// Standard output since the last line end.
    unfinished: String,
    /// The line that made the latest jump.
    last_answer: String,
    /// Jumps that came before their turn, with their lines. As on CodinGame, later turns play them.
    queue: VecDeque<(Window, String)>,
    turns: Vec<OpenTurn>,
    /// One for each jump, if the bot's variables are recorded.
    snapshots: Vec<Snapshot>,
    /// The whole game's standard error. Queued jumps can move a traceback to an earlier turn.
    stderr: DebugText,
    mistake: Option<Mistake>,
    crash: Option<Crash>,
    extra_line: Option<Warning>,
    tab: Option<Warning>,
    has_hung: bool,
}

#[derive(Clone, Debug, Default)]
struct OpenTurn {
    milliseconds: f64,
    debug: DebugText,
}

#[derive(Clone, Debug)]
struct Snapshot {
    variables: Vec<Variable>,
    lines_read: usize,
}

impl Trial {
    /// CodinGame's time for the first turn, which includes starting the bot.
    pub const FIRST_TURN_MS: u32 = 1000;

    /// CodinGame's time for each later turn.
    pub const TURN_MS: u32 = 150;

    /// CodinGame's memory for a bot, in megabytes.
    pub const MEMORY_MB: u64 = 768;

    /// The level must be [`playable`].
    pub fn new(level: Level) -> Self {
        Self {
            referee: Referee::new(level),
            unfinished: String::new(),
            last_answer: String::new(),
            queue: VecDeque::new(),
            turns: Vec::new(),
            snapshots: Vec::new(),
            stderr: DebugText::default(),
            mistake: None,
            crash: None,
            extra_line: None,
            tab: None,
            has_hung: false,
        }
    }

    /// Begins a turn and returns the bot's input, unless the game is over. Calling this before the
    /// previous turn has a jump forfeits the game. A queued line answers the new turn at once.
    pub fn next_turn(&mut self) -> Option<String> {
        if self.awaits_jump() {
            self.stop(Mistake::ReadAgain);
        }
        let hint = self.referee.hint()?;
        self.begin_turn();
        Some(match self.turns.len() {
            1 => format!("{}\n{hint}\n", opening_lines(self.referee.replay().level()).join("\n")),
            _ => format!("{hint}\n"),
        })
    }

    /// Takes standard output, in chunks of any length. Output after the game's end is ignored.
    pub fn print(&mut self, text: &str) {
        for piece in text.split_inclusive('\n') {
            if self.is_over() {
                return;
            }
            let room = MAX_LINE_BYTES - self.unfinished.len();
            self.unfinished += &piece[..piece.floor_char_boundary(room)];
            if piece.len() > room {
                let line = std::mem::take(&mut self.unfinished);
                self.play_queue();
                self.forfeit(Mistake::LongLine(line));
            } else if piece.ends_with('\n') {
                self.end_line();
            }
        }
    }

    /// Takes standard error, in chunks of any length.
    pub fn debug(&mut self, text: &str) {
        self.stderr.push(text);
        if let Some(turn) = self.turns.last_mut() {
            turn.debug.push(text);
            if turn.debug.written() > MAX_DEBUG_BYTES {
                self.forfeit(Mistake::TooMuchDebug);
            }
        }
    }

    /// Takes standard error that has been cut down to what [`DebugText::kept`] gives.
    pub fn long_debug(&mut self, start: &str, dropped: usize, end: &str) {
        self.debug(start);
        if let Some(turn) = self.turns.last_mut() {
            turn.debug.skip(dropped);
        }
        self.debug(end);
    }

    /// Takes the variables that were recorded at one more jump.
    pub fn record_values(&mut self, variables: &[Variable], lines_read: usize) {
        let is_valid =
            |each: &&Variable| each.name.len() <= MAX_NAME_LENGTH && each.value.is_finite();
        if self.snapshots.len() < self.referee.replay().level().turns() as usize {
            let variables =
                variables.iter().filter(is_valid).take(MAX_VARIABLES).cloned().collect();
            self.snapshots.push(Snapshot { variables, lines_read });
        }
    }

    /// Records the duration of the current turn.
    pub fn clock(&mut self, milliseconds: f64) {
        if let Some(turn) = self.turns.last_mut() {
            turn.milliseconds = milliseconds;
        }
    }

    /// Ends the game for something that only the bot's runner can see, unless it is over already.
    pub fn stop(&mut self, mistake: Mistake) {
        self.crash = self.crash.take().or_else(|| self.crash_causing(&mistake));
        self.play_queue();
        self.has_hung |= !self.is_over() && matches!(mistake, Mistake::Late(..));
        // Blame the next turn, even if the bot stopped before reading that turn's hint.
        if !self.is_over() && !self.awaits_jump() {
            self.begin_turn();
        }
        let is_waiting =
            matches!(mistake, Mistake::Late(..) | Mistake::ReadAgain | Mistake::Exited(_));
        self.forfeit(if is_waiting && parse_jump(&self.unfinished).is_ok() {
            Mistake::NoLineEnd(trim(&self.unfinished).into())
        } else {
            mistake
        });
    }

    /// Whether a turn has begun and has no jump yet.
    pub fn awaits_jump(&self) -> bool {
        !self.is_over() && self.referee.replay().jumps().len() < self.turns.len()
    }

    pub fn is_over(&self) -> bool {
        self.referee.replay().outcome().is_some()
    }

    /// Whether a mistake ended the game before its jumps could.
    pub fn is_forfeited(&self) -> bool {
        self.mistake.is_some()
    }

    /// Ends the game because the interpreter crashed. That counts as a hang, since a restart is as slow.
    pub fn crash(&mut self, mistake: Mistake) {
        self.stop(mistake);
        self.has_hung = true;
    }

    /// Whether the game ended on the time limit.
    pub fn has_hung(&self) -> bool {
        self.has_hung
    }

    /// The current state of the game.
    pub fn verdict(&self) -> Verdict {
        let mistake = self.mistake();
        let is_won = self.referee.replay().outcome() == Some(Outcome::Won);
        // A count that stays at zero means that the bot reads in a way that no recorder sees.
        let counts_reads = self.snapshots.iter().any(|snapshot| snapshot.lines_read > 0);
        let turn = |(index, turn): (usize, &OpenTurn)| Turn {
            milliseconds: turn.milliseconds,
            allowed_milliseconds: if index == 0 { Self::FIRST_TURN_MS } else { Self::TURN_MS },
            debug: turn.debug.clone(),
            recorded: self.snapshots.get(index).map_or_else(Vec::new, |at| at.variables.clone()),
            lines_read: self.snapshots.get(index).filter(|_| counts_reads).map(|at| at.lines_read),
        };
        Verdict {
            replay: self.referee.replay().clone(),
            unwinnable: if mistake.is_none() { UnwinnableLevel::of(&self.referee) } else { None },
            mistake,
            crash: self.crash.clone().filter(|_| !is_won),
            warnings: self.extra_line.iter().chain(&self.tab).cloned().collect(),
            has_hung: self.has_hung,
            bot_variant: None,
            turns: self.turns.iter().enumerate().map(turn).collect(),
            windows_left: self.referee.search_area().windows(),
        }
    }

    fn crash_causing(&self, mistake: &Mistake) -> Option<Crash> {
        let reported = || Crash::parse(&self.stderr.to_string());
        match mistake {
            Mistake::Threw(error, line) => Some(Crash {
                error: error.clone(),
                line: *line,
                traceback: reported().map_or_else(|| error.clone(), |crash| crash.traceback),
            }),
            Mistake::Exited(Exit::Status(1..)) => reported(),
            _ => None,
        }
    }

    /// Extra lines are the mistake only in a game that was then lost.
    fn mistake(&self) -> Option<Mistake> {
        let last = self
            .mistake
            .clone()
            .or_else(|| Mistake::from_outcome(&self.referee, &self.last_answer));
        let is_lost = self.referee.replay().outcome().is_some_and(|end| end != Outcome::Won);
        match self.extra_line.clone() {
            Some(Warning::ExtraLine { turn, answer, extra })
                if is_lost && last.as_ref().is_none_or(Mistake::can_follow_from_extra_lines) =>
            {
                Some(Mistake::TwoLines { turn, answer, extra })
            }
            _ => last,
        }
    }

    fn begin_turn(&mut self) {
        self.turns.push(OpenTurn::default());
        if let Some((to, line)) = self.queue.pop_front() {
            self.jump(to, line);
        }
    }

    /// Plays every queued line now, for a bot whose later output can no longer change the game.
    fn play_queue(&mut self) {
        while !self.is_over() && !self.queue.is_empty() {
            self.begin_turn();
        }
    }

    fn jump(&mut self, to: Window, line: String) {
        if self.referee.jump(to).is_ok() {
            self.last_answer = line;
        }
    }

    fn forfeit(&mut self, mistake: Mistake) {
        if !self.is_over() {
            self.mistake = Some(mistake);
            self.referee.forfeit();
        }
    }

    fn end_line(&mut self) {
        let printed = std::mem::take(&mut self.unfinished);
        let printed = printed.trim_start_matches('\u{feff}');
        let line = printed.trim_end().to_owned();
        let to = match parse_jump(printed) {
            Ok(to) => to,
            Err(mistake) => {
                self.play_queue();
                return self.forfeit(mistake);
            }
        };
        let turn = self.turns.len();
        if line.contains('\t') {
            self.tab.get_or_insert_with(|| Warning::Tab { turn, line: line.clone() });
        }
        if self.awaits_jump() {
            return self.jump(to, line);
        }
        self.extra_line.get_or_insert_with(|| Warning::ExtraLine {
            turn,
            answer: self.last_answer.clone(),
            extra: line.clone(),
        });
        self.queue.push_back((to, line));
        if turn + self.queue.len() >= self.referee.replay().level().turns() as usize {
            self.play_queue();
        }
    }
}
