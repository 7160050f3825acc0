//! The limit that lost a game, and the turn in which it went wrong.

use super::limits::Limit;
use super::model::TOLERANCE;
use super::{Axis, Bot, Cause, Game, Side, Turn};
use crate::Variable;
use knight_core::grid::{Hint, Window};

/// After a shorter jump, its end is too near its middle to tell which of them a limit moved to.
const MIN_JUMP: f64 = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub struct FaultyLimit {
    pub kind: LimitError,
    pub turn: usize,
    pub side: Side,
    /// As it was in that turn.
    pub variable: Variable,
    /// The variable that holds the start of the range, if `variable` is its length.
    pub start: Option<Variable>,
    pub is_exclusive: bool,
    /// The outermost line that the limit allows, and the outermost that has a window left.
    pub line: f64,
    pub truth: f64,
    /// A turn whose jump a loose limit spoiled.
    pub spoiled_turn: Option<usize>,
}

/// In order of how much each explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LimitError {
    /// It starts from the building's other dimension.
    OtherDimension,
    /// It is set from the knight's other coordinate.
    OtherCoordinate,
    /// It moved, where the hint moved only the opposite side.
    WrongSide,
    /// It moved after a diagonal jump, as if that had been along its own axis.
    Diagonal,
    MisreadSame,
    /// It moved to where the knight landed, and not to the middle of the jump.
    AtLanding,
    /// It lies beyond its wall, in a game that the bot lost by leaving the building.
    PastWall,
    TooFar,
    /// It went back to its wall.
    Reset,
    IgnoredSame,
    /// The hint should have moved it.
    NotMoved,
    Loose,
}

impl LimitError {
    pub fn cause(self, is_directional: bool) -> Cause {
        match self {
            Self::OtherDimension | Self::OtherCoordinate => Cause::WrongAxis,
            Self::WrongSide if is_directional => Cause::WrongWay,
            Self::WrongSide | Self::MisreadSame => Cause::MisreadsHint,
            Self::Diagonal => Cause::DiagonalCut,
            Self::AtLanding => Cause::CutsAtLanding,
            Self::TooFar => Cause::DropsWindows,
            Self::Reset => Cause::ForgetsLimits,
            Self::PastWall => Cause::PastTheWall,
            Self::IgnoredSame => Cause::IgnoresSame,
            Self::NotMoved | Self::Loose => Cause::LooseLimit,
        }
    }
}

impl FaultyLimit {
    /// Whether it gives up windows that are still possible, as opposed to keeping ruled-out ones.
    pub fn drops_windows(&self) -> bool {
        (self.line - self.truth) * self.side.inwards() > 0.0
    }

    /// A limit that should have moved was last set by a line that did nothing wrong.
    pub fn source_line(&self) -> Option<u32> {
        let is_stale = matches!(self.kind, LimitError::NotMoved | LimitError::IgnoredSame);
        self.variable.line.filter(|_| !is_stale)
    }

    /// The first limit that came to exclude the bomb, or else a loose one that spoiled a jump.
    pub fn find(bot: &Bot, game: &Game) -> Option<Self> {
        let histories = Side::ALL.map(|side| History {
            bot,
            limits: game
                .turns
                .iter()
                .filter_map(|turn| Some((turn, bot.limits.at(game, turn, side)?)))
                .collect(),
            game,
            side,
        });
        let dropping =
            histories.iter().filter_map(History::dropping).min_by_key(|fault| fault.turn);
        let loose = || histories.iter().flat_map(History::loose);
        // The latest spoiled jump is the one that luck did not make good.
        let rank = |fault: &Self| {
            (fault.kind.min(LimitError::IgnoredSame), std::cmp::Reverse(fault.spoiled_turn))
        };
        dropping.or_else(|| loose().min_by_key(rank))
    }
}

/// One side's limit through a game.
struct History<'a> {
    bot: &'a Bot<'a>,
    game: &'a Game<'a>,
    side: Side,
    limits: Vec<(&'a Turn, Limit<'a>)>,
}

