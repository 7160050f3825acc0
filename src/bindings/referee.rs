use wasm_bindgen::prelude::*;

use super::errors::NOT_A_BOMB;
use super::options::{self, count, optional, refused, window};
use knight_core::game::{self, Bomb};

/// Gives the hints, takes the jumps and decides the game. Call `free()` when it is over.
#[wasm_bindgen]
pub struct Referee(game::Referee);

#[wasm_bindgen]
impl Referee {
    /// Throws an `Error` that names the option that is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(
            unchecked_param_type = "{ variant: Variant, width: number, height: number, start?: Point, bomb?: Point | \"evasive\", turns?: number }"
        )]
        options: &JsValue,
    ) -> Result<Self, JsError> {
        let mut level = options::level(options)?;
        if let Some(value) = optional(options, "bomb") {
            level = level.with_bomb(bomb(&value)?).map_err(|error| refused("bomb", &error))?;
        }
        if let Some(value) = optional(options, "turns") {
            let turns = count(&value, "turns")?;
            level = level.with_turns(turns).map_err(|error| refused("turns", &error))?;
        }
        Ok(Self(game::Referee::new(level)))
    }

    /// The hint for the next jump, or `null` once the game is over.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn hint(&self) -> JsValue {
        self.0.hint().map_or(JsValue::NULL, |hint| hint.name().into())
    }

    /// Plays a turn. A jump outside the building loses. One after the end throws an `Error`.
    pub fn jump(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Point")] to: &JsValue,
    ) -> Result<(), JsError> {
        Ok(self.0.jump(window(to, "jump")?)?)
    }

    /// How the game ended, or `null` while it goes on.
    #[wasm_bindgen(unchecked_return_type = "Exclude<Outcome, \"silent\"> | null")]
    pub fn outcome(&self) -> JsValue {
        self.0.replay().outcome().map_or(JsValue::NULL, |outcome| outcome.name().into())
    }
}

fn bomb(value: &JsValue) -> Result<Bomb, JsError> {
    match value.as_string().as_deref() {
        Some("evasive") => Ok(Bomb::Evasive),
        Some(_) => Err(JsError::new(NOT_A_BOMB)),
        None => window(value, "bomb").map(Bomb::At),
    }
}
