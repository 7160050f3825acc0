//! JavaScript values checked at the border.

use js_sys::Reflect;
use wasm_bindgen::{JsError, JsValue};

use crate::text::{Word, Words};

/// `object[key]`, or `undefined` where there is no object.
pub fn property(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(key)).unwrap_or_default()
}

pub fn string(value: &JsValue, name: &str) -> Result<String, JsError> {
    value.as_string().ok_or_else(|| JsError::new(&format!("{name} must be a string")))
}

/// One past 32 bits becomes the nearest that fits, which is past every limit all the same.
pub fn integer(value: &JsValue, name: &str) -> Result<i32, JsError> {
    let whole = value.as_f64().filter(|number| number.fract() == 0.0);
    whole
        .map(|number| number as i32)
        .ok_or_else(|| JsError::new(&format!("{name} must be a whole number")))
}

/// The words of an object such as `{ size: "50x50" }`.
pub fn words(object: &JsValue) -> Words {
    let mut words = Words::default();
    for word in Word::ALL {
        words.set(word, property(object, word.name()).as_string());
    }
    words
}
