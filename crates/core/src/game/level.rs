use crate::grid::{Building, Variant, Window};

/// Where the bomb is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bomb {
    /// Behind one window, for the whole game.
    At(Window),
    /// Not fixed. The bomb gives the least helpful hint that is consistent with the earlier ones,
    /// and is caught only on the last window left.
    Evasive,
    /// Known to someone else, who gives the hints through [`Referee::tell`](super::Referee::tell).
    Unknown,
}

/// The initial state of a game. The start and the bomb are always inside the building.
///
/// ```
/// # use knight_core::*;
/// let level = Level::new(Variant::WarmerColder, Building::new(50, 50)?, Window::new(17, 29))?
///     .with_bomb(Bomb::At(Window::new(48, 41)))?
///     .with_turns(16)?;
/// assert_eq!(level, Level::official("ep2-more-windows")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub(super) variant: Variant,
    pub(super) building: Building,
    pub(super) start: Window,
    pub(super) bomb: Bomb,
    pub(super) turns: u32,
    /// Randomises an evasive bomb's hints. Always `None` for other bombs.
    pub(super) seed: Option<u32>,
}

/// Why the parts of a level don't fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelError {
    /// The start is not a window of the building.
    StartOutside(Window, Building),
    /// The bomb is not behind a window of the building.
    BombOutside(Window, Building),
    /// The bomb is where the knight starts.
    BombOnStart(Window),
    /// The number of turns is zero or above [`Level::MAX_TURNS`].
    Turns,
}

impl std::error::Error for LevelError {}

impl Level {
    /// The maximum number of turns. CodinGame's own levels stop at 100.
    pub const MAX_TURNS: u32 = 1000;

    #[doc(hidden)]
    pub const DEFAULT_TURNS: u32 = 100;

    /// A level with an evasive bomb and 100 turns.
    pub fn new(variant: Variant, building: Building, start: Window) -> Result<Self, LevelError> {
        check_start(building, start)?;
        Ok(Self { start, ..Self::from_corner(variant, building) })
    }

    #[doc(hidden)]
    pub const fn from_corner(variant: Variant, building: Building) -> Self {
        let start = Window::new(0, 0);
        let turns = Self::DEFAULT_TURNS;
        Self { variant, building, start, bomb: Bomb::Evasive, turns, seed: None }
    }

    /// The same level with another bomb.
    pub fn with_bomb(self, bomb: Bomb) -> Result<Self, LevelError> {
        match bomb {
            Bomb::At(window) if window == self.start => Err(LevelError::BombOnStart(window)),
            Bomb::At(window) if !self.building.contains(window) => {
                Err(LevelError::BombOutside(window, self.building))
            }
            _ => Ok(Self { bomb, seed: None, ..self }),
        }
    }

    /// The same level with an unseeded evasive bomb.
    #[doc(hidden)]
    pub const fn evasive(self) -> Self {
        Self { bomb: Bomb::Evasive, seed: None, ..self }
    }

    /// The same level with an evasive bomb that chooses among equally hard hints by `seed`.
    #[doc(hidden)]
    pub const fn with_seed(self, seed: u32) -> Self {
        Self { bomb: Bomb::Evasive, seed: Some(seed), ..self }
    }

    #[doc(hidden)]
    pub const fn without_seed(self) -> Self {
        Self { seed: None, ..self }
    }

    #[doc(hidden)]
    pub const fn seed(self) -> Option<u32> {
        self.seed
    }

    /// The same level with another number of turns.
    pub fn with_turns(self, turns: u32) -> Result<Self, LevelError> {
        check_turns(turns)?;
        Ok(Self { turns, ..self })
    }

    /// The kind of hint that the level gives.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The building to search.
    pub const fn building(self) -> Building {
        self.building
    }

    /// Where the knight is before his first jump.
    pub const fn start(self) -> Window {
        self.start
    }

    /// Where the bomb is.
    pub const fn bomb(self) -> Bomb {
        self.bomb
    }

    /// How many jumps the knight may make.
    pub const fn turns(self) -> u32 {
        self.turns
    }
}

/// Checks that the start is inside the building.
pub fn check_start(building: Building, start: Window) -> Result<(), LevelError> {
    if building.contains(start) { Ok(()) } else { Err(LevelError::StartOutside(start, building)) }
}

/// Checks that `turns` is from 1 to [`Level::MAX_TURNS`].
pub fn check_turns(turns: u32) -> Result<(), LevelError> {
    if (1..=Level::MAX_TURNS).contains(&turns) { Ok(()) } else { Err(LevelError::Turns) }
}
