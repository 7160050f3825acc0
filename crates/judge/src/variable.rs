//! A bot's own numbers, from a recorder or from its debug text.

use serde::{Deserialize, Serialize};

/// The maximum number of variables kept for one turn.
pub const MAX_VARIABLES: usize = 200;

/// The maximum length of a variable's name, in bytes.
pub const MAX_NAME_LENGTH: usize = 60;

/// One of a bot's numbers at the moment of a jump.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Variable {
    /// Such as `lo[0]` or `self.left`.
    pub name: String,
    pub value: f64,
    /// The source line that last changed it, if the game was played with line tracing.
    #[serde(default)]
    pub line: Option<u32>,
}
