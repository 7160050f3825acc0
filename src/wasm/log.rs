//! The reader of pasted logs. It is no part of the public interface.

use wasm_bindgen::prelude::*;

use super::from_js;
use super::to_js::{ToJs, array, object};
use crate::text::{LogError, Setup, read_log};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("log.d.ts");

/// `given` supplies the words of the level that the log leaves open.
#[wasm_bindgen(js_name = readLog, unchecked_return_type = "LogReading")]
pub fn read_pasted_log(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Words")] given: &JsValue,
) -> JsValue {
    let reading = read_log(text, &from_js::words(given));
    let fits = reading.fits.iter().map(|official| {
        let level = official.level;
        let variant = level.variant().name();
        let size = level.building().to_string();
        object! { slug: official.slug, name: official.name, variant: variant, size: size }
    });
    let needed = match &reading.game {
        Err(LogError::Lacks(words)) => words.as_slice(),
        _ => &[],
    };
    object! {
        lines: array(reading.lines.iter().map(|line| {
            object! { number: line.number, text: line.text, meaning: line.meaning }
        })),
        skipped: reading.skipped,
        open: array(reading.open.iter().map(|word| word.name().to_js())),
        needed: array(needed.iter().map(|word| word.name().to_js())),
        fits: array(fits),
        words: reading.game.as_ref().ok().map(|replay| Setup::recorded(replay).words()),
        possibleWin: reading.possible_win().map(|window| window.to_string()),
        error: reading.game.as_ref().err().map(LogError::to_string),
    }
}
