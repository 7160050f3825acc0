use std::{cmp::Ordering, fmt, str::FromStr};

use super::{UnknownName, Variant, Window, find_by_name};

/// What the knight is told before a jump.
///
/// Parses from and prints as CodinGame's token. Parsing ignores case and surrounding whitespace.
///
/// ```
/// # use knight_core::Hint;
/// assert_eq!(" warmer\n".parse(), Ok(Hint::Warmer));
/// assert_eq!(Hint::DownLeft.to_string(), "DL");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// `U`: the bomb is above, in the same column.
    Up,
    /// `UR`: above and to the right.
    UpRight,
    /// `R`: to the right, in the same row.
    Right,
    /// `DR`: below and to the right.
    DownRight,
    /// `D`: below, in the same column.
    Down,
    /// `DL`: below and to the left.
    DownLeft,
    /// `L`: to the left, in the same row.
    Left,
    /// `UL`: above and to the left.
    UpLeft,
    /// `UNKNOWN`: opens a warmer-colder game, which has no jump to judge yet.
    Unknown,
    /// `WARMER`: the last jump took the knight nearer to the bomb.
    Warmer,
    /// `COLDER`: the last jump took the knight further away.
    Colder,
    /// `SAME`: the distance to the bomb did not change.
    Same,
}

use Hint::*;

impl Hint {
    /// Every hint of both variants.
    pub const ALL: &[Self] = &[
        Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft, Unknown, Warmer, Colder, Same,
    ];

    /// CodinGame's token for this hint.
    pub const fn name(self) -> &'static str {
        match self {
            Up => "U",
            UpRight => "UR",
            Right => "R",
            DownRight => "DR",
            Down => "D",
            DownLeft => "DL",
            Left => "L",
            UpLeft => "UL",
            Unknown => "UNKNOWN",
            Warmer => "WARMER",
            Colder => "COLDER",
            Same => "SAME",
        }
    }

    /// The variant that gives this hint.
    pub const fn variant(self) -> Variant {
        match self.direction() {
            Some(_) => Variant::Directional,
            None => Variant::WarmerColder,
        }
    }

    /// The signs of the bomb's offset from the knight, for a directional hint.
    #[doc(hidden)]
    pub const fn direction(self) -> Option<(i32, i32)> {
        match self {
            Up => Some((0, -1)),
            UpRight => Some((1, -1)),
            Right => Some((1, 0)),
            DownRight => Some((1, 1)),
            Down => Some((0, 1)),
            DownLeft => Some((-1, 1)),
            Left => Some((-1, 0)),
            UpLeft => Some((-1, -1)),
            Unknown | Warmer | Colder | Same => None,
        }
    }

    /// The directional hint, or `None` if the knight is on the bomb.
    #[doc(hidden)]
    pub fn toward(knight: Window, bomb: Window) -> Option<Self> {
        let signs = ((bomb.x - knight.x).signum(), (bomb.y - knight.y).signum());
        Self::ALL.iter().copied().find(|hint| hint.direction() == Some(signs))
    }

    /// The warmer-colder hint for a jump.
    pub(crate) fn after_jump(from: Window, to: Window, bomb: Window) -> Self {
        match to.distance_squared(bomb).cmp(&from.distance_squared(bomb)) {
            Ordering::Less => Warmer,
            Ordering::Equal => Same,
            Ordering::Greater => Colder,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Hint {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_by_name("hint", text, Self::ALL, Self::name)
    }
}
