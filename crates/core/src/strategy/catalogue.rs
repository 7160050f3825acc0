//! [`Strategy`], generated from the list in `mod.rs`.

use std::{fmt, str::FromStr};

use super::{BuiltIn, SolverError, Strategy};
use crate::grid::{Building, UnknownName, Variant, find_by_name};

/// Declares the enum that names the strategies.
macro_rules! strategies {
    ($($(#[$attribute:meta])* $variant:ident, $module:ident, $description:literal;)*) => {
        /// A built-in way to choose jumps. For one of your own, see [`Method`].
        ///
        /// [`Kennedy`](Self::Kennedy) and [`Gangrene`](Self::Gangrene) lose where their originals
        /// do. The others never jump outside, and always find the bomb in the end.
        /// [`Best`](Self::Best) plays both variants, and may find fewer jumps in a later release.
        ///
        /// ```
        /// # use knight_core::{Strategy, Variant};
        /// let strategy: Strategy = "polygon".parse()?;
        /// assert!(strategy.plays(Variant::WarmerColder) && !strategy.plays(Variant::Directional));
        /// # Ok::<(), knight_core::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
        #[non_exhaustive]
        pub enum Strategy {
            $(#[doc = $description] $(#[$attribute])* $variant,)*
        }

        impl Strategy {
            /// Every strategy.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in links, in attributes and on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($module),)*
                }
            }

            const fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$variant => &$module::DEFINITION,)*
                }
            }
        }
    };
}
pub(super) use strategies;

impl Strategy {
    /// Whether this strategy can play `variant`.
    pub fn plays(self, variant: Variant) -> bool {
        self.only_variant().is_none_or(|only| only == variant)
    }

    #[doc(hidden)]
    pub const fn only_variant(self) -> Option<Variant> {
        self.definition().only_variant
    }

    /// Checks that this strategy supports the variant and the building's size.
    #[doc(hidden)]
    pub fn check(self, variant: Variant, building: Building) -> Result<(), SolverError> {
        let max_windows = self.definition().max_windows;
        if !self.plays(variant) {
            Err(SolverError::OtherVariant(self, variant))
        } else if building.windows() > max_windows {
            Err(SolverError::TooLarge(self, max_windows))
        } else {
            Ok(())
        }
    }

    /// Creates the method for a game that has passed [`Self::check`].
    pub(crate) fn method(self, variant: Variant, building: Building) -> Box<dyn BuiltIn> {
        (self.definition().start)(variant, building)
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
