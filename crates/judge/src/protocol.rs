//! CodinGame's protocol: three opening lines, then one hint a turn.

use knight_core::game::Level;

/// The longest line of the protocol that anything here reads, in bytes.
pub const MAX_LINE_BYTES: usize = 4096;

/// What a bot reads before its first hint: the size, the turns and the start.
pub fn opening_lines(level: Level) -> [String; 3] {
    let building = level.building();
    let start = level.start();
    [
        format!("{} {}", building.width(), building.height()),
        level.turns().to_string(),
        format!("{} {}", start.x, start.y),
    ]
}
