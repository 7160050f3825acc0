//! A game as plain data for the page.

use knight_session::message::Message;
use serde::Serialize;
use tsify::Tsify;

use knight_core::game::{self, Bomb, Outcome};
use knight_core::grid::{Hint, Variant};
use knight_core::strategy::{self, Strategy};
use knight_session::playback::{self, Game, Mode, Setup};
use knight_session::text::{Param, ParamError, Params};
use knight_session::wording::{self, errors::ToMessage};
use knight_wasm_support::{Point, Rectangle};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct GameView {
    variant: Variant,
    width: u32,
    height: u32,
    turns: u32,
    /// `null` where it is unknown, and while the visitor is looking for it.
    bomb: Option<Point>,
    #[tsify(type = r#""fixed" | "evasive" | "unknown""#)]
    bomb_kind: &'static str,
    strategy: Option<Strategy>,
    mode: Mode,
    /// Whether each window shows its coordinate.
    has_numbers: bool,
    /// What the visitor can say in hide mode, with `FOUND` last.
    answers: Vec<&'static str>,
    /// The visitor's own, once they have won.
    score: Option<Score>,
    /// The score of whoever sent the challenge.
    beat: Option<Score>,
    is_recorded: bool,
    /// Whether its challenge forbids the preview, suggestions and Undo.
    no_aids: bool,
    is_class_test: bool,
    is_helped: bool,
    /// Whether its jumps came with a link, and were not made by the visitor.
    from_shared_link: bool,
    can_undo: bool,
    /// The step that it was opened at, if one was asked for. It may be past the end.
    step: Option<u32>,
    /// The start, then one for each jump.
    #[tsify(type = "[StepView, ...StepView[]]")]
    steps: Vec<StepView>,
    outcome: Option<Outcome>,
    ending: Vec<Message>,
    problems: Vec<Problem>,
}

/// The game after some jumps, and the hint that followed the last of them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct StepView {
    knight: Point,
    /// `null` on the bomb, outside the building, and while a hint is awaited.
    hint: Option<&'static str>,
    windows: u64,
    /// Whether the visitor can jump from here, or in hide mode answer.
    takes_move: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    jumps: u32,
    is_helped: bool,
}

/// What is wrong with one parameter.
#[derive(Serialize, Tsify)]
pub struct Problem {
    param: Param,
    text: String,
    message: Message,
}

/// What the strategy had in mind for its next jump.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Belief {
    limits: Option<Rectangle>,
    range: Option<Rectangle>,
    target: Option<Point>,
    marked: Option<u64>,
}

/// How a jump would split the windows left.
#[derive(Serialize, Tsify)]
pub struct Preview {
    to: Point,
    parts: Vec<PreviewPart>,
    sentence: Message,
}

#[derive(Serialize, Tsify)]
pub struct PreviewPart {
    hint: &'static str,
    windows: u64,
    centre: Point,
}

impl GameView {
    pub fn new(game: &Game, step: Option<u32>, faulty: Option<&(Params, Vec<ParamError>)>) -> Self {
        let setup = game.setup();
        let level = setup.level;
        let score = |playback::Score { jumps, is_helped }| Score { jumps, is_helped };
        let problem = |params: &Params, error: &ParamError| Problem {
            param: error.param,
            text: params.get(error.param).unwrap_or_default().into(),
            message: error.kind.to_message(),
        };
        Self {
            variant: level.variant(),
            width: level.building().width(),
            height: level.building().height(),
            turns: level.turns(),
            bomb: game.visible_bomb().map(Point::from),
            bomb_kind: match level.bomb() {
                Bomb::At(_) => "fixed",
                Bomb::Evasive => "evasive",
                Bomb::Unknown => "unknown",
            },
            strategy: setup.strategy,
            mode: setup.mode,
            has_numbers: setup.has_numbers,
            answers: game.answers_offered().into_iter().map(game::Answer::name).collect(),
            score: game.score().map(score),
            beat: setup.beat.map(score),
            is_recorded: setup.jumps.is_some(),
            no_aids: setup.challenge.no_aids,
            is_class_test: setup.is_class_test(),
            is_helped: setup.is_helped,
            from_shared_link: setup.from_shared_link,
            can_undo: game.can_undo(),
            step,
            steps: (0..game.last_step() + 1).map(|step| StepView::new(game, step)).collect(),
            outcome: game.replay().outcome(),
            ending: wording::game::ending(game),
            problems: faulty.map_or(Vec::new(), |(params, errors)| {
                errors.iter().map(|error| problem(params, error)).collect()
            }),
        }
    }
}

impl StepView {
    fn new(game: &Game, step: usize) -> Self {
        let hint = game.replay().hints().get(step).copied();
        Self {
            knight: game.replay().knight_at(step).into(),
            hint: hint.map(Hint::name),
            windows: game.windows_left(step),
            takes_move: game.takes_move(step),
        }
    }
}

impl From<strategy::Belief> for Belief {
    fn from(belief: strategy::Belief) -> Self {
        Self {
            limits: belief.limits.map(Rectangle::from),
            range: belief.range.map(Rectangle::from),
            target: belief.target.map(Point::from),
            marked: belief.marked,
        }
    }
}

impl Preview {
    pub fn new(preview: &playback::Preview, setup: &Setup) -> Self {
        let part = |part: &playback::PreviewPart| PreviewPart {
            hint: part.hint.name(),
            windows: part.windows,
            centre: part.centre.into(),
        };
        Self {
            to: preview.to.into(),
            parts: preview.parts.iter().map(part).collect(),
            sentence: wording::moves::preview(preview, setup),
        }
    }
}
