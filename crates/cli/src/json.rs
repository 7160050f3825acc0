//! The values that every command's `--json` spells alike.

use serde_json::{Value, json};

use knight_core::game::Bomb;
use knight_core::grid::Window;
use knight_session::text::write_bomb;

pub fn window(Window { x, y }: Window) -> Value {
    json!({ "x": x, "y": y })
}

pub fn bomb(bomb: Bomb) -> Value {
    match bomb {
        Bomb::At(at) => window(at),
        _ => write_bomb(bomb).into(),
    }
}
