//! The errors of the public interface.

use std::fmt::{Display, Formatter, Result};

use crate::format::{Grouped, Quoted, either, ranges};
use crate::game::{HintError, JumpError, Level, LevelError};
use crate::grid::{Building, SizeError, UnknownName};
use crate::strategy::SolverError;

impl Display for UnknownName {
    fn fmt(&self, f: &mut Formatter) -> Result {
        write!(f, "{} is not a {}: use {}", Quoted(&self.text), self.kind, either(&self.names))
    }
}

impl Display for SizeError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Side => write!(
                f,
                "each side of a building must be from 1 to {}",
                Grouped(Building::MAX_SIDE.into())
            ),
            Self::OneWindow => f.write_str(
                "a 1x1 building has no room for the bomb, which is never on the start window",
            ),
        }
    }
}

impl Display for LevelError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match *self {
            Self::StartOutside(start, building) => {
                write!(f, "the start {start} is outside the building, where {}", ranges(building))
            }
            Self::BombOutside(bomb, building) => {
                write!(f, "the bomb {bomb} is outside the building, where {}", ranges(building))
            }
            Self::BombOnStart(start) => write!(f, "the bomb cannot be on the start window {start}"),
            Self::Turns => {
                write!(f, "a level allows from 1 to {} turns", Grouped(Level::MAX_TURNS.into()))
            }
        }
    }
}

impl Display for JumpError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::HintDue => "the knight needs a hint before he jumps",
        })
    }
}

impl Display for HintError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::OtherVariant(hint, variant) => {
                write!(f, "{hint} is a {} hint, but this game is {variant}", hint.variant())
            }
            Self::TooEarly(hint) => {
                write!(f, "{hint} cannot come before the first jump: the first hint is UNKNOWN")
            }
            Self::TooLate => f.write_str(
                "UNKNOWN is only the first hint: after a jump use WARMER, COLDER or SAME",
            ),
            Self::Contradiction { hint, possible } => {
                write!(f, "{hint} contradicts the earlier hints or the walls: ")?;
                let names: Vec<_> = possible.iter().map(|hint| hint.name()).collect();
                if names.is_empty() {
                    f.write_str("the knight is on the last window left")
                } else {
                    write!(f, "every window left would give {}", either(&names))
                }
            }
            Self::RuledOut(window) => {
                write!(f, "the bomb cannot be at {window}: that window has been ruled out")
            }
            Self::NotDue => f.write_str("no hint is due at this point of the game"),
        }
    }
}

impl Display for SolverError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Level(error) => error.fmt(f),
            Self::Hint(error) => error.fmt(f),
            Self::OtherVariant(strategy, variant) => {
                write!(f, "{strategy} does not play the {variant} variant")
            }
            Self::TooLarge(strategy, most) => {
                write!(f, "{strategy} takes buildings of at most {} windows", Grouped(*most))
            }
            Self::Lost(strategy) => write!(
                f,
                "{strategy} has lost this game: it jumped outside, or has no jump to make"
            ),
        }
    }
}
