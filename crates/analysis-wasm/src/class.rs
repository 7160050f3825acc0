//! The table of a class's results.

use knight_session::class::{read_results, write_csv};
use knight_session::message::Message;
use knight_session::wording::class::{ClassRow, caption};
use knight_wasm_support::to_js;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ClassTable {
    /// The level and the rules that most results have.
    caption: Option<Message>,
    rows: Vec<ClassRow>,
}

#[derive(Deserialize, Tsify)]
pub struct Records(Vec<Vec<String>>);

/// `playground` is the address that a replay opens at. Throws if the text is too long.
#[wasm_bindgen(js_name = readClass)]
pub fn read_class(text: &str, playground: &str) -> Result<Ts<ClassTable>, Message> {
    let results = read_results(text)?;
    let rows = results.iter().map(|row| ClassRow::new(row, playground)).collect();
    Ok(to_js(ClassTable { caption: caption(&results), rows }))
}

/// The bytes of a CSV file in which no cell runs as a formula.
#[wasm_bindgen(js_name = writeCsv)]
pub fn csv(records: Ts<Records>) -> Result<Vec<u8>, JsError> {
    Ok(write_csv(&records.to_rust()?.0)?)
}