impl History<'_> {
    /// How many possible lines the limit gives up. It is negative if the limit is loose.
    fn error(&self, index: usize) -> f64 {
        let (turn, limit) = self.limits[index];
        ((limit.line - self.side.of(turn.bounds)) * self.side.inwards()).trunc()
    }

    fn depth(&self, index: usize) -> f64 {
        self.side.depth(self.limits[index].1.line, self.game.building())
    }

    fn has_changed(&self, index: usize) -> bool {
        self.depth(index) != index.checked_sub(1).map_or(0.0, |before| self.depth(before))
    }

    fn dropping(&self) -> Option<FaultyLimit> {
        let side = self.side;
        let goal = side.depth(side.of(self.game.goal()?), self.game.building());
        let fatal = (0..self.limits.len()).find(|index| self.depth(*index) >= goal + 1.0)?;
        let index = (0..=fatal).rev().take_while(|index| self.error(*index) > 0.0).last()?;
        let (turn, limit) = self.limits[index];

        let before = turn.number.checked_sub(2).map(|index| self.game.turns[index].bounds);
        let before = before.unwrap_or(self.game.building().rectangle());
        let has_moved = |side: Side| side.of(before) != side.of(turn.bounds);
        let length = |axis: Axis| (axis.of(turn.knight) - axis.of(turn.previous)).abs();
        let is_at_landing = (limit.line - side.axis().of(turn.knight)).abs() <= 1.0;
        let is_warmth = !self.game.is_directional();
        let kind = if is_warmth && length(Axis::X) > 0.0 && length(Axis::Y) > 0.0 {
            LimitError::Diagonal
        } else if turn.hint == Hint::Same {
            LimitError::MisreadSame
        } else if has_moved(side.opposite()) && !has_moved(side) && (is_warmth || is_at_landing) {
            LimitError::WrongSide
        } else if is_warmth && is_at_landing && length(side.axis()) >= MIN_JUMP {
            LimitError::AtLanding
        } else {
            LimitError::TooFar
        };
        Some(self.fault(index, kind, None))
    }

    fn loose(&self) -> impl Iterator<Item = FaultyLimit> {
        (0..self.limits.len()).filter(|index| self.error(*index) < 0.0).filter_map(|index| {
            let turn = self.limits[index].0;
            let is_spoiled = self.spoils(index);
            let is_reset =
                !self.game.is_directional() && self.loose_kind(index) == LimitError::Reset;
            (is_spoiled || is_reset).then_some(())?;
            let is_same =
                |other: &usize| self.depth(*other) == self.depth(index) && self.error(*other) < 0.0;
            let origin = (0..=index).rev().take_while(is_same).last()?;
            // The same slip may have shown earlier, at no cost.
            let kind = self.loose_kind(origin);
            let is_alike = |other: &usize| {
                self.error(*other) == self.error(origin)
                    && self.loose_kind(*other) == kind
                    && self.limits[*other].1.variable.line == self.limits[origin].1.variable.line
            };
            let first = (0..=origin).find(is_alike)?;
            Some(self.fault(first, kind, is_spoiled.then_some(turn.number)))
        })
    }

    /// Whether the jump at `index` was wasted, and a loose limit on this side accounts for that.
    fn spoils(&self, index: usize) -> bool {
        let (turn, limit) = self.limits[index];
        let axis = self.side.axis();
        if self.game.is_directional() {
            let is_wasted = turn.cost_a_turn() || !self.game.building().contains(turn.jump);
            let is_pulled = turn.offset(axis) * self.side.inwards() < -0.5;
            let opposite = self.bot.limits.at(self.game, turn, self.side.opposite());
            let is_aimed = opposite.is_some_and(|other| {
                (limit.line.midpoint(other.line) - axis.of(turn.jump)).abs() <= TOLERANCE
            });
            // A small error could also be the bot's rounding, unless that is known.
            return is_wasted
                && is_pulled
                && is_aimed
                && (limit.is_exact || self.error(index) <= -4.0);
        }
        let stall = self.game.final_stall();
        let is_stalled = stall.len() >= 3 && turn.number >= stall[0].number;
        is_stalled && turn.span(axis) <= 2.0 && turn.step(axis.other()) == 0.0
    }

    fn loose_kind(&self, index: usize) -> LimitError {
        let (turn, limit) = self.limits[index];
        let is_on_knight =
            self.game.is_directional() && limit.line == self.side.axis().of(turn.knight);
        if index > 0 && self.depth(index) == 0.0 && self.depth(index - 1) > 2.0 {
            LimitError::Reset
        } else if self.depth(index) <= -1.0 && self.has_changed(index) && self.game.ended_outside()
        {
            LimitError::PastWall
        } else if self.has_changed(index) || is_on_knight {
            LimitError::Loose
        } else if turn.hint == Hint::Same {
            LimitError::IgnoredSame
        } else {
            LimitError::NotMoved
        }
    }

    fn fault(&self, index: usize, kind: LimitError, spoiled_turn: Option<usize>) -> FaultyLimit {
        let (turn, limit) = self.limits[index];
        let (axis, inwards) = (self.side.axis(), self.side.inwards());
        let is_untouched = |turn: &Turn| turn.number == 1 && axis.sign(turn.hint) * inwards <= 0.0;
        let kind = if is_untouched(turn)
            && self.copies(index, is_untouched, |game, _| game.building().last())
        {
            LimitError::OtherDimension
        } else if self.copies(index, |other| other.hint == turn.hint, |_, turn| turn.knight) {
            LimitError::OtherCoordinate
        } else {
            kind
        };
        FaultyLimit {
            kind,
            turn: turn.number,
            side: self.side,
            variable: limit.variable.clone(),
            start: limit.start.cloned(),
            is_exclusive: limit.is_exclusive,
            line: limit.line,
            truth: self.side.of(turn.bounds),
            spoiled_turn,
        }
    }

    /// Whether, in every turn like this one, the limit follows the other axis's coordinate of
    /// `source`, which at least twice differs from its own axis's.
    fn copies(
        &self,
        index: usize,
        is_alike: impl Fn(&Turn) -> bool,
        source: fn(&Game, &Turn) -> Window,
    ) -> bool {
        let (turn, limit) = self.limits[index];
        let axis = self.side.axis();
        let offset = limit.line - axis.other().of(source(self.game, turn));
        let turns =
            self.bot.games.iter().flat_map(|game| game.turns.iter().map(move |turn| (game, turn)));
        let seen = turns.filter(|(_, turn)| is_alike(turn));
        let seen: Vec<_> = seen
            .filter_map(|(game, turn)| {
                Some((self.bot.limits.at(game, turn, self.side)?.line, source(game, turn)))
            })
            .collect();
        offset.abs() <= 1.0
            && seen.iter().all(|(line, source)| *line == axis.other().of(*source) + offset)
            && seen.iter().filter(|(_, source)| source.x.abs_diff(source.y) > 2).count() >= 2
    }
}
