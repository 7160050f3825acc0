//! Reads the options that JavaScript passes. Each error names the option that is wrong.

use std::fmt::Display;

use js_sys::Reflect;
use wasm_bindgen::{JsError, JsValue};

use super::errors;
use knight_core::game::Level;
use knight_core::grid::{Building, SizeError, Window};

/// `object[key]`, or `undefined` where there is no object.
pub fn property(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(key)).unwrap_or_default()
}

pub fn optional(object: &JsValue, key: &str) -> Option<JsValue> {
    Some(property(object, key)).filter(|value| !value.is_undefined())
}

pub fn string(value: &JsValue, name: &str) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&errors::not_a_string(name)))
}

/// One past 32 bits becomes the nearest that fits, which is past every limit all the same.
fn integer(value: &JsValue, name: &str) -> Result<i32, JsError> {
    let whole = value.as_f64().filter(|number| number.fract() == 0.0);
    whole.map(|number| number as i32).ok_or_else(|| JsError::new(&errors::not_a_whole_number(name)))
}

/// A negative number becomes zero, which no count allows either.
pub fn count(value: &JsValue, name: &str) -> Result<u32, JsError> {
    Ok(integer(value, name)?.max(0) as u32)
}

pub fn window(value: &JsValue, name: &str) -> Result<Window, JsError> {
    let coordinate = |key| integer(&property(value, key), &format!("{name}.{key}"));
    Ok(Window::new(coordinate("x")?, coordinate("y")?))
}

pub fn refused(name: &str, cause: &dyn Display) -> JsError {
    JsError::new(&errors::refused(name, cause))
}

/// The options that `Solver` and `Referee` have in common: `variant`, `width`, `height` and `start`.
pub fn level(object: &JsValue) -> Result<Level, JsError> {
    let variant = string(&property(object, "variant"), "variant")?;
    let variant = variant.parse().map_err(|error| refused("variant", &error))?;
    let side = |name| match count(&property(object, name), name)? {
        side @ 1..=Building::MAX_SIDE => Ok(side),
        _ => Err(refused(name, &SizeError::Side)),
    };
    let building = Building::new(side("width")?, side("height")?)
        .map_err(|error| refused(errors::BOTH_SIDES, &error))?;
    let start = match optional(object, "start") {
        Some(start) => window(&start, "start")?,
        None => Window::new(0, 0),
    };
    Level::new(variant, building, start).map_err(|error| refused("start", &error))
}
