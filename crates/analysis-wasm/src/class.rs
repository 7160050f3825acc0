//! The table of a class's results.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use knight_session::class::read_results;
use knight_session::wording::class::{self as wording, ClassRow};
use knight_wasm_support::to_js;

#[derive(Serialize, Tsify)]
pub struct ClassTable {
    /// The level and the rules that most results have.
    caption: Option<String>,
    rows: Vec<ClassRow>,
    /// The bytes of the CSV file.
    csv: Vec<u8>,
}

/// `playground` is the address that a replay opens at. Throws if the text is too long.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(text: &str, playground: &str) -> Result<Ts<ClassTable>, JsError> {
    let results = read_results(text).map_err(|error| JsError::new(&error.to_string()))?;
    let rows: Vec<_> = results.iter().map(|row| ClassRow::new(row, playground)).collect();
    Ok(to_js(ClassTable { caption: wording::caption(&results), csv: wording::csv(&rows)?, rows }))
}
