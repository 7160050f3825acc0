//! Small models of how a bot searches. A model is named only if it predicts the bot's jumps.

use super::{Axis, Cause, Game, Turn};
use knight_core::grid::{Hint, Window};

/// Bots round in different ways, and their limits may include the line just tried.
pub const TOLERANCE: f64 = 1.5;

/// In a narrower range, a jump is within the tolerance of almost any prediction.
pub const MIN_SPAN: f64 = 8.0;

/// Fewer agreeing jumps than this may be chance.
pub const MIN_EVIDENCE: usize = 3;

/// How a jump follows from the range that is left on one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Middle,
    Mirror,
    EitherEnd,
}

impl Aim {
    pub fn all(game: &Game) -> &'static [Self] {
        if game.is_directional() {
            &[Self::Middle]
        } else {
            &[Self::Mirror, Self::Middle, Self::EitherEnd]
        }
    }

    /// Whether it gives the jump from `from` to `to`. Bots treat walls in many ways, so a mirror
    /// jump that a wall gets in the way of counts neither for it nor against it.
    pub fn predicts(self, [low, high]: [f64; 2], [from, to]: [f64; 2], wall: f64) -> Option<bool> {
        let is_near = |line: f64| (to - line).abs() <= TOLERANCE;
        let image = low + high - from;
        match self {
            Self::Middle => Some(is_near(low.midpoint(high))),
            Self::EitherEnd => Some(is_near(low) || is_near(high)),
            Self::Mirror if is_near(image) => Some(true),
            Self::Mirror if (high - low).abs() < 2.0 || from == 0.0 || from == wall => None,
            Self::Mirror => (0.0..=wall).contains(&image).then_some(false),
        }
    }
}

/// Whether at least four in five of the trials passed, and enough of them to rule out chance.
pub fn mostly(trials: impl IntoIterator<Item = bool>) -> bool {
    let (passed, all) = trials
        .into_iter()
        .fold((0, 0), |(passed, all), is_ok| (passed + usize::from(is_ok), all + 1));
    passed >= MIN_EVIDENCE && 5 * passed >= 4 * all
}

/// A binary search that gets one thing wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// Reverses the directions on one axis, or on both.
    Reversed(Option<Axis>),
    PrintsRowFirst,
    ReadsHeightFirst,
    /// Uses only this axis's letter of a diagonal hint.
    OneLetter(Axis),
    /// Applies every hint to its starting window.
    StalePosition,
    /// Applies every hint to the whole building.
    NoMemory,
    WrongSide,
    CutsAtLanding,
    /// Applies the hint for a diagonal jump to each axis.
    BothAxes,
}

use Misreading::*;

/// A model's range on one axis in one turn, and whether that gives the jump, if it can tell.
struct Prediction {
    turn: usize,
    range: [f64; 2],
    is_right: Option<bool>,
}

impl Misreading {
    #[rustfmt::skip]
    const DIRECTIONAL: &[Self] = &[
        Reversed(Some(Axis::X)), Reversed(Some(Axis::Y)), Reversed(None), PrintsRowFirst,
        ReadsHeightFirst, OneLetter(Axis::X), OneLetter(Axis::Y), StalePosition, NoMemory,
    ];
    const WARMER_COLDER: &[Self] =
        &[ReadsHeightFirst, NoMemory, WrongSide, CutsAtLanding, BothAxes];

    /// The one that predicts the jumps of these games, where a correct reading does not.
    pub fn find(games: &[Game]) -> Option<Self> {
        let all =
            if games.first()?.is_directional() { Self::DIRECTIONAL } else { Self::WARMER_COLDER };
        let scored = all.iter().filter_map(|&model| {
            let pairs: Vec<_> = games.iter().flat_map(|game| model.beside_correct(game)).collect();
            let results = || pairs.iter().map(|(own, correct)| (own.is_right, correct.is_right));
            let gains = results().filter(|&(own, correct)| is_gain(own, correct)).count();
            let losses = results().filter(|pair| *pair == (Some(false), Some(true))).count();
            let fits = mostly(results().filter_map(|(own, _)| own));
            (fits && gains >= MIN_EVIDENCE && 10 * losses <= gains).then_some((gains, model))
        });
        scored.max_by_key(|(gains, _)| *gains).map(|(_, model)| model)
    }

    /// The turn in which it first parts from a correct reading, if that shows in the game's jumps.
    pub fn first_turn(self, game: &Game) -> Option<usize> {
        let pairs = self.beside_correct(game);
        let shows = pairs.iter().any(|(own, correct)| is_gain(own.is_right, correct.is_right));
        let parted = pairs.iter().filter(|(own, correct)| {
            own.range != correct.range || own.is_right != correct.is_right
        });
        parted.map(|(own, _)| own.turn).min().filter(|_| shows)
    }

