use std::{fmt, str::FromStr};

use super::{Hint, UnknownName, find_by_name};

/// The kind of hint that a game gives.
///
/// ```
/// # use knight_core::Variant;
/// assert_eq!("warmer-colder".parse(), Ok(Variant::WarmerColder));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Variant {
    /// Episode 1: each hint is the direction of the bomb.
    Directional,
    /// Episode 2: each hint says whether the last jump took the knight nearer to the bomb.
    WarmerColder,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Directional, Self::WarmerColder];

    /// The name in links, in attributes and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Directional => "directional",
            Self::WarmerColder => "warmer-colder",
        }
    }

    /// The hints that can follow a jump, in the order in which the evasive bomb breaks ties.
    #[doc(hidden)]
    pub const fn hints(self) -> &'static [Hint] {
        use Hint::*;
        match self {
            Self::Directional => &[Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft],
            Self::WarmerColder => &[Colder, Warmer, Same],
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_by_name("variant", text, Self::ALL, Self::name)
    }
}
