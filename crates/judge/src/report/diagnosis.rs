use serde::Serialize;

use super::Coordinates;
use crate::diagnosis::{Diagnosis, Finding, Game};
use crate::lesson::Lesson;
use crate::wording::{diagnosis as wording, judge};
use crate::{Mistake, Verdict};
use knight_core::game::Replay;
use knight_core::grid::Window;
use knight_core::strategy::Solver;
use knight_session::message::Message;
use knight_session::playback::Setup;

/// Why a game was lost.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct DiagnosisReport {
    /// The name of the fault, where the evidence proves one.
    pub cause: Option<&'static str>,
    /// From 1.
    pub turn: usize,
    /// The step at which the board shows that turn's hint, or its jump if that left the building.
    pub step: usize,
    /// The faulty variable, and the source line that set it or that crashed.
    pub variable: Option<String>,
    pub line: Option<u32>,
    pub text: Vec<Message>,
    /// Whether `text` is the game's own message.
    pub is_mistake: bool,
    /// What there is to add to a loss to the evasive bomb.
    pub note: Option<Message>,
    pub lesson: Option<Lesson>,
    pub better: Option<BetterJump>,
    pub traceback: Option<String>,
}

/// A jump to make in place of the one that is blamed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct BetterJump {
    /// How many of the game's own jumps come before it.
    pub step: usize,
    pub to: Coordinates,
    /// The game in which `best` takes over from that jump.
    pub link: Option<String>,
}

impl DiagnosisReport {
    pub fn new(diagnosis: &Diagnosis, game: &Game) -> Self {
        let turn = diagnosis.turn;
        let cause = diagnosis.cause(game.replay.hints().get(turn - 1).copied());
        let variant = game.replay.level().variant();
        let is_mistake = diagnosis.finding == Finding::Mistake;
        let crash_line =
            |game: &Verdict| game.mistake.as_ref()?.line().or(game.crash.as_ref()?.line);
        let is_exit =
            game.ended_outside() && turn == game.turns.len() && diagnosis.limit().is_none();
        Self {
            cause: cause.map(Into::into),
            turn,
            step: turn - usize::from(!is_exit),
            variable: diagnosis.limit().map(|limit| limit.variable.name.clone()),
            line: match diagnosis.limit() {
                Some(limit) => limit.source_line(),
                None => game.verdict.filter(|_| is_mistake).and_then(crash_line),
            },
            text: wording::sentences(diagnosis, game),
            is_mistake,
            note: wording::evasive_note(diagnosis, game),
            lesson: cause.and_then(|cause| Lesson::for_cause(cause, &diagnosis.finding, variant)),
            better: diagnosis.better.map(|to| BetterJump::new(game.replay, turn - 1, to)),
            traceback: game.verdict.and_then(traceback),
        }
    }
}

impl BetterJump {
    fn new(replay: &Replay, step: usize, to: Window) -> Self {
        let mut referee = replay.referee_at(step);
        let link = referee.jump(to).is_ok().then(|| {
            if let Some(search) = referee.replay().searches().pop() {
                Solver::take_over(search).play_out(&mut referee);
            }
            Setup::recorded(referee.replay()).link()
        });
        Self { step, to: to.into(), link }
    }
}

/// Where no exception could be parsed, the last standard error of a bot that exited stands in.
fn traceback(verdict: &Verdict) -> Option<String> {
    let text = match (&verdict.crash, &verdict.mistake) {
        (Some(crash), _) => judge::printable_lines(&crash.traceback),
        (None, Some(Mistake::Exited(_))) => verdict.turns.last()?.debug.to_string(),
        _ => return None,
    };
    Some(text).filter(|text| !text.is_empty())
}