    pub fn cause(self) -> Cause {
        match self {
            Reversed(_) => Cause::WrongWay,
            PrintsRowFirst | ReadsHeightFirst => Cause::SwappedAxes,
            OneLetter(_) => Cause::OneAxis,
            StalePosition => Cause::StalePosition,
            NoMemory => Cause::ForgetsLimits,
            WrongSide => Cause::MisreadsHint,
            CutsAtLanding => Cause::CutsAtLanding,
            BothAxes => Cause::DiagonalCut,
        }
    }

    fn beside_correct(self, game: &Game) -> Vec<(Prediction, Prediction)> {
        let on_axis =
            |axis| replay(Some(self), game, axis).into_iter().zip(replay(None, game, axis));
        Axis::ALL.into_iter().flat_map(on_axis).collect()
    }
}

fn is_gain(model: Option<bool>, correct: Option<bool>) -> bool {
    model == Some(true) && correct == Some(false)
}

/// Plays a model, or else a correct search, on the hints and positions of a game.
fn replay(model: Option<Misreading>, game: &Game, axis: Axis) -> Vec<Prediction> {
    let is = |misreading| model == Some(misreading);
    let wall = if is(ReadsHeightFirst) { axis.other() } else { axis }.of(game.building().last());
    let printed = |window: Window| if is(PrintsRowFirst) { axis.other() } else { axis }.of(window);
    let start = axis.of(game.replay.level().start());
    let samples: Vec<_> = game.samples(axis).map(|turn| turn.number).collect();
    let mut range = [0.0, wall];
    let predict = |turn: &Turn| {
        let at = if turn.number == 1 || is(StalePosition) { start } else { printed(turn.knight) };
        let cut = cut(model, turn, axis, at);
        if cut.is_some() && is(NoMemory) {
            range = [0.0, wall];
        }
        match cut {
            Some((line, 0.0)) => range = [line; 2],
            Some((line, sign)) if game.is_directional() => {
                range[usize::from(sign < 0.0)] = line + sign
            }
            Some((line, sign)) if sign > 0.0 => range[0] = range[0].max(line.floor() + 1.0),
            Some((line, _)) => range[1] = range[1].min(line.ceil() - 1.0),
            None => {}
        }
        let jump = [at, printed(turn.jump)];
        // A wrong range often shares one end with the right one, so an end alone proves little.
        let aims = Aim::all(game)
            .iter()
            .filter(|aim| **aim != Aim::EitherEnd || model.is_none() || is(BothAxes));
        let fits = |range| aims.clone().any(|aim| aim.predicts(range, jump, wall) == Some(true));
        let is_right = if game.is_directional() {
            Some(fits(range) || (cut.is_none() && jump[0] == jump[1]))
        } else {
            let is_open = Aim::Mirror.predicts(range, jump, wall).is_some();
            let is_right = fits(range) || (model.is_none() && fits(axis.range(turn.bounds)));
            let can_tell =
                model.is_none() || (range[1] - range[0] >= MIN_SPAN && (is_right || is_open));
            can_tell.then_some(is_right)
        };
        let is_right = is_right.filter(|_| samples.contains(&turn.number));
        Prediction { turn: turn.number, range, is_right }
    };
    game.turns.iter().map(predict).collect()
}

/// The line at which a model cuts `axis` after this turn's hint, and the sign of the side it keeps.
fn cut(model: Option<Misreading>, turn: &Turn, axis: Axis, at: f64) -> Option<(f64, f64)> {
    if turn.hint.direction().is_some() {
        let sign = match (axis.sign(turn.hint), model) {
            (sign, Some(Reversed(only))) if only.is_none_or(|only| only == axis) => -sign,
            (_, Some(OneLetter(only))) if only != axis && only.sign(turn.hint) != 0.0 => 0.0,
            (sign, _) => sign,
        };
        return (sign != 0.0).then_some((at, sign));
    }
    let from = axis.of(turn.previous);
    let is_diagonal = axis.other().of(turn.previous) != axis.other().of(turn.knight);
    if from == at || (is_diagonal && model != Some(BothAxes)) {
        return None;
    }
    let forwards = (at - from).signum() * if model == Some(WrongSide) { -1.0 } else { 1.0 };
    let sign = match turn.hint {
        Hint::Warmer => forwards,
        Hint::Colder => -forwards,
        _ => 0.0,
    };
    Some((if model == Some(CutsAtLanding) { at } else { from.midpoint(at) }, sign))
}
