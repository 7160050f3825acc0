//! A game turn by turn: what the player did, beside what it could have known.

use super::Axis;
use crate::review::size_to_halve;
use crate::{Variable, Verdict};
use knight_core::game::{Outcome, Replay, Search};
use knight_core::grid::{Building, Hint, Rectangle, Variant, Window};

/// A jump is uneven if some hint would leave more than this share of what it should halve.
pub const UNEVEN_SHARE: f64 = 0.6;

/// A bot that has been lost for longer than this reveals nothing more about its method.
const MAX_SAMPLED_TURNS: usize = 40;

pub struct Game<'a> {
    pub replay: &'a Replay,
    /// A pasted log and a person's game have none.
    pub verdict: Option<&'a Verdict>,
    /// One for each jump.
    pub turns: Vec<Turn>,
}

pub struct Turn {
    /// From 1.
    pub number: usize,
    pub hint: Hint,
    /// The hint answers the jump from `previous` to `knight`.
    pub previous: Window,
    pub knight: Window,
    pub jump: Window,
    /// What is known after the hint, and the rectangle round its windows.
    pub search: Search,
    pub bounds: Rectangle,
    /// What is known after the next hint, if there was one.
    pub next: Option<Search>,
    pub variables: Vec<Variable>,
}

impl<'a> Game<'a> {
    /// `variables` has those of each turn, as far as they are known.
    pub fn new(replay: &'a Replay, variables: impl IntoIterator<Item = Vec<Variable>>) -> Self {
        let searches = replay.searches();
        let mut variables = variables.into_iter();
        let turn = |(index, (search, &jump)): (usize, (&Search, &Window))| {
            Some(Turn {
                number: index + 1,
                hint: replay.hints()[index],
                previous: search.previous().unwrap_or(search.knight()),
                knight: search.knight(),
                jump,
                search: search.clone(),
                bounds: search.area().bounds()?,
                next: searches.get(index + 1).cloned(),
                variables: variables.next().unwrap_or_default(),
            })
        };
        let turns = searches.iter().zip(replay.jumps()).enumerate().map_while(turn).collect();
        Self { replay, verdict: None, turns }
    }

    pub fn of_bot(verdict: &'a Verdict) -> Self {
        let variables = verdict.turns.iter().map(crate::Turn::variables);
        Self { verdict: Some(verdict), ..Self::new(&verdict.replay, variables) }
    }

    pub fn building(&self) -> Building {
        self.replay.level().building()
    }

    pub fn is_directional(&self) -> bool {
        self.replay.level().variant() == Variant::Directional
    }

    pub fn ended_outside(&self) -> bool {
        self.replay.outcome() == Some(Outcome::Outside)
    }

    /// What was known at the end.
    pub fn last_search(&self) -> Option<&Search> {
        self.turns.last().map(|turn| turn.next.as_ref().unwrap_or(&turn.search))
    }

    /// The bomb's window, or else the rectangle round the windows that were left at the end.
    pub fn goal(&self) -> Option<Rectangle> {
        Rectangle::around(self.replay.bomb()).or_else(|| self.last_search()?.area().bounds())
    }

    /// The turns that show how the player searches along `axis`. A repeated jump counts once.
    pub fn samples(&self, axis: Axis) -> impl Iterator<Item = &Turn> {
        self.turns.iter().take(MAX_SAMPLED_TURNS).filter(move |turn| {
            let is_same = |other: &Turn| (other.knight, other.jump) == (turn.knight, turn.jump);
            turn.searches_along(axis) && !self.turns[..turn.number - 1].iter().any(is_same)
        })
    }

    /// The last jumps of the game, as far back as none of them ruled out a window.
    pub fn final_stall(&self) -> &[Turn] {
        let answered = self.turns.iter().take_while(|turn| turn.next.is_some()).count();
        let stalled = self.turns[..answered].iter().rev().take_while(|turn| turn.learned_nothing());
        &self.turns[answered - stalled.count()..answered]
    }

    /// The turn whose hint first ruled out `window`, unless a landing on it came first.
    pub fn ruled_out_by(&self, window: Window) -> Option<&Turn> {
        let first = self.turns.iter().find(|turn| !turn.search.area().contains(window));
        first.filter(|turn| turn.knight != window)
    }
}

impl Turn {
    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.name == name)
    }

    /// The signed length of the jump along `axis`.
    pub fn step(&self, axis: Axis) -> f64 {
        axis.of(self.jump) - axis.of(self.knight)
    }

    /// The length of the jump along the axis on which it goes further.
    pub fn length(&self) -> f64 {
        self.step(Axis::X).abs().max(self.step(Axis::Y).abs())
    }

    /// Whether a directional hint points along `axis`, or a warmer-colder jump moves along it.
    pub fn searches_along(&self, axis: Axis) -> bool {
        match self.hint.variant() {
            Variant::Directional => axis.sign(self.hint) != 0.0,
            Variant::WarmerColder => self.step(axis) != 0.0,
        }
    }

    /// How many lines are left along `axis`.
    pub fn span(&self, axis: Axis) -> f64 {
        let [low, high] = axis.range(self.bounds);
        high - low + 1.0
    }

    /// How far the jump lands past the middle of the lines left. Rounding explains up to 0.5.
    pub fn offset(&self, axis: Axis) -> f64 {
        let [low, high] = axis.range(self.bounds);
        axis.of(self.jump) - low.midpoint(high)
    }

    /// The knight's mirror image about the middle of the lines left.
    pub fn image(&self, axis: Axis) -> f64 {
        axis.range(self.bounds).iter().sum::<f64>() - axis.of(self.knight)
    }

    /// The middle of the windows left, rounded as the jump is where that is possible.
    pub fn middle(&self) -> Window {
        let [x, y] = Axis::ALL.map(|axis| {
            let is_middle = self.offset(axis).abs() <= 0.5;
            axis.of(if is_middle { self.jump } else { self.bounds.middle() }) as i32
        });
        Window::new(x, y)
    }

    pub fn learned_nothing(&self) -> bool {
        self.next.as_ref().is_some_and(|next| next.area().windows() == self.search.area().windows())
    }

    /// Whether a directional game needs as many jumps after this one as before it.
    pub fn cost_a_turn(&self) -> bool {
        let needed = |search: &Search| search.area().directional_lower_bound();
        self.next.as_ref().is_some_and(|next| needed(next) >= needed(&self.search))
    }

    /// The share that the least helpful hint for a jump to `to` would leave.
    pub fn worst_share(&self, to: Window) -> f64 {
        let parts = self.search.split(to).unwrap_or_default();
        let worst = parts.iter().map(|(_, part)| size_to_halve(part)).max().unwrap_or(0);
        worst as f64 / size_to_halve(&self.search) as f64
    }

    pub fn is_uneven(&self) -> bool {
        self.worst_share(self.jump) > UNEVEN_SHARE
    }
}
