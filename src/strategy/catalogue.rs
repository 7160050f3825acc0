use std::{fmt, str::FromStr};

use super::{
    Method, SolverError, best::Best, bisect::Bisect, centroid::Centroid, gangrene::Gangrene,
    kameleono::Kameleono, kennedy::Kennedy, mirror::Mirror, polygon::Polygon,
};
use crate::grid::{Building, UnknownName, Variant, find_by_name};

/// A built-in way to choose jumps.
///
/// [`Kennedy`](Self::Kennedy) and [`Gangrene`](Self::Gangrene) lose where their originals do. The
/// others never jump outside, and always find the bomb in the end.
///
/// ```
/// # use shadows_of_the_knight::{Strategy, Variant};
/// let strategy: Strategy = "polygon".parse()?;
/// assert!(strategy.plays(Variant::WarmerColder) && !strategy.plays(Variant::Directional));
/// # Ok::<(), shadows_of_the_knight::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Directional: Joe Kennedy's four limits, jump for jump.
    Kennedy,
    /// Directional: the middle of the rectangle left.
    Bisect,
    /// Warmer-colder: the column, then the row, by mirroring about the middle.
    Mirror,
    /// Warmer-colder: Gangrene's contest program, jump for jump.
    Gangrene,
    /// Warmer-colder: marks every window in or out, in buildings of up to a million.
    Kameleono,
    /// Warmer-colder: jumps to the centre of the polygon left.
    Centroid,
    /// Warmer-colder: the jump whose bisector halves the polygon, at any slant.
    Polygon,
    /// Both variants: the fewest jumps that we can guarantee. A later release may find fewer.
    #[default]
    Best,
}

use Strategy as S;

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[
        S::Kennedy,
        S::Bisect,
        S::Mirror,
        S::Gangrene,
        S::Kameleono,
        S::Centroid,
        S::Polygon,
        S::Best,
    ];

    /// The name in links, in attributes and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            S::Kennedy => "kennedy",
            S::Bisect => "bisect",
            S::Mirror => "mirror",
            S::Gangrene => "gangrene",
            S::Kameleono => "kameleono",
            S::Centroid => "centroid",
            S::Polygon => "polygon",
            S::Best => "best",
        }
    }

    /// Whether it understands the hints of `variant`.
    pub fn plays(self, variant: Variant) -> bool {
        self.only_variant().is_none_or(|only| only == variant)
    }

    pub(crate) const fn only_variant(self) -> Option<Variant> {
        match self {
            S::Kennedy | S::Bisect => Some(Variant::Directional),
            S::Best => None,
            _ => Some(Variant::WarmerColder),
        }
    }

    /// Refuses a game that this strategy cannot play.
    pub(crate) fn check(self, variant: Variant, building: Building) -> Result<(), SolverError> {
        if !self.plays(variant) {
            Err(SolverError::OtherVariant(self, variant))
        } else if self == S::Kameleono && building.windows() > Kameleono::MAX_WINDOWS {
            Err(SolverError::TooLarge(self, Kameleono::MAX_WINDOWS))
        } else {
            Ok(())
        }
    }

    pub(crate) fn method(self, variant: Variant, building: Building) -> Box<dyn Method> {
        match (self, variant) {
            (S::Kennedy, _) => Box::new(Kennedy::new(building)),
            (S::Bisect, _) | (S::Best, Variant::Directional) => Box::new(Bisect),
            (S::Mirror, _) => Box::new(Mirror::default()),
            (S::Gangrene, _) => Box::new(Gangrene::new(building)),
            (S::Kameleono, _) => Box::new(Kameleono::default()),
            (S::Centroid, _) => Box::new(Centroid::default()),
            (S::Polygon, _) => Box::new(Polygon::default()),
            (S::Best, Variant::WarmerColder) => Box::new(Best::default()),
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Strategy {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_by_name("strategy", text, Self::ALL, Self::name)
    }
}
